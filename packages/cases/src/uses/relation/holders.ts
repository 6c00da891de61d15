import { groupBy, memoize } from "@plumbline/safe-files";
import type { Declared } from "@plumbline/truth-readers";
import type { Route } from "./route.js";

/** Above this, the routes behind one are joined into one for each doubt. Below it, copying their callers would cost more. */
const MAX_SEPARATE = 50;

/**
 * For a route, all that lie behind its holders, at any remove. A route such as `open` has thousands of holders, and
 * leads to thousands of functions, so they are found once for each route.
 */
export function routesBehind<Doubt>(
  throughHolder: (holder: Declared) => Iterable<{ route: Route; doubt: Doubt }>,
): (route: Route) => { route: Route; doubt: Doubt }[] {
  const behind = memoize((start: Route) => {
    const holders = new Set(start.holders);
    const found: { route: Route; doubt: Doubt }[] = [];
    for (const holder of holders) {
      for (const each of throughHolder(holder)) {
        found.push(each);
        for (const next of each.route.holders ?? []) holders.add(next);
      }
    }
    if (found.length <= MAX_SEPARATE) return found;
    return [...groupBy(found, ({ doubt }) => doubt)].map(([doubt, parts]) => ({
      doubt,
      route: { callers: new Map(parts.flatMap(({ route }) => [...route.callers])) },
    }));
  });
  return (route) => (route.holders ? behind(route) : []);
}
