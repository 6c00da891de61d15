import { append } from "@plumbline/safe-files";

/** How much longer than the shortest a listed chain may be. */
const SLACK = 2;
const MAX_CHAINS = 100;
const MAX_STEPS = 100_000;

export type Successors<Node> = (node: Node) => readonly Node[];

/** Breadth-first search: each node that `start` reaches, nearest first, with its distance. */
export function distancesFrom<Node>(start: Node, next: Successors<Node>, limit: number = Infinity): Map<Node, number> {
  const distances = new Map([[start, 0]]);
  for (const [node, distance] of distances) {
    if (distance >= limit) break;
    for (const reached of next(node)) if (!distances.has(reached)) distances.set(reached, distance + 1);
  }
  return distances;
}

export function reaches<Node>(start: Node, goal: Node, next: Successors<Node>): boolean {
  const reached = new Set([start]);
  for (const node of reached) {
    if (node === goal) return true;
    for (const other of next(node)) reached.add(other);
  }
  return false;
}

/**
 * Chains from `start` to `goal` that visit no node twice, shortest first. Empty when there is no path.
 * A caller that knows of a chain gives its length in `known`, which spares a search of all that `start` reaches.
 */
export function chainsBetween<Node>(
  start: Node,
  goal: Node,
  next: Successors<Node>,
  known: number = Infinity,
): Node[][] {
  const callers = new Map<Node, Node[]>();
  for (const node of distancesFrom(start, next, known + SLACK - 1).keys())
    for (const reached of next(node)) append(callers, reached, node);
  const remaining = distancesFrom(goal, (node) => callers.get(node) ?? []);
  const shortest = remaining.get(start);
  if (shortest === undefined) return [];
  const chains: Node[][] = [];
  const chain: Node[] = [];
  const onChain = new Set<Node>();
  let steps = 0;
  for (let hops = shortest; hops <= shortest + SLACK; hops += 1) {
    // An explicit stack, since a chain can be longer than the call stack is deep.
    const pending = [{ node: start, depth: 0 }];
    for (let top = pending.pop(); top && chains.length < MAX_CHAINS; top = pending.pop()) {
      if (chains.length > 0 && ++steps > MAX_STEPS) return chains;
      const { node, depth } = top;
      for (const left of chain.splice(depth)) onChain.delete(left);
      if (onChain.has(node)) continue;
      chain.push(node);
      onChain.add(node);
      if (node === goal && depth === hops) chains.push([...chain]);
      const onward =
        node === goal ? [] : next(node).filter((reached) => (remaining.get(reached) ?? Infinity) < hops - depth);
      for (const reached of onward.reverse()) pending.push({ node: reached, depth: depth + 1 });
    }
  }
  return chains;
}
