import type { TruthContext } from "../../truth/context.js";
import type { Subject } from "../../truth/subject.js";
import type { Caller } from "../../uses/call-relation.js";
import type { Place, Upstream } from "../callers/shapes.js";

export const STEPS = 3;
/** So many unjudged functions are never too many. */
const ALWAYS_OPEN = 100;

/** The functions within so many placed calls of a symbol, the nearest first, each with the line of its call. */
export function surelyReached({ functions }: TruthContext, subject: Subject, steps: number): Place[] {
  const { relation, declarationsOf } = functions();
  const reached = relation.sureWithin(subject.flatMap(declarationsOf), steps);
  return [...reached].map(([caller, line]) => ({ ...caller, line }));
}

export function upstreamOf(context: TruthContext, subject: Subject): Upstream {
  const { relation, declarationsOf, count } = context.functions();
  const { references } = context;
  // A file that imports a function on the way has a part in the chain, though no function of it need have.
  const users = surelyReached(context, subject, STEPS - 1)
    .flatMap(({ declared }) => references.symbolOf(declared) ?? [])
    .flatMap((symbol) => references.certain(symbol));
  const open = (pastBlind: boolean): Caller[] =>
    relation.unjudgedWithin(subject.flatMap(declarationsOf), STEPS, pastBlind);
  // In dynamic code a call of some value leads from anywhere to anywhere in three steps, and then no answer could be wrong.
  const all = open(true);
  const unjudged = all.length <= Math.max(ALWAYS_OPEN, count / 2) ? all : open(false);
  return {
    sure: surelyReached(context, subject, STEPS),
    unjudged: [...unjudged, ...users.map(({ file }) => ({ file, declared: null }))],
  };
}
