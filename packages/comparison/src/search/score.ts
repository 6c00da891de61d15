import type {
  Rate,
  RateComparison,
  SearchCase,
  SearchEngineInfo,
  SearchResult,
  SearchRow,
  SearchSummary,
} from "@plumbline/results";
import { compareRates, rateOf } from "@plumbline/retrieval-scoring";
import { append } from "@plumbline/safe-files";
import { mean, median, percentile } from "@plumbline/stats";
import type { Sample } from "./measure.js";

const BYTES_PER_TOKEN = 4;

export type SearchScores = Pick<SearchResult, "results" | "summary" | "categories" | "misses" | "comparison">;

/** `samples` holds each case's, by engine. */
export function scoreSearch(
  cases: SearchCase[],
  engines: SearchEngineInfo[],
  samples: Sample[][][],
  seed: number,
): SearchScores {
  const results = cases.map((entry, index) =>
    engines.map((engine, at) => scoreRow(entry, engine, samples[index]?.[at] ?? [])),
  );
  const summaries = (rows: SearchRow[][]): SearchSummary[] =>
    engines.map((engine, at) => summarize(engine, column(rows, at)));
  const byCategory = new Map<string, SearchRow[][]>();
  for (const [index, { category }] of cases.entries()) append(byCategory, category, results[index] ?? []);
  return {
    results,
    summary: summaries(results),
    categories: [...byCategory].map(([category, rows]) => ({
      category,
      case_count: rows.length,
      engines: summaries(rows),
    })),
    misses: cases.flatMap(({ query, expect_any }, index) =>
      (results[index] ?? [])
        .filter(isMiss)
        .map((row) => ({ query, engine: row.engine_name, expected: expect_any.join(", ") })),
    ),
    comparison: compare(engines, results, seed),
  };
}

function scoreRow(
  { expect_any }: SearchCase,
  { engine_name, ordering, execution }: SearchEngineInfo,
  samples: Sample[],
): SearchRow {
  const error = samples.find((sample) => "error" in sample)?.error ?? null;
  const measured = error === null ? samples.filter((sample) => "paths" in sample).filter(({ warmup }) => !warmup) : [];
  const paths = measured[0]?.paths ?? [];
  const acceptable = paths.map((path) => expect_any.includes(path));
  const found = acceptable.includes(true);
  const rank = found ? acceptable.indexOf(true) + 1 : -1;
  const samples_ms = measured.map(({ ms }) => ms);
  const path_bytes = Buffer.byteLength(paths.join(""));
  return {
    engine_name,
    ordering,
    execution,
    found,
    rank,
    total_hits: paths.length,
    paths,
    time_ms: error === null ? median(samples_ms) : null,
    samples_ms,
    error,
    path_bytes,
    estimated_path_tokens: Math.floor(path_bytes / BYTES_PER_TOKEN),
    hit_at_1: found && rank <= 1,
    hit_at_3: found && rank <= 3,
    hit_at_5: found && rank <= 5,
    noise_ratio: error === null ? acceptable.filter((hit) => !hit).length / Math.max(paths.length, 1) : null,
    outside_path: measured[0]?.outside ?? null,
    unstable: measured.some((sample) => sample.paths.join("\0") !== paths.join("\0")),
  };
}

function summarize({ engine_name, ordering, execution }: SearchEngineInfo, rows: SearchRow[]): SearchSummary {
  const completed = rows.filter(({ error }) => error === null);
  const times = completed.flatMap(({ samples_ms }) => samples_ms);
  const ifAny = (value: () => number): number | null => (completed.length > 0 ? value() : null);
  const hits = (key: "found" | "hit_at_1" | "hit_at_3" | "hit_at_5"): Rate =>
    rateOf(rows.map((row) => Number(row[key])));
  const [success, first, third, fifth] = [hits("found"), hits("hit_at_1"), hits("hit_at_3"), hits("hit_at_5")];
  const noise = rateOf(completed.map(({ noise_ratio }) => noise_ratio ?? 0));
  return {
    engine_name,
    ordering,
    execution,
    cases: rows.length,
    success_rate: success.value ?? 0,
    failed_cases: rows.filter(isMiss).length,
    execution_errors: rows.length - completed.length,
    avg_results: ifAny(() => mean(completed.map(({ total_hits }) => total_hits))),
    avg_time_ms: ifAny(() => mean(times)),
    p50_time_ms: ifAny(() => percentile(times, 0.5)),
    p95_time_ms: ifAny(() => percentile(times, 0.95)),
    hit_at_1: first.value ?? 0,
    hit_at_3: third.value ?? 0,
    hit_at_5: fifth.value ?? 0,
    avg_estimated_path_tokens: ifAny(() => mean(completed.map(({ estimated_path_tokens }) => estimated_path_tokens))),
    avg_noise_ratio: noise.value,
    intervals: {
      success_rate: success.interval,
      hit_at_1: first.interval,
      hit_at_3: third.interval,
      hit_at_5: fifth.interval,
      avg_noise_ratio: noise.interval,
    },
  };
}

/** An engine that never ran is not compared: beating it would mean nothing. */
function compare(engines: SearchEngineInfo[], results: SearchRow[][], seed: number): RateComparison {
  const series = engines.flatMap(({ engine_name: tool }, at) => {
    const rows = column(results, at);
    if (rows.every(({ error }) => error !== null)) return [];
    return [
      { measure: "hit_at_1", tool, scores: rows.map((row) => Number(row.hit_at_1)) },
      { measure: "success_rate", tool, scores: rows.map((row) => Number(row.found)) },
    ];
  });
  return compareRates(series, { seed });
}

export function column(results: SearchRow[][], engine: number): SearchRow[] {
  return results.flatMap((rows) => rows[engine] ?? []);
}

function isMiss({ found, error }: SearchRow): boolean {
  return !found && error === null;
}
