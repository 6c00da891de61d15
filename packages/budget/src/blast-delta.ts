import { sum } from "@plumbline/stats";

// When a change in the blast suites counts. Each row is one run, so these rules are fixed before anything is measured.

const NARROW_FILES = 5;
/** Found symbols must rise by a twentieth of those wanted. Whole numbers keep the edge exact. */
const SYMBOL_RISE_DIVISOR = 20;

export interface BlastJudgement {
  /** `noise` and `too_small` are reported and not argued from. */
  verdict: "improved" | "regressed" | "noise" | "too_small" | "unchanged";
  reason: string;
}

/** How many of the `want` things of one case were found, before and after. */
export interface FoundChange {
  want: number;
  before: number;
  after: number;
}

/** Mean recall may not fall, no case by more than one file, and no narrow case at all. Each case counts `unit`s. */
export function judgeImpactDelta(cases: readonly FoundChange[], unit: string = "file"): BlastJudgement {
  const moved = cases.filter((each) => gain(each) !== 0);
  const fallen = moved.filter((each) => gain(each) < 0);
  const narrow = fallen.filter(({ want }) => want <= NARROW_FILES);
  const steep = fallen.filter((each) => gain(each) < -1);
  if (moved.length === 0) return { verdict: "unchanged", reason: "no case moved" };
  if (narrow.length > 0) return { verdict: "regressed", reason: `${casesText(narrow, "narrow ")} fell` };
  if (steep.length > 0) return { verdict: "regressed", reason: `${casesText(steep)} fell by more than one ${unit}` };
  // Gains and losses that cancel on paper can leave a last bit.
  const recallGain = sum(moved.map((each) => gain(each) / each.want));
  const meanFell = recallGain < -1e-9;
  // One wide case that loses a file lowers the mean too, and that much is noise. Were several allowed, the rule on
  // the mean could never apply.
  if (meanFell && fallen.length > 1) return { verdict: "regressed", reason: "mean recall fell" };
  if (!meanFell && moved.some((each) => gain(each) > (each.want <= NARROW_FILES ? 0 : 1))) {
    return { verdict: "improved", reason: "recall rose by more than the noise, and no case fell by more" };
  }
  return {
    verdict: "noise",
    reason: `${meanFell ? "one case lost" : "no case moved by more than"} one ${unit} of six or more`,
  };
}

/** A chain resolves or it does not, so there is no noise. */
export function judgeTraceDelta(cases: readonly { before: boolean; after: boolean }[]): BlastJudgement {
  const lost = cases.filter(({ before, after }) => before && !after);
  const won = cases.filter(({ before, after }) => !before && after);
  if (lost.length > 0) return { verdict: "regressed", reason: `${casesText(lost)} went from hit to miss` };
  if (won.length > 0) return { verdict: "improved", reason: `${casesText(won)} went from miss to hit` };
  return { verdict: "unchanged", reason: "no case moved" };
}

/** The share of symbols found must rise by 0.05, and the share of files may not fall. */
export function judgeChangesDelta(cases: readonly { symbols: FoundChange; files: FoundChange }[]): BlastJudgement {
  const symbols = cases.map((each) => each.symbols);
  const symbolGain = sum(symbols.map(gain));
  const movement = sum(symbols.map((each) => Math.abs(gain(each))));
  if (sum(cases.map(({ files }) => gain(files))) < 0) return { verdict: "regressed", reason: "fewer files were found" };
  if (movement === 1) return { verdict: "noise", reason: "one symbol moved on one case" };
  if (symbolGain < 0) return { verdict: "regressed", reason: "fewer symbols were found" };
  if (symbolGain > 0 && symbolGain * SYMBOL_RISE_DIVISOR >= sum(symbols.map(({ want }) => want))) {
    return { verdict: "improved", reason: "the share of symbols rose by 0.05 or more, and files did not fall" };
  }
  if (movement === 0 && cases.every(({ files }) => gain(files) === 0)) {
    return { verdict: "unchanged", reason: "no case moved" };
  }
  return { verdict: "too_small", reason: "the share of symbols rose by less than 0.05" };
}

const gain = ({ before, after }: FoundChange): number => after - before;
const casesText = ({ length }: unknown[], kind: string = ""): string =>
  `${length} ${kind}case${length === 1 ? "" : "s"}`;
