import type { AgentActivity, AgentComparison, AgentMetric, AgentMetricComparison } from "@plumbline/results";
import { groupBy } from "@plumbline/safe-files";
import {
  type Interval,
  mannWhitney,
  mean,
  median,
  pairedMeanInterval,
  pairedMedianInterval,
  pairedPermutationTest,
  pairsNeeded,
  ratioOfSumsInterval,
  sum,
} from "@plumbline/stats";

const METRICS = [
  "file_reads",
  "tool_calls",
  "time_ms",
  "input_tokens",
  "output_tokens",
  "cost_usd",
  "correctness",
] as const;
const SIGNIFICANCE = 0.05;

export type Measures = Record<AgentMetric, number | null>;
type Names = Pick<AgentComparison, "baseline" | "candidate">;

export interface Pair {
  task: string;
  baseline: Measures;
  candidate: Measures;
}

export function measuresOf(activity: AgentActivity | null): Measures {
  return {
    file_reads: activity?.file_reads ?? null,
    tool_calls: activity?.tool_calls ?? null,
    time_ms: activity?.duration_ms ?? null,
    input_tokens: activity?.input_tokens ?? null,
    output_tokens: activity?.output_tokens ?? null,
    cost_usd: activity?.cost_usd ?? null,
    correctness: null,
  };
}

/** Repeats of one task are not independent, so they are averaged and the task is the unit of every estimate. */
export function comparePairs(names: Names, pairs: Pair[]): AgentComparison {
  const tasks = new Set(pairs.map(({ task }) => task)).size;
  return { ...names, tasks, pairs: pairs.length, metrics: METRICS.map((metric) => comparePaired(metric, pairs)) };
}

/** For runs that cannot be paired. The test is Mann-Whitney's, and there are no intervals. */
export function compareSets(names: Names, baseline: Measures[], candidate: Measures[]): AgentComparison {
  const metrics = METRICS.map((metric): AgentMetricComparison => {
    const before = baseline.flatMap((measures) => measures[metric] ?? []);
    const after = candidate.flatMap((measures) => measures[metric] ?? []);
    const described = describe(metric, before, after);
    if (before.length === 0 || after.length === 0) return described;
    const { p } = mannWhitney(before, after);
    const [byMean, byMedian] = [mean(after) - mean(before), median(after) - median(before)];
    return {
      ...described,
      mean_difference: byMean,
      median_difference: byMedian,
      ratio: mean(before) > 0 ? mean(after) / mean(before) : null,
      p,
      verdict: verdictOf(p, byMean * byMedian > 0 ? byMean : 0),
    };
  });
  return { ...names, tasks: null, pairs: null, metrics };
}

function comparePaired(metric: AgentMetric, pairs: Pair[]): AgentMetricComparison {
  const measured = pairs.flatMap(({ task, baseline, candidate }) => {
    const [before, after] = [baseline[metric], candidate[metric]];
    return before === null || after === null ? [] : [{ task, before, after }];
  });
  const tasks = [...groupBy(measured, ({ task }) => task).values()].map((repeats) => ({
    before: repeats.map(({ before }) => before),
    after: repeats.map(({ after }) => after),
  }));
  const runsBefore = tasks.flatMap(({ before }) => before);
  const runsAfter = tasks.flatMap(({ after }) => after);
  const described = describe(metric, runsBefore, runsAfter);
  if (tasks.length === 0) return described;

  const before = tasks.map((task) => mean(task.before));
  const after = tasks.map((task) => mean(task.after));
  const differences = tasks.map((task) => mean(task.after) - mean(task.before));
  const interval = pairedMeanInterval(before, after, metric === "correctness" ? { bound: 1 } : {});
  const p = pairedPermutationTest(before, after);
  const totals = (side: "before" | "after"): number[] => tasks.map((task) => sum(task[side]));
  // The jackknife needs a handful of tasks to mean anything.
  const ratios = tasks.length < pairsNeeded() ? null : ratioOfSumsInterval(totals("after"), totals("before"));
  // One costly task widens the interval of the mean far more than that of the ratio, so either may confirm the test.
  const change = mean(differences);
  const confirmed = liesToward(interval, 0, change) || (metric !== "correctness" && liesToward(ratios, 1, change));
  return {
    ...described,
    mean_difference: change,
    mean_interval: interval,
    median_difference: median(differences),
    median_interval: pairedMedianInterval(before, after),
    ratio: sum(runsBefore) > 0 ? sum(runsAfter) / sum(runsBefore) : null,
    ratio_interval: ratios,
    p,
    verdict: verdictOf(p, confirmed ? change : 0),
  };
}

/** Whether the whole interval is on the side of `unchanged` that the sign of `change` points to. */
function liesToward(interval: Interval | null, unchanged: number, change: number): boolean {
  return interval !== null && (change < 0 ? interval.high < unchanged : interval.low > unchanged);
}

function verdictOf(p: number, change: number): AgentMetricComparison["verdict"] {
  if (p >= SIGNIFICANCE || change === 0) return "unclear";
  return change < 0 ? "lower" : "higher";
}

function describe(metric: AgentMetric, before: number[], after: number[]): AgentMetricComparison {
  const side = (values: number[]): AgentMetricComparison["baseline"] =>
    values.length === 0
      ? { n: 0, total: null, mean: null, median: null }
      : { n: values.length, total: sum(values), mean: mean(values), median: median(values) };
  return {
    metric,
    baseline: side(before),
    candidate: side(after),
    mean_difference: null,
    mean_interval: null,
    median_difference: null,
    median_interval: null,
    ratio: null,
    ratio_interval: null,
    p: null,
    verdict: "unmeasured",
  };
}
