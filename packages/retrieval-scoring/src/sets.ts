import type { AnswerItem } from "./answer.js";

export interface SetScore {
  recall: number;
  precision: number;
  f1: number;
  /** Sorted, as is `extra`. */
  missing: string[];
  extra: string[];
}

/** The truth of a question whose answer is a set, such as of files or of functions. */
export interface SetJudge {
  wanted: readonly string[];
  /** The member that an item names. Undefined for one that is no part of the answer, such as the target itself. */
  memberOf(item: AnswerItem): string | undefined;
  /** Whether a member that is not wanted is not wrong either. */
  isUnjudged(member: string): boolean;
}

export interface ItemsScore extends SetScore {
  found: number;
  want: number;
  unjudged: string[];
}

/**
 * Scores an answer as a set. Saying nothing is perfect when nothing was wanted, and earns nothing otherwise.
 * `moreWrong` counts wrong members that are not listed.
 */
export function scoreSet(wanted: Iterable<string>, given: Iterable<string>, moreWrong: number = 0): SetScore {
  const want = new Set(wanted);
  const got = new Set(given);
  const missing = [...want].filter((member) => !got.has(member)).sort();
  const extra = [...got].filter((member) => !want.has(member)).sort();
  const [found, named] = [want.size - missing.length, got.size + moreWrong];
  const recall = want.size === 0 ? 1 : found / want.size;
  const precision = named === 0 ? Number(want.size === 0) : found / named;
  const f1 = recall + precision === 0 ? 0 : (2 * recall * precision) / (recall + precision);
  return { recall, precision, f1, missing, extra };
}

/** Scores a tool's items. An unjudged member is in neither precision nor recall. */
export function scoreItems(judge: SetJudge, items: readonly AnswerItem[], moreWrong: number = 0): ItemsScore {
  const wanted = new Set(judge.wanted);
  const named = [...new Set(items.flatMap((item) => judge.memberOf(item) ?? []))];
  const unjudged = new Set(named.filter((member) => !wanted.has(member) && judge.isUnjudged(member)));
  const score = scoreSet(
    wanted,
    named.filter((member) => !unjudged.has(member)),
    moreWrong,
  );
  return { ...score, found: wanted.size - score.missing.length, want: wanted.size, unjudged: [...unjudged].sort() };
}
