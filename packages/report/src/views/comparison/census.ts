import { causeText, type EdgeCounts } from "@plumbline/results";
import { paragraph, table } from "../../blocks.js";
import type { Cell } from "../../document.js";
import { count, percent } from "../../format.js";
import { chartBlocks } from "./charts.js";
import type { ShownTool } from "./labels.js";
import { rateText } from "./rates.js";
import type { Figures } from "./suite.js";

const COUNTS = ["Right edges", "Wrong edges", "Missing edges", "Unjudged edges"];

export function censusFigures(tools: Pick<ShownTool, "label" | "summary">[]): Figures {
  const all = tools.flatMap(({ label, summary: { edges } }) => (edges ? [{ label, edges }] : []));
  const scored = all.filter(({ edges }) => edges.state === "measured");
  const notes = all.flatMap(({ label, edges }) => (edges.state === "measured" ? [] : `${label} (${edges.state})`));
  const note = notes.length > 0 ? ` Not scored: ${notes.join(", ")}.` : "";
  const parts = scored.flatMap(({ label, edges }) =>
    Object.entries({ "calls, overloads merged": edges.overloads_merged, ...edges.by_language, ...edges.by_kind }).map(
      ([part, figures]) => [label, part, ...countCells(figures), percent(figures.precision), percent(figures.recall)],
    ),
  );
  const causes = scored.flatMap(({ label, edges }) =>
    Object.entries(edges.causes).flatMap(([verdict, counts]) =>
      Object.entries(counts).map(([cause, total]) => [label, verdict, causeText(cause), count(total)]),
    ),
  );
  const rows = scored.map(({ label, edges }) => [
    label,
    ...[edges.rates.f1, edges.rates.precision, edges.rates.recall].map(rateText),
    ...countCells(edges),
  ]);
  const ran = scored.flatMap(({ label, edges: { observed } }) =>
    observed ? [[label, rateText(observed.recall), count(observed.found), count(observed.calls)]] : [],
  );
  const ranLegend =
    "A call that ran is right. Those that the compiler lacks count towards precision, and their recall stands apart.";
  const points = scored.map(({ label, edges }) => ({ label, rate: edges.rates.f1 }));
  return {
    chart: chartBlocks("F1", points),
    main: [
      table(["Tool", "F1", "Precision", "Recall", ...COUNTS], rows),
      paragraph(`Each distinct pair of a caller and a callee counts once. Intervals are over files.${note}`),
      table(["Tool", "Recall of calls that only running shows", "Found", "Of"], ran),
      paragraph(ran.length > 0 ? ranLegend : ""),
    ],
    more: [
      table(["Tool", "Part", ...COUNTS, "Precision", "Recall"], parts),
      table(["Tool", "Calls", "Cause", "Count"], causes),
    ],
  };
}

function countCells({ right, wrong, missing, unjudged }: EdgeCounts): Cell[] {
  return [right, wrong, missing, unjudged].map(count);
}
