import type { PairedTest, Rate, RateComparison } from "@plumbline/results";
import { paragraph, table } from "../../blocks.js";
import type { Block, Cell } from "../../document.js";
import { count, type Format, orUnmeasured, pValue, wholePercent, withInterval } from "../../format.js";

/** `62% [55%, 68%]`. A rate is never rounded to 0% or 100% unless it is that. */
export function rateText(rate: Rate | null | undefined): string {
  return withInterval(wholePercent, rate?.value, rate?.interval);
}

/** The paired tests as a table, and a line on the method. Nothing when there was no pair. `label` names a measure. */
export function pairedTestBlocks(
  comparison: RateComparison,
  label: (measure: string) => string,
  isShown: (test: PairedTest) => boolean = () => true,
): Block[] {
  const rows = comparison.tests
    .filter(isShown)
    .map((test) => [
      label(test.measure),
      `${test.left} vs ${test.right}`,
      count(test.n),
      withInterval(points, test.difference, shownInterval(test)),
      pValue(test.p_adjusted),
      finding(test),
    ]);
  return [table(["Measure", "Pair", "Cases", "Lead, points", "p", "Finding"], rows), testMethod(comparison)];
}

export function testMethod({ tests, seed, alpha, simultaneous }: RateComparison): Block {
  const family = tests.length === 1 ? "" : ", with p corrected for the number of comparisons (Holm)";
  const intervals = simultaneous
    ? "The intervals are corrected too."
    : "Each interval is 95% for its own pair, uncorrected.";
  const method = `Paired permutation tests (seed ${seed})${family}; a difference counts below ${alpha}. ${intervals}`;
  return paragraph(tests.length > 0 ? method : "");
}

export const points: Format = orUnmeasured((value) => `${value > 0 ? "+" : ""}${(value * 100).toFixed(1)}`);

/** An older result's interval is uncorrected, and can exclude zero where its test found nothing. It is then left out. */
export function shownInterval({ verdict, interval }: PairedTest): PairedTest["interval"] {
  return verdict === "no_detectable_difference" && (interval?.low ?? 0) > 0 ? null : interval;
}

function finding({ verdict, left }: PairedTest): Cell {
  return verdict === "left_higher" ? { text: `${left} is ahead`, tone: "good" } : "no detectable difference";
}
