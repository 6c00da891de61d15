import { groupBy } from "@plumbline/safe-files";
import { createRandom } from "@plumbline/stats";

/** A pool smaller than this is too small to hold any of it back. */
const LEAST_TO_SPLIT = 8;
const HELD_OUT_SHARE = 0.25;

export type Part = "development" | "validation";

export interface Draw {
  count: number;
  /** The items of this draw's part, in its order. Items with the same key fall in the same part. */
  from<Item>(pool: readonly Item[], keyOf: (item: Item) => string): Item[];
  /** Only the order, for a choice that is made after the split. */
  shuffle<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[];
}

/**
 * Both the part and the place of an item follow from its own key. So no seed can bring a held-out item
 * into the development set, and a small change to the repository changes few cases.
 */
export function drawOf(part: Part, seed: number, count: number): Draw {
  const lot = (purpose: string | number, key: string): number => createRandom(`${purpose}\0${key}`).next();
  const shuffle: Draw["shuffle"] = (items, keyOf) =>
    items
      .map((item) => ({ item, place: lot(part === "validation" ? part : seed, keyOf(item)) }))
      .sort((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return {
    count,
    shuffle,
    from(pool, keyOf) {
      const splits = new Set(pool.map(keyOf)).size >= LEAST_TO_SPLIT;
      const heldOut = (key: string): boolean => splits && lot("held out", key) < HELD_OUT_SHARE;
      return shuffle(
        pool.filter((item) => heldOut(keyOf(item)) === (part === "validation")),
        keyOf,
      );
    },
  };
}

/** One from each list in turn, until `count` are taken or all have run out. Lists are read no further than needed. */
export async function inTurns<Item>(lists: (Iterable<Item> | AsyncIterable<Item>)[], count: number): Promise<Item[]> {
  const taken: Item[] = [];
  if (count === 0) return taken;
  for await (const item of interleave(lists)) if (taken.push(item) === count) break;
  return taken;
}

export async function* interleave<Item>(lists: (Iterable<Item> | AsyncIterable<Item>)[]): AsyncGenerator<Item> {
  const open = new Set(
    lists.map((list) => (Symbol.asyncIterator in list ? list[Symbol.asyncIterator]() : list[Symbol.iterator]())),
  );
  while (open.size > 0) {
    for (const list of open) {
      const next = await list.next();
      if (next.done) open.delete(list);
      else yield next.value;
    }
  }
}

/** The same items, with the first of each group before the second of any. */
export function spread<Item>(items: readonly Item[], groupOf: (item: Item) => string): Item[] {
  const ranked = [...groupBy(items, groupOf).values()].flatMap((group) => group.map((item, rank) => ({ item, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** The same items, so that any first part holds each group in its share of the whole. The first of each group leads. */
export function inProportion<Item>(items: readonly Item[], groupOf: (item: Item) => unknown): Item[] {
  const placed = [...groupBy(items, groupOf).values()].flatMap((group) =>
    group.map((item, rank) => ({ item, place: rank / group.length })),
  );
  return placed.sort((a, b) => a.place - b.place).map(({ item }) => item);
}
