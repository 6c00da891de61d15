import type { EdgeCounts, EdgesSummary } from "@plumbline/results";
import { commonestFirst } from "../scoring/wording.js";
import type { JudgedEdge } from "./judged-edge.js";

/** `observed` counts those of the right edges that only a run of the tests shows. */
export type Counts = Record<JudgedEdge["verdict"] | "observed", number>;

/** A running count of judged edges. */
export class EdgeTally {
  readonly counts: Counts = { right: 0, wrong: 0, missing: 0, unjudged: 0, observed: 0 };
  private readonly causes = {
    wrong: new Map<string, number>(),
    missing: new Map<string, number>(),
    unjudged: new Map<string, number>(),
  };

  add({ verdict, cause, observed }: Pick<JudgedEdge, "verdict" | "cause" | "observed">, count: number = 1): void {
    if (observed) this.counts.observed += count;
    this.counts[verdict] += count;
    if (verdict === "right" || cause === null || count === 0) return;
    this.causes[verdict].set(cause, (this.causes[verdict].get(cause) ?? 0) + count);
  }

  figures(): EdgeCounts {
    const share = (measure: keyof typeof SHARES): number | null => {
      const [hits, total] = SHARES[measure](this.counts, this.counts);
      return total === 0 ? null : hits / total;
    };
    const { observed: _, ...verdicts } = this.counts;
    return { ...verdicts, precision: share("precision"), recall: share("recall"), f1: share("f1") };
  }

  commonest(): EdgesSummary["causes"] {
    const { wrong, missing, unjudged } = this.causes;
    return { wrong: commonestFirst(wrong), missing: commonestFirst(missing), unjudged: commonestFirst(unjudged) };
  }
}

type Share = (counts: Counts, whole: Counts) => [hits: number, total: number];

/**
 * Each measure as hits out of a total, which is how files are pooled into a whole. Recall is of the compiler's calls
 * alone, so that a run of the tests does not move it.
 */
export const SHARES: Record<"precision" | "recall" | "f1", Share> = {
  precision: ({ right, wrong }) => [right, right + wrong],
  recall: ({ right, observed, missing }) => [right - observed, right - observed + missing],
  f1({ right, observed, wrong, missing }, whole) {
    // With this weight, the pooled share is the harmonic mean of the other two.
    const weight = whole.observed === 0 ? 1 : 1 - whole.observed / whole.right;
    return [2 * (right - observed), 2 * (right - observed) + weight * wrong + missing];
  },
};

/** The verdicts of one file's calls when the overloads of a name count as one. */
export function withOverloadsMerged(calls: readonly JudgedEdge[]): Pick<JudgedEdge, "verdict" | "observed">[] {
  const families = new Map<string, Set<keyof Counts>>();
  for (const { merged_key, verdict, observed } of calls)
    families.set(merged_key, (families.get(merged_key) ?? new Set()).add(observed ? "observed" : verdict));
  return [...families.values()].map((seen) => {
    if (seen.has("right") || (seen.has("missing") && seen.has("wrong"))) return { verdict: "right" };
    if (seen.has("missing")) return { verdict: "missing" };
    return seen.has("observed")
      ? { verdict: "right", observed: true }
      : { verdict: seen.has("wrong") ? "wrong" : "unjudged" };
  });
}
