import { type ComparedTool, type ComparisonRow, type SuiteDelta, summaryOf } from "@plumbline/results";
import { rowsIn } from "../scoring/score-tool.js";
import { suiteNamed } from "../suites/index.js";

/** Null for a suite that did not run, or that neither side supports. */
export function suiteDelta(suite: string, oldTool: ComparedTool, newTool: ComparedTool): SuiteDelta | null {
  const { measure, rate, describe, judge } = suiteNamed(suite).delta;
  const [before, after] = [summaryOf(oldTool, suite), summaryOf(newTool, suite)];
  const [oldRate, newRate] = [before?.rates[rate], after?.rates[rate]];
  if (!before || !after || !oldRate || !newRate) return null;
  if (before.state === "unsupported" && after.state === "unsupported") return null;
  const measured = before.state === "measured" && after.state === "measured";
  const pairs = measured ? pairRows(suite, oldTool, newTool) : [];
  const words = (row: ComparisonRow): string => (row.status === "answered" ? describe(row) : row.status);
  const unmeasured = { verdict: "unmeasured", reason: `it was ${before.state} and is now ${after.state}` } as const;
  return {
    suite,
    measure,
    old: oldRate,
    new: newRate,
    ...(measured ? judge(pairs) : unmeasured),
    moved: pairs
      .map(([old, next]) => ({ case: old.case, question: wordsOf(old.question), old: words(old), new: words(next) }))
      .filter((each) => each.old !== each.new),
    cut_short: [before.cut_short ?? false, after.cut_short ?? false],
    failed: [before.failed, after.failed],
    unsupported: [before.unsupported, after.unsupported],
  };
}

/** By case, since two runs may list the same cases in another order. */
export function pairRows(suite: string, old: ComparedTool, next: ComparedTool): [ComparisonRow, ComparisonRow][] {
  const later = new Map(rowsIn(next, suite).map((row) => [row.case, row]));
  return rowsIn(old, suite).map((row) => {
    const match = later.get(row.case);
    if (!match) throw new Error(`The new result has no row for ${wordsOf(row.question)}. Run it again.`);
    return [row, match];
  });
}

function wordsOf({ symbol, text, base, from, to, kind }: ComparisonRow["question"]): string {
  return String(symbol ?? text ?? base ?? (from === undefined ? kind : `${from} → ${to}`));
}
