import { counted, type SearchResult, type SearchSummary, toolLabel } from "@plumbline/results";
import { chart, details, facts, heading, table } from "../../blocks.js";
import type { Block, Cell, View } from "../../document.js";
import { bytes, count, environmentFacts, milliseconds, UNMEASURED, wholePercent, withInterval } from "../../format.js";
import { pairedTestBlocks } from "../comparison/rates.js";

const RATES = { hit_at_1: "Hit@1", hit_at_3: "Hit@3", hit_at_5: "Hit@5", success_rate: "Success" } as const;
type RateName = keyof typeof RATES;

export function searchView(result: SearchResult): View {
  const { summary, categories, comparison, methodology } = result;
  const bars = categories.flatMap(({ category, case_count, engines }) =>
    engines.filter(answeredAny).map(({ engine_name, hit_at_1 }) => ({
      group: `${category} (${case_count})`,
      series: engine_name,
      value: hit_at_1,
    })),
  );
  const byCategory = categories.flatMap(({ category, case_count, engines }): Block[] => [
    heading(`${category}: ${counted(case_count, "case")}`),
    hitTable(engines, result),
  ]);
  const tests = pairedTestBlocks(comparison, (measure) => RATES[measure as RateName] ?? measure);
  return {
    title: `Search engines on ${result.root}`,
    blocks: [
      hitTable(summary, result),
      chart("Hit@1 by category", { type: "bars", axis: "Hit@1", rate: true, bars }),
      heading("Cost of a query"),
      costTable(result),
      ...(methodology.by_category ? byCategory : [details("By category", byCategory)]),
      heading("Cases"),
      details("Paired tests", tests),
      ...result.engines.map(({ engine_name }, engine) => casesOf(result, engine_name, engine)),
      heading("Method"),
      method(result),
      environmentFacts(result.environment),
    ],
  };
}

function answeredAny({ execution_errors, cases }: SearchSummary): boolean {
  return execution_errors < cases;
}

function hitTable(summaries: SearchSummary[], { engines }: SearchResult): Block {
  const rate = (entry: SearchSummary, name: RateName): Cell => ({
    text: !answeredAny(entry) ? UNMEASURED : withInterval(wholePercent, entry[name], entry.intervals[name]),
    link: `cases-${entry.engine_name}`,
  });
  return table(
    ["Engine", ...Object.values(RATES), "Cases", "Misses", "Errors"],
    summaries.map((entry, engine) => [
      toolLabel(entry.engine_name, engines[engine]?.verified),
      ...(Object.keys(RATES) as RateName[]).map((name) => rate(entry, name)),
      count(entry.cases),
      count(entry.failed_cases),
      { text: count(entry.execution_errors), tone: entry.execution_errors > 0 ? "bad" : "neutral" },
    ]),
  );
}

function costTable({ summary, engines }: SearchResult): Block {
  return table(
    ["Engine", "Order", "Files", "Noise", "Path tokens", "Mean", "p50", "p95", "Set-up"],
    summary.map((entry, engine) => [
      entry.engine_name,
      entry.ordering ?? UNMEASURED,
      count(entry.avg_results),
      withInterval(wholePercent, entry.avg_noise_ratio, entry.intervals.avg_noise_ratio),
      count(entry.avg_estimated_path_tokens),
      ...[entry.avg_time_ms, entry.p50_time_ms, entry.p95_time_ms, engines[engine]?.setup_ms].map(milliseconds),
    ]),
  );
}

function casesOf({ cases, results }: SearchResult, name: string, engine: number): Block {
  const rows = cases.flatMap(({ category, query, expect_any }, index): Cell[][] => {
    const row = results[index]?.[engine];
    if (!row) return [];
    const outcome: Cell = row.found
      ? { text: `rank ${row.rank}`, tone: "good" }
      : { text: row.error === null ? "miss" : "error", tone: "bad" };
    return [[outcome, category, query, expect_any.join(", "), row.error ?? row.paths.join(", ")]];
  });
  const columns = ["Outcome", "Category", "Query", "Expected", "Returned"];
  return details(`${name}: every case`, [table(columns, rows)], `cases-${name}`);
}

function method({ methodology, engines, commit, corpus_preparation_ms }: SearchResult): Block {
  const { case_file, split, seed, files, content_files, grep_max_bytes, limit, runs, warmup } = methodology;
  return facts(
    ["Commit", commit ?? "none"],
    ["Cases", case_file ?? `mined with seed ${seed}, ${split} set`],
    ["File set", `${count(files)} files; the content of ${count(content_files)}, up to ${bytes(grep_max_bytes)} each`],
    ["Preparing it", milliseconds(corpus_preparation_ms)],
    ["Each query", `at most ${limit} files; ${warmup} warm-up and ${runs} measured runs, engines in rotating order`],
    ...engines.map(({ engine_name, version, execution }): [string, string] => [
      engine_name,
      [version, execution ?? "could not be set up"].filter(Boolean).join("; "),
    ]),
  );
}
