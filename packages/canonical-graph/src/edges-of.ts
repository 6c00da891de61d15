import { type Edge, type EdgeKind, type Endpoint, type GraphEdge, isPlaced } from "./edges/edge.js";
import { type Graph, type OpenOptions, openGraph } from "./graph.js";
import { GRAPHIFY_SCHEMA, isGraphifyFile } from "./sources/graphify.js";

// One table serves every format, because a golden folder can have been written from any of them.
const RELATIONS: [EdgeKind, string][] = [
  ["calls", "calls"],
  ["imports", "imports imports_from dynamic_import re_exports requires"],
  ["extends", "extends inherits mixes_in embeds"],
  ["implements", "implements"],
  ["instantiates", "instantiates"],
  // `indirect_call` is a function passed as a value.
  ["references", "references type_of returns decorates uses indirect_call references_constant uses_static_prop"],
];
const KINDS = new Map(RELATIONS.flatMap(([kind, words]) => words.split(" ").map((word) => [word, kind])));

type Row = Record<string, unknown>;

/** Streams every edge of a graph, in canonical order. Only the places of its nodes are held in memory. */
export async function* edgesOf(source: string | Graph, options: OpenOptions = {}): AsyncGenerator<GraphEdge> {
  const graph = typeof source === "string" ? await openGraph(source, options) : source;
  try {
    const read = await edgeReader(graph);
    for await (const chunk of graph.chunks("edges")) for (const row of chunk.split("\n")) yield read(row);
  } finally {
    if (graph !== source) await graph.close();
  }
}

/** Visits each edge that has a place at both ends, and counts those that do not. */
export async function forEachEdge(
  graph: string | Graph,
  visit: (edge: Edge) => void,
  options: OpenOptions = {},
): Promise<{ placed: number; unplaced: number }> {
  const counts = { placed: 0, unplaced: 0 };
  for await (const edge of edgesOf(graph, options)) {
    if (isPlaced(edge)) visit(edge);
    counts[isPlaced(edge) ? "placed" : "unplaced"] += 1;
  }
  return counts;
}

/** Gives a function that reads a canonical row of the graph's edges. Edges that share a node share its object. */
async function edgeReader(graph: Graph): Promise<(row: string) => GraphEdge> {
  const fromGraphify = graph.schema.startsWith(GRAPHIFY_SCHEMA);
  const endpoints = new Map<unknown, Endpoint>();
  // graphify stores `new Store()` as a call of the class.
  const classes = new Set<unknown>();
  for await (const row of graph.rows("nodes")) {
    const { id, kind, name, qualified_name, file_path: file, start_line, end_line } = JSON.parse(row) as Row;
    if (typeof file !== "string") continue;
    const is_file = kind === "file" || (fromGraphify && isGraphifyFile(file, String(qualified_name)));
    const line = lineOf(start_line) ?? (is_file ? 1 : null);
    if (line !== null) endpoints.set(id, { file, name: String(name ?? id), line, end_line: lineOf(end_line), is_file });
    if (fromGraphify && kind === "class") classes.add(id);
  }
  return (row) => {
    const { source, target, kind, line, metadata } = JSON.parse(row) as Row;
    const { native_kind, synthesizedBy } = (metadata ?? {}) as Row;
    const site = lineOf(line);
    return {
      from: endpoints.get(source) ?? null,
      to: endpoints.get(target) ?? null,
      kind: kind === "calls" && classes.has(target) ? "instantiates" : (KINDS.get(String(kind)) ?? "other"),
      native_kind: String(native_kind ?? kind ?? ""),
      site: site === null ? null : { line: site },
      synthesized: typeof synthesizedBy === "string",
    };
  };
}

function lineOf(value: unknown): number | null {
  return typeof value === "number" && value >= 1 ? value : null;
}
