import { compareBytes } from "../form/byte-order.js";
import type { RowSurface } from "../form/surfaces.js";
import { type Graph, withGraphs } from "../graph.js";
import { endsOf, groupOf } from "./describe.js";
import { EdgePairs } from "./edge-pairs.js";
import { Groups } from "./groups.js";
import { mergeSurface } from "./merge.js";
import { diffSchemas } from "./schema-diff.js";
import type { ChangedRow, DiffGroup, GraphDiff, SurfaceDiff } from "./types.js";

const DEFAULT_MAX_ROWS = 200;

export interface DiffOptions {
  /** The most rows to list, shared among the groups; 200 by default. Every count stays exact. */
  maxRows?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Compares two graphs as multisets of canonical rows. A row only on the left is removed; only on the right, added. */
export function diffGraphs(left: string | Graph, right: string | Graph, options: DiffOptions = {}): Promise<GraphDiff> {
  const { maxRows = DEFAULT_MAX_ROWS, signal } = options;
  return withGraphs([left, right], (a, b) => diffOpenGraphs(a, b, maxRows), { signal });
}

async function diffOpenGraphs(left: Graph, right: Graph, maxRows: number): Promise<GraphDiff> {
  const pairs = new EdgePairs({ removed: left, added: right });
  return diffInto(pairs, left, right, maxRows).finally(() => pairs.close());
}

async function diffInto(pairs: EdgePairs, left: Graph, right: Graph, maxRows: number): Promise<GraphDiff> {
  const holder = { removed: left, added: right };
  const tallies = new Groups(maxRows);
  const merge = (surface: RowSurface): Promise<SurfaceDiff> =>
    mergeSurface([left, right], surface, (change, row) => {
      tallies.add(groupOf(holder[change], surface, row), change, row);
      if (surface === "edges") pairs.add(change, row);
    });
  const surfaces = {
    nodes: await merge("nodes"),
    edges: await merge("edges"),
    unresolved_refs: await merge("unresolved_refs"),
    files: await merge("files"),
  };
  const groups = tallies.finish().map(({ kept, ...group }): DiffGroup => {
    const rows = kept.map(({ change, row }) => ({
      change,
      ...endsOf(holder[change], group.surface, row),
      row,
      ...(group.surface === "edges" && pairs.label(change, row)),
    }));
    return { ...group, rows: rows.sort(inReadingOrder) };
  });
  const schemaChanged = left.schema !== right.schema;
  return {
    identical: groups.length === 0 && !schemaChanged,
    surfaces,
    schema_changed: schemaChanged,
    schema_diff: diffSchemas(left.schema, right.schema),
    groups,
    omitted_rows: groups.reduce((sum, { removed, added, rows }) => sum + removed + added - rows.length, 0),
    ...(surfaces.edges.removed + surfaces.edges.added > 0 && { edge_changes: pairs.totals() }),
  };
}

/** Puts the two sides of one changed symbol or call site next to each other. */
function inReadingOrder(a: ChangedRow, b: ChangedRow): number {
  return (
    compareBytes(a.from.file ?? "", b.from.file ?? "") ||
    (a.from.line ?? 0) - (b.from.line ?? 0) ||
    Number(a.change === "added") - Number(b.change === "added") ||
    compareBytes(a.row, b.row)
  );
}
