import { KIND_TABLE, type KindName, kindsOf, type SuiteChoice } from "../kinds/table.js";
import type { ObservedOptions } from "../observed/open.js";
import type { UsesOptions } from "../uses/read-uses.js";

export interface MineOptions extends UsesOptions, ObservedOptions {
  /** 1 by default. The validation set does not depend on it. */
  seed?: number | undefined;
  /** How many cases of each kind to mine; 0 leaves a kind out. */
  sizes?: { [Name in KindName]?: number | undefined } | undefined;
  /** Mines few cases of each kind that `sizes` leaves open. */
  quick?: boolean | undefined;
  /** All by default. */
  suites?: readonly SuiteChoice[] | undefined;
}

export const DEFAULT_SEED = 1;

/** The kinds to mine, each with the most cases to draw. */
export function sizesOf({ sizes, quick, suites }: MineOptions): Map<KindName, number> {
  const chosen = kindsOf(suites).map((kind): [KindName, number] => {
    const size = sizes?.[kind] ?? KIND_TABLE[kind].sizes[quick ? "quick" : "default"];
    if (!Number.isSafeInteger(size) || size < 0) throw new RangeError(`The number of ${kind} cases cannot be ${size}.`);
    return [kind, size];
  });
  return new Map(chosen.filter(([, size]) => size > 0));
}
