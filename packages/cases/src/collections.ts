export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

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

export function memoize<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

export function once<Value>(compute: () => Value): () => Value {
  const remembered = memoize<null, Value>(compute);
  return () => remembered(null);
}
