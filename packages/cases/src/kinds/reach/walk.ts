import type { TruthContext } from "../../truth/context.js";
import type { Subject } from "../../truth/subject.js";
import type { Caller } from "../../uses/call-relation.js";
import type { Place, Upstream } from "../callers/shapes.js";

export const STEPS = 3;

/** The functions within so many placed calls of a symbol, the nearest first, each with the line of its call. */
export function surelyReached({ functions }: TruthContext, subject: Subject, steps: number): Place[] {
  const { relation, declarationsOf } = functions();
  const reached = new Map<Caller, Place>();
  let callees = subject.flatMap(declarationsOf);
  for (let step = 1; step <= steps; step++) {
    const sites = callees.flatMap((callee) => relation.sureCallers(callee));
    const fresh = sites.filter(({ caller, line }) => !reached.has(caller) && reached.set(caller, { ...caller, line }));
    callees = fresh.flatMap(({ caller }) => caller.declared ?? []);
  }
  return [...reached.values()];
}

export function upstreamOf(context: TruthContext, subject: Subject): Upstream {
  const { relation, declarationsOf } = context.functions();
  const { references } = context;
  // A file that imports a function on the way has a part in the chain, though no function of it need have.
  const users = surelyReached(context, subject, STEPS - 1)
    .flatMap(({ declared }) => references.symbolOf(declared) ?? [])
    .flatMap((symbol) => references.certain(symbol));
  return {
    sure: surelyReached(context, subject, STEPS),
    unjudged: [
      ...relation.reach(subject.flatMap(declarationsOf), STEPS).unjudged.keys(),
      ...users.map(({ file }) => ({ file, declared: null })),
    ],
  };
}
