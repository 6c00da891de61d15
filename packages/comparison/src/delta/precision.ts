import type { Check } from "@plumbline/budget";
import { type MeasureDelta, measureLabel, percentText, summaryOf } from "@plumbline/results";
import { compareRates, type ToolScores } from "@plumbline/retrieval-scoring";
import { type Census, censusScores } from "../census/census.js";
import { suiteNamed } from "../suites/index.js";
import type { Side } from "./pair-tools.js";
import { pairRows } from "./suite-delta.js";

const NO_RATE = { n: 0, value: null, interval: null };

export type CountedSide = Side & { census: Census | undefined };

/** How the precision of answers and of stored calls moved. A measure that the old side lacks is left out. */
export function precisionDeltas(old: CountedSide, next: CountedSide, suites: string[], seed: number): MeasureDelta[] {
  const cases = suites.flatMap((suite): ToolScores[] => {
    const { precision } = suiteNamed(suite).delta;
    if (!precision || [old, next].some(({ tool }) => summaryOf(tool, suite)?.state !== "measured")) return [];
    // Naming nothing is a loss of recall, which the rules catch. Precision is of the cases where both named something.
    const pairs = pairRows(suite, old.tool, next.tool)
      .map((rows) => rows.map(precision))
      .filter((both) => !both.includes(undefined));
    const measure = `${suite}_precision`;
    return ["old", "new"].map((tool, side) => ({ measure, tool, scores: pairs.map((both) => both[side] ?? 0) }));
  });
  const { rates, tests } = compareRates([...cases, ...callScores(old, next, "precision")], { seed });
  return rates.flatMap(({ measure, tool, ...before }): MeasureDelta[] => {
    if (tool !== "old" || before.value === null) return [];
    const { n, value, interval } = rates.find((rate) => rate.measure === measure && rate.tool === "new") ?? NO_RATE;
    const test = tests.find((each) => each.measure === measure);
    const moved = test?.left === "old" ? "fell" : "rose";
    const verdict = !test ? "unmeasured" : test.verdict === "left_higher" ? moved : test.verdict;
    return [{ measure, old: before, new: { n, value, interval }, verdict }];
  });
}

/** One measure of the census on both sides, or on neither. */
export function callScores(old: CountedSide, next: CountedSide, measure: "f1" | "precision" | "recall"): ToolScores[] {
  if (!old.census || !next.census) return [];
  return [...censusScores("old", old.census, measure), ...censusScores("new", next.census, measure)];
}

export function precisionText(spec: string, { measure, old, new: next, verdict }: MeasureDelta): string {
  const subject = `The ${measureLabel(measure)} of ${spec}`;
  if (verdict === "unmeasured") return `${subject} was ${percentText(old.value)}, and has no score in the new result.`;
  const range = `from ${percentText(old.value)} to ${percentText(next.value)}`;
  return verdict === "no_detectable_difference"
    ? `${subject} went ${range}, which the paired test cannot tell from chance.`
    : `${subject} ${verdict} ${range}.`;
}

export function precisionCheck(spec: string, delta: MeasureDelta): Check {
  const outcome = delta.verdict === "fell" ? "fail" : delta.verdict === "unmeasured" ? "unmeasured" : "pass";
  return { name: `answers: ${measureLabel(delta.measure)}`, outcome, because: precisionText(spec, delta) };
}
