import type { PairedTest, Rate, RateComparison } from "@plumbline/results";
import type { Block, Cell } from "../../document.js";
import { count, pValue, UNMEASURED, withInterval } from "../../format.js";

/** `62% [55%, 68%]`. A rate is never rounded to 0% or 100% unless it is that. */
export function rateText(rate: Rate | null | undefined): string {
  return withInterval(wholePercent, rate?.value, rate?.interval);
}

export function wholePercent(value: number | null | undefined): string {
  if (value === null || value === undefined) return UNMEASURED;
  const rounded = Math.round(value * 100);
  return `${value > 0 && value < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/** The paired tests as a table, and a line on the method. Nothing when there was no pair. `label` names a measure. */
export function pairedTestBlocks(
  { tests, seed, alpha, simultaneous }: RateComparison,
  label: (measure: string) => string = (measure) => measure,
): Block[] {
  if (tests.length === 0) return [];
  const family = tests.length === 1 ? "" : ", with p corrected for the number of comparisons (Holm)";
  return [
    {
      type: "table",
      columns: ["Measure", "Pair", "Cases", "Lead, points", "p", "Finding"],
      rows: tests.map((test) => [
        label(test.measure),
        `${test.left} vs ${test.right}`,
        count(test.n),
        withInterval(points, test.difference, shownInterval(test)),
        pValue(test.p_adjusted),
        finding(test),
      ]),
    },
    {
      type: "paragraph",
      text:
        `Paired permutation tests (seed ${seed})${family}; a difference counts below ${alpha}. ` +
        (simultaneous ? "The intervals are corrected too." : "Each interval is 95% for its own pair, uncorrected."),
    },
  ];
}

export function points(value: number | null | undefined): string {
  return value === null || value === undefined ? UNMEASURED : `${value > 0 ? "+" : ""}${(value * 100).toFixed(1)}`;
}

/** An older result's interval is uncorrected, and can exclude zero where its test found nothing. It is then left out. */
export function shownInterval({ verdict, interval }: PairedTest): PairedTest["interval"] {
  return verdict === "no_detectable_difference" && (interval?.low ?? 0) > 0 ? null : interval;
}

function finding({ verdict, left }: PairedTest): Cell {
  return verdict === "left_higher" ? { text: `${left} is ahead`, tone: "good" } : "no detectable difference";
}
