import { groupBy } from "@plumbline/safe-files";

/** A name that a search cannot tell from another is where tools differ, so such names are never rarer than this. */
const LEAST_SHARED = 1 / 3;

export interface Mix<Item> {
  count: number;
  /** The share of each sort. One that runs out leaves its places to the others. */
  shares: Readonly<Record<string, number>>;
  sortOf(item: Item): string;
  isShared(item: Item): boolean;
  /** Each language has its share of the pool, and the sorts are mixed within it. */
  languageOf(item: Item): string;
  /** A test that is too dear to put to the whole pool. */
  accepts?(item: Item): boolean;
}

/** The first items of a pool that make up the stated mix. Any first part of the result has that mix too. */
export function drawMix<Item>(pool: readonly Item[], mix: Mix<Item>): Item[] {
  const { count, shares, sortOf, isShared, languageOf, accepts } = mix;
  const byName = groupBy(pool, isShared);
  const shared = Math.max(LEAST_SHARED, (byName.get(true)?.length ?? 0) / pool.length);
  function* accepted(items: Item[]): Generator<Item> {
    for (const item of items) if (accepts?.(item) ?? true) yield item;
  }
  const bySort = (items: Item[]): Iterator<Item> => {
    const sorts = groupBy(items, sortOf);
    return inShares(Object.entries(shares).map(([sort, share]) => [accepted(sorts.get(sort) ?? []), share]));
  };
  // Java has only methods, so its few shell scripts would otherwise fill every place that is kept for a function.
  const byLanguage = (items: Item[] = []): Iterator<Item> =>
    inShares(
      [...groupBy(items, languageOf).values()].map((some) => [bySort(some), some.length / items.length]),
      0.5,
    );
  const mixed = inShares([
    [byLanguage(byName.get(true)), shared],
    [byLanguage(byName.get(false)), 1 - shared],
  ]);
  const drawn: Item[] = [];
  if (count > 0) for (const item of mixed) if (drawn.push(item) === count) break;
  return drawn;
}

/**
 * Takes from the list that is furthest below its share, and from the earlier of two that are equally far. A list gives
 * its first item once its share has earned it `earned` of one.
 */
function* inShares<Item>(lists: [items: Iterator<Item>, share: number][], earned: number = 0): Generator<Item> {
  const open = new Set(lists.map(([items, share]) => ({ items, step: 1 / share, due: earned && earned / share })));
  while (open.size > 0) {
    const list = [...open].reduce((first, other) => (other.due < first.due - 1e-9 ? other : first));
    const next = list.items.next();
    list.due += list.step;
    if (next.done) open.delete(list);
    else yield next.value;
  }
}
