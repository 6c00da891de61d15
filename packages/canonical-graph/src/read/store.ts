import type { RowSurface } from "../form/surfaces.js";

export type GraphFormat = "codegraph" | "golden" | "graphify" | "edge-list";

/** What a reader knows a node by. A field is null when the graph does not store it. */
export interface NodePlace {
  name: string | null;
  file: string | null;
  line: number | null;
  language: string | null;
}

/**
 * A graph in a private SQLite file. Every source ends up as one, so that one sorter and one reader serve them all.
 * It is plain data, because worker threads open it too.
 */
export interface Store {
  /** The path that the user gave, for messages. */
  source: string;
  format: GraphFormat;
  file: string;
  schema: string;
  /** Each selects one column, `row`: the canonical rows, in canonical order. */
  queries: Record<RowSurface, string>;
  /** Selects `id`, `name`, `file`, `line` and `language` of every node. */
  places: string;
}
