import { append, memoize } from "@plumbline/safe-files";
import type { Declared } from "@plumbline/truth-readers";
import { once } from "../collections.js";
import { type Descent, descentOver } from "./relation/descent.js";
import { type Doubt, type DoubtfulRoute, findDoubts } from "./relation/doubts.js";
import { type Caller, type CallFacts, outlineOf } from "./relation/outline.js";
import type { Route } from "./relation/route.js";
import { findRoutes } from "./relation/routes.js";

export type { Caller, Doubt };

/** A caller, and the first line on which it makes the call, or may. */
export interface CallSite {
  caller: Caller;
  line: number;
}

/**
 * Whether one function can call another. A pair is sure if the compiler placed the call, unjudged if the source leaves
 * it open, and otherwise wrong. A callee is any declaration of the list: a type's callers are those that construct it.
 */
export interface CallRelation {
  /** The function whose code a declaration is part of, or for null the top level of the file. */
  callerAt(file: string, within: Declared | null): Caller;
  sureCallers(callee: Declared): CallSite[];
  /** No sure caller is among them. The list can be long, so it is made afresh for each callee. */
  unjudgedCallers(callee: Declared): (Step & { doubt: Doubt })[];
  /** `sure`, or why the pair is unjudged, or null if the source shows that the call cannot happen. */
  judge(caller: Caller, callee: Declared): "sure" | Doubt | null;
  /** The same for a function that no reader lists, such as a lambda. */
  judgeUnlisted(caller: Caller, file: string, name: string): Doubt | null;
  /** The callers to whom a tool may credit this one's code, nearest first. */
  callersAround(caller: Caller): Caller[];
  /** The members that it overrides or implements, however far up. */
  basesOf(member: Declared): Declared[];
  /** Whether it, or a method that it overrides, is passed, returned, stored or decorated. */
  isUsedAsValue(callee: Declared): boolean;
  /** The callers within so many sure calls of any of `callees`, the nearest first, each with the line of its call. */
  sureWithin(callees: readonly Declared[], steps: number): Map<Caller, number>;
  /**
   * The others within so many calls, which only a chain with an unjudged call reaches. With `pastBlind` false, a chain
   * ends at a caller of whom nothing is known but that it calls some value.
   */
  unjudgedWithin(callees: readonly Declared[], steps: number, pastBlind?: boolean): Caller[];
  mayReach: Descent;
}

type Step = CallSite & Pick<DoubtfulRoute, "isBlind">;

/** Takes time and memory in proportion to the number of uses. */
export function callRelation(facts: CallFacts): CallRelation {
  const outline = outlineOf(facts);
  const routes = findRoutes(facts, outline);
  const doubts = findDoubts(facts, outline, routes);
  const nested = new Map<Caller, Caller[]>();
  for (const declared of facts.declarations) {
    const caller = outline.callerAt(declared.file, declared);
    if (caller.declared === declared) for (const outer of outline.around(caller)) append(nested, outer, caller);
  }
  const sureRoute = ({ id }: Declared): Route["callers"] => routes.get(`call ${id}`)?.callers ?? new Map();
  const sureCallers: CallRelation["sureCallers"] = (callee) =>
    [...sureRoute(callee)].map(([caller, line]) => ({ caller, line }));

  /** A tool may credit a nested function's code to one around it. `walked` has routes that need no second visit. */
  function* doubtfulCallers(callee: Declared, walked: Set<Route>): Generator<Step & { doubt: Doubt }> {
    for (const [inner, line] of sureRoute(callee))
      for (const caller of outline.around(inner)) yield { caller, line, doubt: "outer_caller" };
    for (const { route, doubt, except, isBlind } of doubts.routesTo(callee)) {
      if (walked.has(route)) continue;
      if (!except) walked.add(route);
      for (const [inner, line] of route.callers) {
        if (except?.callers.has(inner)) continue;
        for (const caller of [inner, ...outline.around(inner)]) yield { caller, line, doubt, isBlind };
      }
    }
  }

  const routesTo = memoize((callee: Declared) => [...doubts.routesTo(callee)]);
  function firstDoubt(caller: Caller, candidates: Iterable<DoubtfulRoute>): Doubt | null {
    const code = [caller, ...(nested.get(caller) ?? [])];
    for (const { route, doubt, except } of candidates)
      if (code.some((inner) => route.callers.has(inner) && !except?.callers.has(inner))) return doubt;
    return null;
  }

  const everyRouteTo = (callee: Declared): Route[] =>
    outline.callerAt(callee.file, callee).declared === callee
      ? [routes.get(`call ${callee.id}`) ?? [], [...doubts.routesTo(callee)].map(({ route }) => route)].flat()
      : [];
  const creditedTo = memoize((caller: Caller) =>
    [caller, ...outline.around(caller)].flatMap(({ declared }) => declared ?? []),
  );
  const descent = once(() => descentOver(facts.declarations, everyRouteTo, creditedTo));
  const sureWithin: CallRelation["sureWithin"] = (callees, steps) => climb(callees, steps, sureCallers, true);

  return {
    mayReach: (starts, goals) => descent()(starts, goals),
    callerAt: outline.callerAt,
    callersAround: outline.around,
    basesOf: doubts.basesOf,
    sureCallers,
    isUsedAsValue: doubts.isUsedAsValue,
    unjudgedCallers(callee): (Step & { doubt: Doubt })[] {
      const seen = new Set(sureRoute(callee).keys());
      return [...doubtfulCallers(callee, new Set())].filter(({ caller }) => !seen.has(caller) && seen.add(caller));
    },
    judge(caller, callee): "sure" | Doubt | null {
      const sure = sureRoute(callee);
      if (sure.has(caller)) return "sure";
      return nested.get(caller)?.some((inner) => sure.has(inner))
        ? "outer_caller"
        : firstDoubt(caller, routesTo(callee));
    },
    judgeUnlisted: (caller, file, name) => firstDoubt(caller, doubts.routesToUnlisted(file, name)),
    sureWithin,
    unjudgedWithin(callees, steps, pastBlind = true): Caller[] {
      const walked = new Set<Route>();
      const sure = sureWithin(callees, steps);
      const callersOf = (callee: Declared): Step[] => [...sureCallers(callee), ...doubtfulCallers(callee, walked)];
      return [...climb(callees, steps, callersOf, pastBlind).keys()].filter((caller) => !sure.has(caller));
    },
  };
}

/** Breadth-first search from callee to caller. It gives each caller with its line. A callee is among them only if it recurs. */
function climb(
  callees: readonly Declared[],
  steps: number,
  callersOf: (callee: Declared) => Step[],
  pastBlind: boolean,
): Map<Caller, number> {
  const reached = new Map<Caller, number>();
  const onward = new Map(callees.map((callee) => [callee, 0]));
  for (const [callee, step] of onward) {
    for (const { caller, line, isBlind } of step < steps ? callersOf(callee) : []) {
      if (!reached.has(caller)) reached.set(caller, line);
      if (caller.declared && !onward.has(caller.declared) && (pastBlind || !isBlind))
        onward.set(caller.declared, step + 1);
    }
  }
  return reached;
}
