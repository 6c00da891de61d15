import type { GraphEdge } from "@plumbline/canonical-graph";
import type { RanCall } from "@plumbline/cases";
import { append } from "@plumbline/safe-files";
import { usesIn } from "@plumbline/truth-readers";
import { collectGraph, edgesByFile, type ToolEdge, type ToolGraph } from "./graph.js";
import { judgeFileCalls } from "./judge-file-calls.js";
import { judgeImports, judgeInheritance } from "./judge-file-links.js";
import type { CallTruth, JudgedEdge } from "./judged-edge.js";
import { Places } from "./places.js";

/**
 * Holds a whole graph against the compiler. It yields each distinct pair that either side has, once, file by file.
 * It throws a `LineMismatchError` if the graph's nodes are not where the source has them.
 */
export async function* judgeCalls(
  truth: CallTruth,
  edges: Iterable<GraphEdge> | AsyncIterable<GraphEdge>,
): AsyncGenerator<JudgedEdge> {
  for (const file of judgeFiles(truth, await collectGraph(edges))) yield* file.edges;
}

/** Only one file's uses and edges are unpacked at a time. */
export function* judgeFiles(truth: CallTruth, graph: ToolGraph): Generator<{ file: string; edges: JudgedEdge[] }> {
  const places = new Places(truth, graph.nodes);
  const resolved = new Map(truth.files.map((each) => [each.file, each]));
  const ran = new Map<string, RanCall[]>();
  for (const call of truth.ran ?? []) append(ran, call.file, call);
  const { files, leaving } = edgesByFile(graph);
  for (const file of [...new Set([...resolved.keys(), ...files])].sort()) {
    const packed = resolved.get(file);
    const source = packed ? { ...packed, uses: usesIn(truth, packed) } : null;
    const stored = leaving(file);
    const of = (...kinds: ToolEdge["kind"][]): ToolEdge[] => stored.filter(({ kind }) => kinds.includes(kind));
    const distinct = new Map<string, JudgedEdge>();
    for (const edge of [
      ...judgeFileCalls(file, source, of("calls", "instantiates"), places, ran.get(file) ?? []),
      ...judgeImports(file, source, of("imports"), places),
      ...judgeInheritance(file, source?.uses ?? null, of("extends", "implements"), places),
    ]) {
      // A guess at a call that ran stays unjudged, and the call is still missing.
      const key = edge.observed && edge.verdict === "missing" ? `ran ${edge.key}` : edge.key;
      if (!distinct.has(key)) distinct.set(key, edge);
    }
    yield { file, edges: [...distinct.values()] };
  }
}
