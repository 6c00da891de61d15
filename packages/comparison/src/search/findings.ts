import {
  type Caveat,
  type Conclusion,
  caveatIf,
  type SearchEngineInfo,
  type SearchRow,
  type SearchSummary,
} from "@plumbline/results";
import { standingOn } from "@plumbline/retrieval-scoring";
import { column, type SearchScores } from "./score.js";

/** The protocol's marks for a ranked engine. */
const MAX_NOISE = 0.3;
const LEAST_SYMBOL_HIT_AT_1 = 0.8;

type Figure = (entry: SearchSummary) => string;

const percent = (rate: number): string => `${Number((rate * 100).toFixed(1))}%`;

export function concludeSearch({ comparison, summary, results }: SearchScores): Conclusion {
  const standing = standingOn(comparison, "hit_at_1");
  const broken = namesOf(summary.filter(({ execution_errors }) => execution_errors > 0));
  if (!standing) return { tone: "bad", text: "No engine could answer a query." };
  const { leader, value, behind, level } = standing;
  const clauses = [
    value === 0
      ? `No engine puts a right file first on any of ${results.length} queries`
      : `${leader} puts a right file first on ${percent(value)} of ${results.length} queries`,
    behind.length > 0 && `ahead of ${behind.join(", ")}`,
    value > 0 && level.length > 0 && `no detectable difference from ${level.join(", ")}`,
    broken.length > 0 && `${broken.join(", ")} had errors`,
  ];
  const tone = broken.length > 0 ? "bad" : level.length > 0 ? "unclear" : behind.length > 0 ? "good" : "neutral";
  return { tone, text: `${clauses.filter(Boolean).join("; ")}.` };
}

export function searchCaveats(engines: SearchEngineInfo[], scores: SearchScores): Caveat[] {
  const caveats = engines.flatMap((engine, at) => faultsOf(engine, column(scores.results, at)));
  const alphabetical = namesOf(engines.filter(({ ordering }) => ordering === "alphabetical"));
  if (alphabetical.length > 0) {
    const message = `Hit@k is a position in an alphabetical list, not a rank, for ${alphabetical.join(", ")}.`;
    caveats.push({ code: "alphabetical_order", message });
  }
  const inProcess = namesOf(engines.filter(({ execution }) => execution?.startsWith("in-process")));
  if (inProcess.length > 0 && inProcess.length < engines.length) {
    const message = `The times of ${inProcess.join(", ")} hold no process start for the ranked search; those of the other engines do.`;
    caveats.push({ code: "in_process_timing", message });
  }
  return [...caveats, ...toInvestigate(scores)];
}

function namesOf(engines: { engine_name: string }[]): string[] {
  return engines.map(({ engine_name }) => engine_name);
}

function faultsOf({ engine_name, verified }: SearchEngineInfo, rows: SearchRow[]): Caveat[] {
  const caveats: Caveat[] = [];
  const add = (code: string, message: string): unknown => caveats.push({ code, message: `${engine_name} ${message}` });
  const outside = rows.flatMap(({ outside_path }) => outside_path ?? []);
  if (outside.length > 0) {
    const where = `on ${outside.length} cases, such as ${outside[0]}`;
    add("paths_outside_file_set", `gave paths that are not in the file set ${where}. They were dropped.`);
  }
  const errors = rows.flatMap(({ error }) => error ?? []);
  if (errors.length > 0)
    add("engine_errors", `failed on ${errors.length} of ${rows.length} cases. The first error: ${errors[0]}`);
  if (!verified) add("unverified_adapter", "is unverified: its adapter has not been run against the pinned tool.");
  const unstable = rows.filter((row) => row.unstable).length;
  if (unstable > 0)
    add("unstable_answers", `changed its answer between repeats of ${unstable} queries. The first is scored.`);
  return caveats;
}

/** The protocol's "when to investigate" checks. Only the first applies to an engine that does not rank. */
function toInvestigate({ summary, categories }: SearchScores): Caveat[] {
  const ran = (entry: SearchSummary): boolean => entry.execution_errors < entry.cases;
  const ranked = (entry: SearchSummary): boolean => ran(entry) && entry.ordering === "ranked";
  const inCategory = (name: string): SearchSummary[] =>
    categories.find(({ category }) => category.toLowerCase() === name)?.engines ?? [];
  const check = (code: string, entries: SearchSummary[], figure: Figure, text: string): Caveat[] => {
    const figures = entries.map((entry) => `${entry.engine_name} ${figure(entry)}`);
    return caveatIf(entries.length > 0, code, `${text}: ${figures.join(", ")}.`);
  };
  const hitAt1 = ({ hit_at_1 }: SearchSummary): string => percent(hit_at_1);
  const scans = summary.filter((entry) => ran(entry) && entry.ordering === "alphabetical");
  const slowestScan = scans.length === 0 ? Infinity : Math.max(...scans.map(({ p50_time_ms }) => p50_time_ms ?? 0));
  return [
    ...check(
      "exact_file_missed",
      inCategory("exact-file").filter((entry) => ran(entry) && entry.hit_at_1 < 1),
      hitAt1,
      "Hit@1 on exact file names is below 100%, which in a ranked engine points to a bug",
    ),
    ...check(
      "slower_than_scan",
      summary.filter((entry) => ranked(entry) && (entry.p50_time_ms ?? 0) > slowestScan),
      ({ p50_time_ms }) => `${p50_time_ms?.toFixed(1)} ms`,
      "Slower at the median than searching with no index; check index size, I/O and start-up",
    ),
    ...check(
      "high_noise",
      summary.filter((entry) => ranked(entry) && (entry.avg_noise_ratio ?? 0) >= MAX_NOISE),
      ({ avg_noise_ratio }) => percent(avg_noise_ratio ?? 0),
      `Noise is ${percent(MAX_NOISE)} or more; check the engine's score threshold, and that each case lists every acceptable file`,
    ),
    ...check(
      "weak_symbol_lookup",
      inCategory("symbol-lookup").filter((entry) => ranked(entry) && entry.hit_at_1 <= LEAST_SYMBOL_HIT_AT_1),
      hitAt1,
      `Hit@1 on symbol lookups is ${percent(LEAST_SYMBOL_HIT_AT_1)} or less; check that symbols are extracted for this language`,
    ),
  ];
}
