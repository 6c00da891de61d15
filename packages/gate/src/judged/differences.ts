import { edgesOf, type Graph, type GraphEdge } from "@plumbline/canonical-graph";
import { type CallTruth, type JudgedEdge, judgeCalls, LineMismatchError } from "@plumbline/comparison";
import type { JudgedChange, JudgedTotal } from "@plumbline/results";
import { InputError } from "@plumbline/safe-files";

type Side = JudgedChange["side"];
type Sides = Partial<Record<Side, JudgedEdge>>;

/** What one reading of two graphs finds. */
export interface Differences {
  /** The pairs that only one graph has, by their keys. */
  changes: Map<string, JudgedChange>;
  /** Each graph's verdicts, for each kind of edge. */
  totals: Map<string, JudgedTotal>;
  /** Whether either graph marks an edge as a guess. */
  hasGuesses: boolean;
  /** How many edges each graph has that only refer to something. No judge reads those. */
  references: Record<Side, number>;
}

/**
 * Judges two graphs in step, and drops each pair as soon as both have given it the same verdict. A guess is either
 * left out or judged as if it were stated as a fact.
 */
export async function differencesOf(
  truth: CallTruth,
  graphs: Record<Side, Graph>,
  { withGuesses }: { withGuesses: boolean },
): Promise<Differences> {
  const found = { totals: new Map<string, JudgedTotal>(), hasGuesses: false, references: { left: 0, right: 0 } };
  async function* claimed(side: Side): AsyncGenerator<GraphEdge> {
    for await (const edge of edgesOf(graphs[side])) {
      if (edge.kind === "references") found.references[side] += 1;
      if (edge.synthesized) found.hasGuesses = true;
      if (withGuesses || !edge.synthesized) yield { ...edge, synthesized: false };
    }
  }
  const open = new Map<string, Sides>();
  const streams = new Map((["left", "right"] as const).map((side) => [side, judgeCalls(truth, claimed(side))]));
  while (streams.size > 0) {
    for (const [side, stream] of streams) {
      const { done, value: edge } = await stream.next().catch((error: unknown) => {
        throw error instanceof LineMismatchError
          ? new InputError(graphs[side].source, undefined, error.message)
          : error;
      });
      if (done) streams.delete(side);
      else {
        count(found.totals, side, edge);
        if (edge.verdict === "missing") continue;
        const sides: Sides = { ...open.get(edge.key), [side]: edge };
        if (sides.left?.verdict === sides.right?.verdict) open.delete(edge.key);
        else open.set(edge.key, sides);
      }
    }
  }
  return { ...found, changes: new Map([...open].map(([key, sides]) => [key, changeOf(sides)])) };
}

function count(totals: Map<string, JudgedTotal>, side: Side, { kind, verdict }: JudgedEdge): void {
  if (verdict === "unjudged") return;
  const none = { right: 0, wrong: 0, missing: 0 };
  const total = totals.get(kind) ?? { kind, before: { ...none }, after: { ...none } };
  total[side === "left" ? "before" : "after"][verdict] += 1;
  totals.set(kind, total);
}

/** Where both graphs have the pair, the one in which it could be judged decides. */
function changeOf({ left, right }: Sides): JudgedChange {
  const side = left && (!right || right.verdict === "unjudged") ? "left" : "right";
  const { kind, verdict, from, to, cause, site } = (side === "left" ? left : right) as JudgedEdge;
  const [ifTrue, ifFalse] =
    side === "left" ? (["true_lost", "false_removed"] as const) : (["true_gained", "false_added"] as const);
  const change = verdict === "unjudged" ? verdict : verdict === "right" ? ifTrue : ifFalse;
  return { change, side, kind, from, to, cause, site, source: null };
}
