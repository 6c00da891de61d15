import type { JudgedDiff, JudgedTotal } from "@plumbline/results";
import { table } from "../../blocks.js";
import type { Block, Cell } from "../../document.js";
import { count, percent, UNMEASURED } from "../../format.js";

/** One measure of two builds. `n` is how many things it was taken over. */
export interface Score {
  measure: string;
  before: { value: number | null; n: number };
  after: Score["before"];
}

/** The precision and recall of calls, and of each other kind of edge if it changed. */
export function edgeScores(judged: JudgedDiff | null | undefined, where: string = ""): Score[] {
  const shown = (judged?.totals ?? [])
    .filter(
      ({ kind, before, after }) => kind === "calls" || before.right !== after.right || before.wrong !== after.wrong,
    )
    .sort((a, b) => Number(b.kind === "calls") - Number(a.kind === "calls"));
  return shown.flatMap(({ kind, before, after }) => {
    const score = (measure: string, other: "wrong" | "missing"): Score => {
      const share = (verdicts: JudgedTotal["before"]): Score["before"] => {
        const n = verdicts.right + verdicts[other];
        return { value: n === 0 ? null : verdicts.right / n, n };
      };
      return { measure: `${measure} of ${kind}${where}`, before: share(before), after: share(after) };
    };
    return [score("precision", "wrong"), ...(kind === "guesses" ? [] : [score("recall", "missing")])];
  });
}

export function scoreTable(scores: Score[], sides: [before: string, after: string]): Block {
  const shown = ({ value, n }: Score["before"]): string =>
    value === null ? UNMEASURED : `${percent(value)} of ${count(n)}`;
  const rows = scores.map(({ measure, before, after }): Cell[] => {
    const points = before.value === null || after.value === null ? null : 100 * (after.value - before.value);
    const change: Cell = points
      ? {
          text: `${points > 0 ? "+" : "−"}${Math.abs(points) < 0.05 ? Math.abs(points).toPrecision(1) : Math.abs(points).toFixed(1)} points`,
          tone: points > 0 ? "good" : "bad",
        }
      : "-";
    return [measure, shown(before), shown(after), change];
  });
  return table(["Measure", ...sides, "Change"], rows);
}
