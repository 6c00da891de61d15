import type { Declared } from "@plumbline/truth-readers";
import type { Caller } from "./outline.js";
import type { Route } from "./route.js";

/** Whether any chain of calls, sure or not, leads from one of `starts` to one of `goals`. */
export type Descent = (starts: readonly Declared[], goals: readonly Declared[]) => boolean;

/**
 * Turns the routes round, once, so that a search from caller to callee takes each route at most once. `creditedTo`
 * gives the functions whose code a caller's is: its own, and those around it.
 */
export function descentOver(
  declarations: readonly Declared[],
  routesTo: (callee: Declared) => Route[],
  creditedTo: (caller: Caller) => Declared[],
): Descent {
  // Mining makes hundreds of searches of the whole graph, so its nodes are numbers: each declaration's id, then the routes.
  const next: number[][] = declarations.map(() => []);
  const numbers = new Map<Route, number>();
  for (const callee of declarations) {
    for (const route of routesTo(callee)) {
      if (!numbers.has(route)) numbers.set(route, next.push([]) - 1);
      next[numbers.get(route) as number]?.push(callee.id);
    }
  }
  for (const [{ callers }, number] of numbers)
    for (const caller of callers.keys()) for (const { id } of creditedTo(caller)) next[id]?.push(number);

  return (starts, goals) => {
    const wanted = new Set(goals.map(({ id }) => id));
    const reached = new Uint8Array(next.length);
    const queue = starts.map(({ id }) => id);
    for (const node of queue) {
      for (const other of next[node] ?? []) {
        if (reached[other]) continue;
        if (wanted.has(other)) return true;
        reached[other] = 1;
        queue.push(other);
      }
    }
    return false;
  };
}
