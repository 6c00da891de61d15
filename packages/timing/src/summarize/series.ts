import { hash } from "node:crypto";
import type { TimingMetric, TimingRun, TimingSample, TimingSummary } from "@plumbline/results";
import { summarize } from "@plumbline/stats";
import stringify from "fast-json-stable-stringify";

export type Reading = (run: TimingRun) => number | null | undefined;

/** Where each metric is in a run. */
export const READINGS: Record<TimingMetric | "parse_only_ms", Reading> = {
  wall_ms: (run) => run.wall_ms,
  peak_rss_kb: (run) => run.peak_rss_kb,
  database_bytes: (run) => run.database_bytes,
  cold_query_ms: (run) => run.steps?.cold_query?.wall_ms,
  warm_query_ms: (run) => run.steps?.warm_query?.wall_ms,
  explore_ms: (run) => run.steps?.explore?.wall_ms,
  warm_index_ms: (run) => run.steps?.warm_index?.wall_ms,
  sync_ms: (run) => (missedTheEdit(run) ? null : run.steps?.sync?.wall_ms),
  parse_only_ms: (run) => run.steps?.parse_only?.wall_ms,
};

/** Null unless every run after the warm-up has the metric. */
export function summarizeMetric(runs: TimingRun[], read: Reading): TimingSummary | null {
  const values = runs.filter(({ warmup }) => !warmup).map(read);
  if (values.length === 0 || !values.every((value) => typeof value === "number")) return null;
  return { ...summarize(values), samples: values.length, values };
}

/** The edit adds a declaration. A sync that adds no node has not parsed it, and its time would flatter the tool. */
export function missedTheEdit({ nodes_hash, steps }: TimingRun): boolean {
  const after = steps?.sync?.nodes_hash;
  return after !== undefined && after === (steps?.warm_index?.nodes_hash ?? nodes_hash);
}

/** Every command of a run. */
export function samplesOf(run: TimingRun): TimingSample[] {
  return [run, ...Object.values(run.steps ?? {})];
}

export function checksumOf(runs: TimingRun[]): string {
  return hash("sha256", stringify(runs));
}

/** Whether the warm rebuild gave another graph than the cold index of the same files. */
export function rebuildDiffers({ steps, canonical_hash }: TimingRun): boolean {
  return steps?.warm_index !== undefined && steps.warm_index.canonical_hash !== canonical_hash;
}
