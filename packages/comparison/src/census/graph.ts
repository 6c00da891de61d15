import type { Endpoint, GraphEdge } from "@plumbline/canonical-graph";
import { append } from "@plumbline/safe-files";
import { z } from "zod";
import { unpack } from "./unpack.js";

/** The kinds of edge that a census judges. Stored graphs hold positions in this list, so only add at its end. */
const KINDS = ["calls", "instantiates", "imports", "extends", "implements"] as const;
const SYNTHESIZED = 8;
const ROW = 4;

/** The part of a tool's graph that a census reads. An edge is four numbers, so that millions fit in memory. */
export interface ToolGraph {
  /** The ends of its edges of any kind, which is how a node is known to exist. */
  nodes: Endpoint[];
  /** For each edge: its two nodes, its kind, and the line of its site or 0. */
  edges: number[];
  /** Calls with an end that has no place, such as a library's function. */
  unplaced: number;
}

export interface ToolEdge {
  from: number;
  to: number;
  kind: (typeof KINDS)[number];
  site: number | null;
  synthesized: boolean;
}

export async function collectGraph(stream: Iterable<GraphEdge> | AsyncIterable<GraphEdge>): Promise<ToolGraph> {
  const graph: ToolGraph = { nodes: [], edges: [], unplaced: 0 };
  const numbers = new Map<string, number>();
  const numberOf = ({ file, name, line, is_file }: Endpoint): number => {
    const key = is_file ? `0 ${file}` : `${line} ${file}\0${name}`;
    if (!numbers.has(key)) numbers.set(key, graph.nodes.push({ file, name, line, end_line: null, is_file }) - 1);
    return numbers.get(key) ?? 0;
  };
  for await (const edge of stream) {
    const [from, to] = [edge.from && numberOf(edge.from), edge.to && numberOf(edge.to)];
    const kind = (KINDS as readonly string[]).indexOf(edge.kind);
    if (from === null || to === null) graph.unplaced += Number(edge.kind === "calls");
    else if (kind !== -1) graph.edges.push(from, to, kind + (edge.synthesized ? SYNTHESIZED : 0), edge.site?.line ?? 0);
  }
  return graph;
}

/** Gives the files that edges leave, and a function that unpacks those of one file. */
export function edgesByFile({ nodes, edges }: ToolGraph): { files: string[]; leaving(file: string): ToolEdge[] } {
  const starts = new Map<string, number[]>();
  for (let at = 0; at < edges.length; at += ROW) {
    const file = nodes[edges[at] ?? 0]?.file ?? "";
    append(starts, file, at);
  }
  const edgeAt = (at: number): ToolEdge => {
    const [from = 0, to = 0, kind = 0, site = 0] = edges.slice(at, at + ROW);
    const synthesized = kind >= SYNTHESIZED;
    return { from, to, kind: KINDS[kind % SYNTHESIZED] ?? "calls", site: site || null, synthesized };
  };
  return { files: [...starts.keys()], leaving: (file) => starts.get(file)?.map(edgeAt) ?? [] };
}

/** As one string, because a result is written indented, and that would give every number a line. */
export function packGraph({ nodes, edges, unplaced }: ToolGraph): string {
  const files = new Map<string, number>();
  const rows = nodes.map(({ file, name, line, is_file }) => {
    if (!files.has(file)) files.set(file, files.size);
    return [files.get(file), is_file ? 0 : line, name];
  });
  return JSON.stringify({ files: [...files.keys()], nodes: rows, edges, unplaced });
}

const packedSchema = z
  .object({
    files: z.array(z.string()),
    nodes: z.array(z.tuple([z.number(), z.number(), z.string()])),
    // Checked below, without the copy that a schema would make of millions of numbers.
    edges: z.custom<number[]>(Array.isArray),
    unplaced: z.number(),
  })
  .refine(({ nodes, edges }) => edges.every((value, at) => value >= 0 && (at % ROW > 1 || value < nodes.length)));

export function unpackGraph(packed: string): ToolGraph {
  const { files, nodes, edges, unplaced } = unpack(packed, packedSchema);
  const endpoints = nodes.map(([file, line, name]) => ({
    file: files[file] ?? "",
    name,
    line: line || 1,
    end_line: null,
    is_file: line === 0,
  }));
  return { nodes: endpoints, edges, unplaced };
}
