import { type ComparisonTally, causeText, type Job, partsOf, type SuiteSummary, summaryOf } from "@plumbline/results";
import { paragraph, table } from "../../blocks.js";
import type { Block } from "../../document.js";
import { count } from "../../format.js";
import { tableOfMeasures } from "../../tidy.js";
import { chartBlocks } from "./charts.js";
import { cutLabel, type ShownTool } from "./labels.js";
import { rateText } from "./rates.js";

/** What is shown of one job: its chart, the tables that every report has, and the rest. */
export interface Figures {
  chart: Block[];
  main: Block[];
  more: Block[];
}

interface Entry {
  label: string;
  summary: SuiteSummary;
}

export function suiteFigures(tools: ShownTool[], job: Job): Figures {
  const entries = tools.flatMap((tool): Entry[] => {
    const summary = summaryOf(tool, job.name);
    return summary && summary.state !== "unsupported"
      ? [{ label: cutLabel(tool.label, summary.cut_short), summary }]
      : [];
  });
  const measured = entries.filter(({ summary }) => summary.state === "measured");
  const [first = [], second = [], ...breakdowns] = Object.keys(job.facets).map((facet) =>
    breakdown(job, facet, measured),
  );
  const causes = entries.flatMap(({ label, summary }) =>
    Object.entries(summary.causes ?? {}).map(([cause, cases]) => [label, causeText(cause), count(cases)]),
  );
  const points = measured.map(({ label, summary }) => ({ label, rate: summary.rates[job.deciding] }));
  return {
    chart: chartBlocks(job.measures[job.deciding]?.label ?? "", points),
    main: [scoreTable(job, entries, false), paragraph(entries.length > 0 ? job.legend : ""), ...first, ...second],
    more: [
      ...breakdowns.flat(),
      table(["Tool", "Why it lost points", "Cases"], causes),
      scoreTable(job, measured, true),
    ],
  };
}

function scoreTable({ measures }: Job, entries: Entry[], isMinor: boolean): Block {
  const columns = Object.entries(measures).filter(
    ([key, { minor = false }]) => minor === isMinor && entries.some(({ summary }) => summary.rates[key]?.n),
  );
  const counts = (text: string): string[] => (isMinor ? [] : [text]);
  const rows = entries.map(({ label, summary }) => [
    label,
    ...columns.map(([key]) => rateText(summary.rates[key])),
    ...counts(countsText(summary)),
  ]);
  return tableOfMeasures(
    ["Tool", ...columns.map(([, { label }]) => label), ...counts("Cases")],
    columns.length > 0 || !isMinor ? rows : [],
  );
}

/** `18 asked: 15 answered, 2 not found, 1 failed` */
function countsText(tally: ComparisonTally): string {
  const endings = (["answered", "not_found", "ambiguous", "failed", "unsupported"] as const).filter(
    (key) => tally[key] > 0,
  );
  const parts = endings.map((key) => `${tally[key] === tally.n ? "all" : count(tally[key])} ${key.replace("_", " ")}`);
  return `${count(tally.n)} asked: ${parts.join(", ")}${tally.state === "degraded" ? ", but degraded" : ""}`;
}

/** The first of the job's measures that the parts of a facet have, in each part. One part says nothing new. */
function breakdown({ measures, facets }: Job, facet: string, entries: Entry[]): Block[] {
  const parts = Object.entries(partsOf(entries[0]?.summary, facet));
  const key = Object.keys(measures).find((each) => parts[0]?.[1].rates[each]);
  if (parts.length < 2 || key === undefined) return [];
  const rows = parts.map(([name, { rates }]) => [
    `${name} (${count(rates[key]?.n)})`,
    ...entries.map(({ summary }) => rateText(partsOf(summary, facet)[name]?.rates[key])),
  ]);
  return [table([`${measures[key]?.label} by ${facets[facet]}`, ...entries.map(({ label }) => label)], rows)];
}
