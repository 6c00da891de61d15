import { isNamed } from "@plumbline/canonical-graph";
import type { Snapshot, TruthOf } from "@plumbline/cases";
import {
  type ComparedTool,
  type ComparisonRow,
  type ControlCallersCheck,
  type EvaluationResult,
  fileOfMember,
  memberName,
} from "@plumbline/results";
import { nameParts } from "@plumbline/safe-files";
import { median } from "@plumbline/stats";
import type { Session, Tool } from "@plumbline/tool-adapters";
import { edgesByFile, type ToolGraph, unpackGraph } from "../../census/graph.js";
import { BASELINE } from "../../recommend/contest.js";
import { runComparison } from "../../run/run-comparison.js";
import { verdictOn } from "../judge-callers.js";
import type { ControlRunOptions } from "../run-controls.js";

const LOOKUP_TARGETS = 2;

type Case = TruthOf<"callers">;

export type Observation = Pick<EvaluationResult, "measured" | "callers" | "lookups" | "left_behind"> &
  Required<Pick<EvaluationResult, "baseline" | "census">>;

export interface ObserveOptions extends ControlRunOptions {
  /** Only ever read. */
  repo: string;
  /** Default 30 minutes. */
  indexTimeoutMs?: number | undefined;
  node?: string | undefined;
}

/** Compares the tool with ripgrep on the `callers` suite and the census, and notes what the tool says of itself. */
export async function observe(
  tool: Tool,
  cases: Case[],
  { repo, snapshot, via, node, timeoutMs, indexTimeoutMs, signal, onProgress }: ObserveOptions & { snapshot: Snapshot },
): Promise<Observation> {
  const seen: { lookups: Observation["lookups"]; own?: Awaited<ReturnType<Session["selfReport"]>> } = { lookups: [] };
  const { tools, excerpts = {} } = await runComparison({
    ...{ repo, snapshot, via, node, timeoutMs, indexTimeoutMs, signal, onProgress },
    tools: [tool.spec],
    suites: ["callers", "edges"],
    given: cases.map((each) => ({ ...each.case, kind: "callers" })),
    // Every answer's time goes into the decision, so each is taken alone.
    jobs: 1,
    async onIndexed(session, { spec }) {
      if (spec !== tool.spec) return;
      seen.lookups = await measureLookups(tool, session, cases.slice(0, LOOKUP_TARGETS));
      // What cannot be read stays null, and is listed as not measured.
      seen.own = await session.selfReport().catch(() => null);
    },
  });
  const { index, rows, graph, left_behind, summary, faults } = tools[tool.spec] as ComparedTool;
  if (index.status === "failed") throw new Error(`${tool.spec} could not index the repository. ${index.message}`);
  const checksOf = (of: ComparisonRow[]): ControlCallersCheck[] => of.map((row, at) => checkOf(row, cases[at] as Case));
  const callers = checksOf(rows);
  const failure = callers.find(({ verdict }) => verdict === "error");
  if (failure && callers.every(({ verdict }) => verdict === "error" || verdict === "unsupported"))
    throw new Error(`Every callers query failed, so there is nothing to decide on. The first: ${failure.message}`);
  const stored = graph?.packed ? unpackGraph(graph.packed) : null;
  const times = rows.flatMap(({ status, wall_ms }) => (status === "answered" && wall_ms !== null ? wall_ms : []));
  const { index_ms = null, files = null, nodes = null, edges = null } = seen.own ?? {};
  return {
    measured: {
      ...{ index_wall_ms: index.wall_ms, self_reported_index_ms: index_ms, peak_rss_kb: index.peak_rss_kb },
      ...{ install_bytes: await tool.installBytes(), index_bytes: index.size_bytes, files, nodes, edges },
      query_ms: times.length === 0 ? null : { min: Math.min(...times), median: median(times), max: Math.max(...times) },
    },
    callers: callers.map((check) => ({ ...check, lost_by_lookup: lostByLookup(check, stored) })),
    census: { edges: summary.edges as Observation["census"]["edges"], ...(faults && { faults }), excerpts },
    baseline: { spec: BASELINE, callers: checksOf((tools[BASELINE] ?? { rows }).rows) },
    lookups: seen.lookups,
    left_behind,
  };
}

/** A row of the suite as a check that passes or fails. */
function checkOf(row: ComparisonRow, { target: symbol, file, functions: expected }: Case): ControlCallersCheck {
  const { status, message, missing, extra: unexpected, wall_ms, invocations, raw } = row;
  const facts = { symbol, file, status, expected, missing, unexpected, wall_ms, invocations, raw, message };
  if (row.score === null) return { ...facts, verdict: status === "unsupported" ? status : "error", returned: null };
  const returned = [...expected.filter((member) => !missing.includes(member)), ...unexpected].sort();
  const { verdict, doubt } = verdictOn(facts, row);
  return { ...facts, returned, verdict, message: doubt ?? message };
}

async function measureLookups(tool: Tool, session: Session, targets: Case[]): Promise<Observation["lookups"]> {
  const rows: Observation["lookups"] = [];
  for (const { target: symbol, file } of targets) {
    for (const { label, scope, command } of tool.lookups?.({ symbol, file }, session.workspace) ?? []) {
      const run = await session.run(command).catch(() => null);
      // The size of an error message is not the size of an answer.
      if (run?.exitCode !== 0) rows.push({ symbol, label, scope, bytes: null, wall_ms: null });
      else rows.push({ symbol, label, scope, bytes: Buffer.byteLength(run.stdout), wall_ms: run.wall_ms });
    }
  }
  return rows;
}

/** The missing callers from which the stored graph does have a call of the target. */
function lostByLookup({ symbol, file, missing }: ControlCallersCheck, graph: ToolGraph | null): string[] | null {
  if (missing.length === 0) return [];
  if (graph === null) return null;
  const { leaving } = edgesByFile(graph);
  const bears = (at: number, name: string): boolean => {
    const node = graph.nodes[at];
    return node !== undefined && isNamed(node, nameParts(name).at(-1) ?? name);
  };
  return missing.filter((member) => {
    const label = member.slice(memberName(fileOfMember(member), "").length);
    return leaving(fileOfMember(member)).some(
      ({ from, to, kind }) =>
        kind === "calls" && graph.nodes[to]?.file === file && bears(to, symbol) && bears(from, label),
    );
  });
}
