import type { TimingCell, TimingMetric, TimingRun, TimingSummary } from "@plumbline/results";
import { chart, details, facts, heading, table } from "../../blocks.js";
import type { Block } from "../../document.js";
import {
  bytes,
  count,
  type Format,
  kibibytes,
  milliseconds,
  pValue,
  ratio,
  UNMEASURED,
  withInterval,
} from "../../format.js";
import { ARMS, type ShownCell } from "./cells.js";

type Column = [label: string, format: Format, read: (run: TimingRun) => number | null | undefined];

const METRICS: Record<TimingMetric, Column> = {
  wall_ms: ["Cold index", milliseconds, (run) => run.wall_ms],
  warm_index_ms: ["Warm index", milliseconds, (run) => run.steps?.warm_index?.wall_ms],
  sync_ms: ["Sync", milliseconds, (run) => run.steps?.sync?.wall_ms],
  cold_query_ms: ["Cold query", milliseconds, (run) => run.steps?.cold_query?.wall_ms],
  warm_query_ms: ["Warm query", milliseconds, (run) => run.steps?.warm_query?.wall_ms],
  explore_ms: ["Explore", milliseconds, (run) => run.steps?.explore?.wall_ms],
  peak_rss_kb: ["Peak memory", kibibytes, (run) => run.peak_rss_kb],
  database_bytes: ["Database", bytes, (run) => run.database_bytes],
};

/** The metrics behind the budget terms, and how to plot them: a unit, and what to divide by. */
const CHARTED: [TimingMetric, string, number][] = [
  ["wall_ms", "ms", 1],
  ["sync_ms", "ms", 1],
  ["explore_ms", "ms", 1],
  ["peak_rss_kb", "MiB", 1024],
];

/** One cell's summaries, samples and runs. An A/B's few summaries are in the overview already, so they are folded. */
export function cellBlocks({ corpus, cell, name, id }: ShownCell, pipeline: boolean): Block[] {
  const metrics = (Object.keys(METRICS) as TimingMetric[]).filter((metric) => cell.baseline[metric] !== undefined);
  const summaries = summaryTable(cell, metrics);
  const { query, query_source, sync_file } = corpus.workload ?? {};
  const workload: Block = facts(
    ["Query", query ? `${query} (from the ${query_source === "option" ? "command line" : query_source})` : "none"],
    ["Edited file", sync_file ?? "none"],
  );
  return [
    heading(name),
    ...(pipeline ? [summaries, ...parseOnly(cell), workload] : []),
    ...charts(cell),
    details(`Every run of ${name}`, [...(pipeline ? [] : [summaries]), runTable(cell, metrics)], id),
  ];
}

function summaryTable(cell: TimingCell, metrics: TimingMetric[]): Block {
  const rows = metrics.map((metric) => {
    const [label, format] = METRICS[metric];
    return [
      label,
      ...ARMS.flatMap((arm) => spread(format, cell[arm][metric])),
      withInterval(ratio, cell.ratio[metric], cell.interval[metric]),
      pValue(cell.p_value[metric]),
    ];
  });
  const columns = ["Metric", "Baseline p50 ± MAD", "p99", "Candidate p50 ± MAD", "p99", "Ratio [interval]", "p"];
  return table(columns, rows);
}

function parseOnly(cell: TimingCell): Block[] {
  if (!ARMS.some((arm) => cell[arm].parse_only_ms)) return [];
  const rows = ARMS.map((arm) => [arm, ...spread(milliseconds, cell[arm].parse_only_ms)]);
  return [table(["Parse only (not compared)", "p50 ± MAD", "p99"], rows)];
}

function spread(format: Format, summary: TimingSummary | null | undefined): [string, string] {
  return summary ? [`${format(summary.p50)} ± ${format(summary.mad)}`, format(summary.p99)] : [UNMEASURED, UNMEASURED];
}

function charts(cell: TimingCell): Block[] {
  return CHARTED.flatMap(([metric, unit, divisor]): Block[] => {
    const rows = ARMS.flatMap((arm) => {
      const values = cell[arm][metric]?.values.map((value) => value / divisor);
      return values ? [{ label: arm, values }] : [];
    });
    return rows.length > 0 ? [chart(METRICS[metric][0], { type: "samples", unit, rows })] : [];
  });
}

function runTable(cell: TimingCell, metrics: TimingMetric[]): Block {
  const columns: Column[] = [
    ...metrics.map((metric) => METRICS[metric]),
    ["Own process's peak", kibibytes, (run) => run.own_peak_rss_kb],
    ["Index CPU time", milliseconds, (run) => run.cpu_ms],
  ];
  const rows = ARMS.flatMap((arm) =>
    cell[arm].runs.map((run) => [
      arm,
      run.warmup ? `${run.run} (warm-up)` : count(run.run),
      ...columns.map(([, format, read]) => format(read(run))),
    ]),
  );
  return table(["Arm", "Run", ...columns.map(([label]) => label)], rows);
}
