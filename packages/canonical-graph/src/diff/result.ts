import type { ResultOf } from "@plumbline/results";
import { type Graph, withGraphs } from "../graph.js";
import { type DiffOptions, diffGraphs } from "./diff-graphs.js";
import type { GraphDiff } from "./types.js";

const DEFAULT_MAX_ROWS = 100_000;

/** The stored form of a diff, as `bench graph-diff --json` prints it. */
export type GraphDiffResult = ResultOf<"graph-diff">;

/** `diffGraphs` as a result of its own, which lists up to 100,000 rows unless `maxRows` says otherwise. */
export function graphDiffResult(
  left: string | Graph,
  right: string | Graph,
  options: DiffOptions = {},
): Promise<GraphDiffResult> {
  const { maxRows = DEFAULT_MAX_ROWS, signal } = options;
  return withGraphs([left, right], (a, b) => resultOf(a, b, maxRows), { signal });
}

async function resultOf(left: Graph, right: Graph, maxRows: number): Promise<GraphDiffResult> {
  const diff = await diffGraphs(left, right, { maxRows });
  const caveats: GraphDiffResult["caveats"] = [];
  if (diff.omitted_rows > 0) {
    const message = `${count(diff.omitted_rows)} changed rows are counted but not listed. Raise --max-rows to see them.`;
    caveats.push({ code: "rows_omitted", message });
  }
  for (const [side, graph] of [["left_rows", left] as const, ["right_rows", right] as const]) {
    if (diff.surfaces.nodes[side] === 0)
      caveats.push({ code: "empty_graph", message: `${graph.source} has no nodes.` });
  }
  return {
    kind: "graph-diff",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: { tone: diff.identical ? "good" : "bad", text: verdict(diff) },
    caveats,
    left: { path: left.source, format: left.format },
    right: { path: right.source, format: right.format },
    ...diff,
  };
}

function verdict({ identical, surfaces, groups, schema_changed }: GraphDiff): string {
  if (identical) return "The graphs are identical.";
  if (groups.length === 0) return "The graphs have the same rows, but their schemas differ.";
  const total = (change: "removed" | "added"): number =>
    Object.values(surfaces).reduce((sum, of) => sum + of[change], 0);
  const rows = `${count(total("removed"))} ${total("removed") === 1 ? "row" : "rows"} removed and ${count(total("added"))} added`;
  return `The graphs differ: ${rows}${schema_changed ? ", and the schema changed" : ""}.`;
}

function count(value: number): string {
  return value.toLocaleString("en-US");
}
