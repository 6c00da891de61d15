import type { Declared } from "@plumbline/truth-readers";
import { append } from "../../collections.js";
import type { Caller } from "./outline.js";
import type { Route } from "./route.js";

/** Whether any chain of calls, sure or not, leads from one of `starts` to one of `goals`. */
export type Descent = (starts: readonly Declared[], goals: readonly Declared[]) => boolean;

/**
 * Turns the routes round, once, so that a search from caller to callee takes each route at most once. `codeOf` gives
 * a function with those nested in it, and nothing for any other declaration.
 */
export function descentOver(
  declarations: readonly Declared[],
  routesTo: (callee: Declared) => Route[],
  codeOf: (declared: Declared) => Caller[],
): Descent {
  const callees = new Map<Route, Declared[]>();
  for (const callee of declarations) for (const route of routesTo(callee)) append(callees, route, callee);
  const taken = new Map<Caller, Route[]>();
  for (const route of callees.keys()) for (const caller of route.callers.keys()) append(taken, caller, route);
  return (starts, goals) => {
    const wanted = new Set(goals);
    const reached = new Set(starts);
    const walked = new Set<Route>();
    for (const declared of reached) {
      for (const route of codeOf(declared).flatMap((caller) => taken.get(caller) ?? [])) {
        if (walked.has(route)) continue;
        walked.add(route);
        for (const callee of callees.get(route) ?? []) {
          if (wanted.has(callee)) return true;
          reached.add(callee);
        }
      }
    }
    return false;
  };
}
