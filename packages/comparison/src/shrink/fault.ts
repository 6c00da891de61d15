import type { Endpoint, GraphEdge } from "@plumbline/canonical-graph";
import { placeText } from "@plumbline/results";
import { usesIn } from "@plumbline/truth-readers";
import { targetsOf } from "../census/callers.js";
import { judgeCalls } from "../census/judge.js";
import type { CallPlace, CallTruth, JudgedEdge } from "../census/judged-edge.js";
import { lineIn, type Tree } from "./tree.js";

const NATIVE_KINDS = {
  calls: "calls",
  constructions: "instantiates",
  macros: "calls",
  imports: "imports",
  inheritance: "extends",
} as const;

export type Edges = Iterable<GraphEdge> | AsyncIterable<GraphEdge>;

export async function findEdges(
  truth: CallTruth,
  edges: Edges,
  isWanted: (edge: JudgedEdge) => boolean,
): Promise<JudgedEdge[]> {
  const found: JudgedEdge[] = [];
  for await (const edge of judgeCalls(truth, edges)) if (isWanted(edge)) found.push(edge);
  return found;
}

/** The same fault, with the lines that its places have in a smaller tree. */
export function movedInto(tree: Tree, fault: JudgedEdge): JudgedEdge {
  const moved = (place: CallPlace): CallPlace => ({
    ...place,
    line: place.line && lineIn(tree, place.file, place.line),
  });
  const instead = compilersChoice(fault);
  return {
    ...fault,
    from: moved(fault.from),
    to: moved(fault.to),
    instead: instead === null ? (fault.verdict === "wrong" ? fault.instead : null) : moved(instead),
    site: fault.site && lineIn(tree, fault.from.file, fault.site),
  };
}

/** Where the compiler sends a call that the tool sent elsewhere, if that is in the repository. */
export function compilersChoice({ verdict, instead }: JudgedEdge): CallPlace | null {
  return verdict === "wrong" && instead !== "library" ? instead : null;
}

/** Whether these edges have the fault. A wrong edge must be wrong in the same way, or the result would show another bug. */
export async function shows(fault: JudgedEdge, truth: CallTruth, edges: Edges, sameCause: boolean): Promise<boolean> {
  const choice = ({ verdict, instead }: JudgedEdge): unknown =>
    verdict === "wrong" && instead && instead !== "library" ? placeText(instead) : verdict === "wrong" && instead;
  const traits = (edge: JudgedEdge): string =>
    JSON.stringify([
      edge.kind,
      edge.verdict,
      placeText(edge.from),
      placeText(edge.to),
      choice(edge),
      sameCause && edge.cause,
    ]);
  return (await findEdges(truth, edges, (edge) => traits(edge) === traits(fault))).length > 0;
}

/** The least graph that has the fault. If the compiler does not fault that one, the tool need not be run. */
export function leastGraph({ kind, verdict, from, to, site }: JudgedEdge): GraphEdge[] {
  const end = ({ file, name, line }: CallPlace): Endpoint => ({
    file,
    name,
    line: line ?? 1,
    end_line: null,
    is_file: line === null,
  });
  const edge = { from: end(from), to: end(to), kind: NATIVE_KINDS[kind], native_kind: kind };
  return verdict === "wrong" ? [{ ...edge, site: site === null ? null : { line: site } }] : [];
}

/** The lines without which the fault could not even be stated. */
export function linesOf(fault: JudgedEdge): Map<string, Set<number>> {
  const lines = new Map<string, Set<number>>();
  for (const place of [fault.from, fault.to, compilersChoice(fault), { ...fault.from, line: fault.site }]) {
    if (place) lines.set(place.file, (lines.get(place.file) ?? new Set<number>()).add(place.line ?? 0));
  }
  return lines;
}

export function filesUsedBy(truth: CallTruth, users: ReadonlyMap<string, unknown>): Set<string> {
  const uses = truth.files.flatMap((entry) => (users.has(entry.file) ? usesIn(truth, entry) : []));
  return new Set(uses.flatMap(targetsOf).map(({ file }) => file));
}
