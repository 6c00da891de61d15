import { memoize } from "@plumbline/safe-files";

/** Distinct, in an order that no locale changes. */
export function sorted(items: Iterable<string>): string[] {
  return [...new Set(items)].sort();
}

/** The item of a list that has exactly one. */
export function only<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** `start`, and all that it leads to, the nearest first. */
export function closure<Item>(start: Item, next: (item: Item) => Iterable<Item>): Item[] {
  const reached = new Set([start]);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return [...reached];
}

export function once<Value>(compute: () => Value): () => Value {
  const remembered = memoize<null, Value>(compute);
  return () => remembered(null);
}
