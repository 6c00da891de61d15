import type { Caveat, TimingCell, TimingRun, TimingSample } from "@plumbline/results";
import { pairsNeeded, sum } from "@plumbline/stats";
import { ARMS, type Arm } from "../arms.js";
import { isBusy } from "../busy.js";
import { WARMUP_RUNS } from "../plan.js";
import { cellsOf, emptyGraphs, type Findings, some, termsOf } from "./findings.js";
import { missedTheEdit, rebuildDiffers, samplesOf } from "./series.js";

/** A few pages can stay in memory for reasons that do not change a time. */
const TOLERATED_RESIDENT_SHARE = 0.01;
/** The machine counts CPU time in ticks of 10 ms, so a shorter watch than this says little about other work. */
const LEAST_WATCH_MS = 50;

/** Gives its message when the caveat applies. */
type Rule = (findings: Findings) => string | false;

const RULES: Record<string, Rule> = {
  partial_result: ({ shards, settings }) =>
    shards.length < settings.shard_count &&
    `This is one of ${settings.shard_count} shards. Join them with "bench merge" before reading a verdict.`,

  too_few_runs: (findings) => {
    const needed = pairsNeeded({ confidence: findings.confidence }) + WARMUP_RUNS;
    return (
      cellsOf(findings).some(({ cell }) => cell.baseline.runs.length < needed) &&
      `Too few runs: below --runs ${needed}, an interval has to assume well-behaved noise, and one measured run gives none.`
    );
  },

  empty_graph: (findings) => {
    const empty = emptyGraphs(findings);
    return (
      empty.length > 0 && `An arm's graph of ${some(empty)} has no nodes. Check that the tool reads this language.`
    );
  },

  undecided: (findings) =>
    termsOf(findings).some(({ verdict }) => verdict === "inconclusive") &&
    `An inconclusive term has its limit inside its interval. ${findings.settings.max_runs === null ? "--until-decided adds rounds." : "A higher --max-runs, or a quieter machine, may settle it."}`,

  busy_machine: (findings) => {
    const busy = cellsOf(findings).flatMap(({ name, cell }) => {
      const cores = otherCores(cell);
      const cpus = findings.shards.find(({ index }) => index === cell.shard)?.environment.logical_cpus ?? 1;
      return cores !== null && isBusy(cores, cpus) ? [`${Math.min(cores, cpus).toFixed(1)} cores during ${name}`] : [];
    });
    return busy.length > 0 && `The machine was busy: other work took ${some(busy)}. Repeat on an idle machine.`;
  },

  unmeasured_term: (findings) => {
    const terms = termsOf(findings).flatMap(({ term, verdict }) => (verdict === "unmeasured" ? [term] : []));
    return (
      terms.length > 0 &&
      `Unmeasured for one arm or both: ${some(terms)}. Such a term never passes; a limit of null in --config leaves it out.`
    );
  },

  term_switched_off: ({ settings }) => {
    const off = Object.entries(settings.budget).flatMap(([term, limit]) => (limit === null ? [term] : []));
    const skipped = off.filter((term) => settings.skipped_steps.some((step) => step === term));
    const sentence = (cause: string, terms: string[]): string[] =>
      terms.length > 0 ? [`${cause} switches off: ${terms.join(", ")}.`] : [];
    const configured = off.filter((term) => !skipped.includes(term));
    return [...sentence("The config file", configured), ...sentence("--skip", skipped)].join(" ") || false;
  },

  schema_changed: ({ corpora }) =>
    corpora.some(({ graph }) => graph.schema_equal === false) &&
    "The two arms have different schemas, so they may not be doing the same work.",

  graph_unreadable: aboutArms(
    (run) => run.canonical_hash === null,
    "no graph that can be read, so determinism and schema equality were not checked, and rows were not counted",
  ),

  sync_missed_edit: aboutArms(
    missedTheEdit,
    "a sync left the graph's nodes unchanged after an edit, so its time is not used",
  ),

  reindex_differs: aboutArms(rebuildDiffers, "a warm rebuild gave another graph than the cold index"),

  processes_left_behind: aboutArms(
    anySample(({ left_behind }) => left_behind > 0),
    "a command exited before its own processes did. They were killed, and their remaining work is in no time",
  ),

  rss_unsupported: aboutArms((run) => run.peak_rss_kb === null, "peak memory could not be measured on this system"),

  rss_polled: ({ shards }) =>
    shards.some(({ environment }) => environment.rss_collector.endsWith("-poll")) &&
    "Memory was polled, which can miss a short peak.",

  cache_per_file: (findings) =>
    runsOf(findings).some(anySample(({ eviction }) => eviction?.method === "per-file")) &&
    `${findings.settings.cache_mode === "whole-cache" ? "The system refused to drop its whole page cache. " : ""}Cold steps evicted the corpus, the index and the tool's HOME, file by file. The tool's program stayed cached, so this is not a whole-cache cold start.`,

  cache_not_evicted: (findings) =>
    runsOf(findings).some(anySample(stayedCached)) &&
    "Cold steps are not cold: files could not be evicted. That needs Linux, a C compiler and a TMPDIR that is on a disk.",

  threads_not_set: ({ settings }) => {
    const arms = ARMS.filter((arm) => settings.thread_env[arm].length === 0);
    return arms.length > 0 && `${nameArms(arms)}: no known thread variable, so the thread count had no effect.`;
  },

  unverified_adapter: (findings) => {
    const arms = ARMS.filter((arm) => !findings[arm].verified);
    return arms.length > 0 && `${nameArms(arms)}: the adapter is unverified. It has never met the real tool.`;
  },

  tool_notice: ({ baseline, candidate }) =>
    [...new Set([baseline.notice, candidate.notice])].filter(Boolean).join(" ") || false,

  same_build: ({ baseline, candidate }) =>
    baseline.sha256 === candidate.sha256 &&
    "Both arms have the same SHA-256. Unless they load other files, any difference is noise.",
};

export function caveatsOf(findings: Findings): Caveat[] {
  const general = Object.entries(RULES).flatMap(([code, rule]) => {
    const message = rule(findings);
    return message === false ? [] : [{ code, message }];
  });
  return [...general, ...findings.corpora.flatMap(({ caveats }) => caveats)];
}

function aboutArms(applies: (run: TimingRun) => boolean, problem: string): Rule {
  return (findings) => {
    const arms = ARMS.filter((arm) => runsOf(findings, [arm]).some(applies));
    return arms.length > 0 && `${nameArms(arms)}: ${problem}.`;
  };
}

function anySample(applies: (sample: TimingSample) => boolean): (run: TimingRun) => boolean {
  return (run) => samplesOf(run).some(applies);
}

function runsOf(findings: Findings, arms: readonly Arm[] = ARMS): TimingRun[] {
  return cellsOf(findings).flatMap(({ cell }) => arms.flatMap((arm) => cell[arm].runs));
}

function nameArms(arms: Arm[]): string {
  return arms.length > 1 ? "Both arms" : `The ${arms[0]}`;
}

function stayedCached({ eviction }: TimingSample): boolean {
  if (eviction === undefined) return false;
  return (
    eviction.method === "none" || (eviction.resident_bytes ?? 0) > TOLERATED_RESIDENT_SHARE * (eviction.bytes ?? 0)
  );
}

/** The mean number of cores that other work used during a cell, or just before it where that is the better figure. */
function otherCores(cell: TimingCell): number | null {
  const samples = ARMS.flatMap((arm) => cell[arm].runs.flatMap(samplesOf));
  const watchedMs = sum(samples.map(({ watched_ms, wall_ms }) => watched_ms ?? wall_ms));
  const isKnown = samples.every(({ other_cpu_ms }) => other_cpu_ms !== null);
  if (!isKnown || watchedMs < LEAST_WATCH_MS * samples.length) return cell.busy_cores_before;
  return sum(samples.map(({ other_cpu_ms }) => other_cpu_ms ?? 0)) / watchedMs;
}
