import type { AgentComparison, AgentMetric, AgentMetricComparison } from "@plumbline/results";
import { chart, heading, paragraph, table } from "../../blocks.js";
import type { Block, Cell, Tone } from "../../document.js";
import {
  count,
  dollars,
  type Format,
  milliseconds,
  orUnmeasured,
  percent,
  pValue,
  ratio,
  withInterval,
} from "../../format.js";

const tokens: Format = orUnmeasured((value) => count(Math.round(value)));

const METRICS: Record<AgentMetric, { label: string; format: Format }> = {
  file_reads: { label: "File reads", format: count },
  tool_calls: { label: "Tool calls", format: count },
  time_ms: { label: "Time", format: milliseconds },
  input_tokens: { label: "Input tokens", format: tokens },
  output_tokens: { label: "Output tokens", format: tokens },
  cost_usd: { label: "Cost", format: dollars },
  correctness: { label: "Correctness", format: percent },
};

/** Totals and medians side by side, then the differences. `link` opens the runs behind a figure. */
export function comparisonBlocks(comparison: AgentComparison, link: string): Block[] {
  const { baseline, candidate, tasks, pairs } = comparison;
  const metrics = comparison.metrics.filter(({ verdict }) => verdict !== "unmeasured");
  const over = pairs === null ? "not paired" : `pairs: ${pairs}, tasks: ${tasks}`;
  const title = heading(`"${candidate}" against "${baseline}" (${over})`);
  if (metrics.length === 0) return [title, paragraph("There are no runs to compare.")];
  const ofBoth = (label: string): string[] => [`${label}, ${baseline}`, `${label}, ${candidate}`];
  const columns = ["Measure", ...ofBoth(pairs === null ? "Mean" : "Total"), "Ratio [95%]", ...ofBoth("Median")];
  const levels = metrics.map((metric) => levelsRow(metric, pairs !== null, link));
  return [
    title,
    ...ratioChart(metrics, `${candidate} ÷ ${baseline}`),
    table(columns, levels),
    differenceTable(metrics),
  ];
}

function levelsRow(compared: AgentMetricComparison, paired: boolean, link: string): Cell[] {
  const { metric, baseline, candidate } = compared;
  const { label, format } = METRICS[metric];
  // A total of scores means nothing to a reader.
  const isScore = metric === "correctness";
  const level = paired && !isScore ? "total" : "mean";
  return [
    { text: paired && isScore ? `${label} (mean)` : label, link },
    format(baseline[level]),
    format(candidate[level]),
    withInterval(ratio, compared.ratio, compared.ratio_interval),
    format(baseline.median),
    format(candidate.median),
  ];
}

export function differenceTable(metrics: AgentMetricComparison[]): Block {
  return table(["Difference per run", "Mean [95%]", "Median [95%]", "p", "Verdict"], metrics.map(differenceRow));
}

function differenceRow(compared: AgentMetricComparison): Cell[] {
  const { label, format } = METRICS[compared.metric];
  return [
    label,
    withInterval(format, compared.mean_difference, compared.mean_interval),
    withInterval(format, compared.median_difference, compared.median_interval),
    pValue(compared.p),
    { text: compared.verdict === "unclear" ? "not clear" : compared.verdict, tone: toneOf(compared) },
  ];
}

function toneOf({ metric, verdict }: AgentMetricComparison): Tone {
  if (verdict !== "lower" && verdict !== "higher") return "neutral";
  return (verdict === "higher") === (metric === "correctness") ? "good" : "bad";
}

function ratioChart(metrics: AgentMetricComparison[], axis: string): Block[] {
  const rows = metrics.flatMap((compared) => {
    const { metric, ratio: value, ratio_interval: interval } = compared;
    return value === null ? [] : [{ label: METRICS[metric].label, value, interval, tone: toneOf(compared) }];
  });
  if (rows.length === 0) return [];
  return [chart("Ratios, with 95% intervals", { type: "intervals", axis, reference: 1, rows })];
}
