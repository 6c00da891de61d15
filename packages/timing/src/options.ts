import { availableParallelism } from "node:os";
import type { TimingSettings } from "@plumbline/results";
import { readLimits } from "./config.js";
import { DEFAULT_TIMEOUT_SECONDS, RUN_ORDER, WARMUP_RUNS } from "./plan.js";

const DEFAULT_RUNS = 12;
const DEFAULT_MAX_RUNS = 60;
const MOST_RUNS = 1000;

export interface AbOptions {
  /** Tool specs. A bare path is a CodeGraph-compatible binary. */
  baseline: string;
  candidate: string;
  /** Registry names, or `all`. Give this or `dir`. */
  corpora?: readonly string[] | undefined;
  dir?: string | undefined;
  corporaRoot?: string | undefined;
  registry?: string | undefined;
  /** One cell for each. By default, the number of logical CPUs. */
  threads?: readonly number[] | undefined;
  /** Per arm and cell, the warm-up included; 12 by default. */
  runs?: number | undefined;
  /** Add rounds to a cell until its verdicts are clear, or it has `maxRuns`. */
  untilDecided?: boolean | undefined;
  maxRuns?: number | undefined;
  /** For one command; 30 minutes by default. */
  timeoutSeconds?: number | undefined;
  /** A JSON file whose `budget` changes the limits. */
  config?: string | undefined;
  /** With `same`, a changed graph fails the gate, and the result holds the diff. */
  expectGraph?: TimingSettings["expect_graph"] | undefined;
  allowSchemaChange?: boolean | undefined;
  /** `i/n`, counted from 1. */
  shard?: string | undefined;
  /** Evidence that only the user has: the commits behind local builds, and an account of uncommitted changes. */
  baselineCommit?: string | undefined;
  candidateCommit?: string | undefined;
  diffDescription?: string | undefined;
  /** The command line, to be recorded. */
  argv?: readonly string[] | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done?: number; total?: number }) => void) | undefined;
}

export interface PipelineOptions extends AbOptions {
  /** By default the registry's query, or else the most used symbol of the index. */
  query?: string | undefined;
  skip?: readonly TimingSettings["skipped_steps"][number][] | undefined;
  /** A program that only parses the folder it is given. It is timed for its own arm, and never compared. */
  baselineParse?: string | undefined;
  candidateParse?: string | undefined;
  /** How a cold step is made cold; `per-file` by default. `whole-cache` needs root and slows the whole machine. */
  evict?: "per-file" | "whole-cache" | undefined;
}

/** The settings that follow from the options alone, and which shard this process runs. */
export interface CheckedOptions {
  settings: Omit<TimingSettings, "invocation" | "env_set" | "thread_env" | "corpora">;
  shard: number;
}

/** Throws what `runPipeline` would say of these options, and runs nothing. */
export async function checkPipelineOptions(options: PipelineOptions): Promise<{ shard: number; shardCount: number }> {
  const { settings, shard } = await checkOptions(options, true);
  return { shard, shardCount: settings.shard_count };
}

export async function checkOptions(options: PipelineOptions, pipeline: boolean): Promise<CheckedOptions> {
  const { runs = DEFAULT_RUNS, threads = [availableParallelism()], timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options;
  if (!isWhole(runs, 2, MOST_RUNS)) {
    throw new Error(`--runs takes 2 to ${MOST_RUNS}, not ${runs}. The first run is a warm-up, and is discarded.`);
  }
  if (threads.length === 0 || !threads.every((count) => isWhole(count, 1))) {
    throw new Error(`--threads takes whole numbers of at least 1, not "${threads.join(",")}".`);
  }
  if (!(timeoutSeconds > 0)) throw new Error(`--timeout takes a number of seconds above 0, not ${timeoutSeconds}.`);
  checkCommit("--baseline-commit", options.baselineCommit);
  checkCommit("--candidate-commit", options.candidateCommit);
  const [shard, shardCount] = parseShard(options.shard ?? "1/1");
  const settings: CheckedOptions["settings"] = {
    threads: [...new Set(threads)],
    runs,
    max_runs: maxRunsOf(options, runs),
    discarded_warmup_runs: WARMUP_RUNS,
    order: RUN_ORDER,
    run_timeout_secs: timeoutSeconds,
    cache_mode: pipeline ? (options.evict ?? "per-file") : "warm",
    skipped_steps: pipeline ? [...new Set(options.skip)].sort() : [],
    allow_schema_change: options.allowSchemaChange ?? false,
    expect_graph: options.expectGraph ?? "any",
    budget: await readLimits(options.config, pipeline, pipeline ? options.skip : []),
    shard_count: shardCount,
  };
  return { settings, shard };
}

function maxRunsOf({ untilDecided, maxRuns }: AbOptions, runs: number): number | null {
  if (!untilDecided) {
    if (maxRuns !== undefined) throw new Error("--max-runs limits --until-decided. Give both, or use --runs.");
    return null;
  }
  const most = maxRuns ?? Math.max(runs, DEFAULT_MAX_RUNS);
  if (isWhole(most, runs, MOST_RUNS)) return most;
  throw new Error(`--max-runs takes ${runs} (the value of --runs) to ${MOST_RUNS}, not ${most}.`);
}

function parseShard(text: string): [index: number, count: number] {
  const [index = 0, count = 0] = /^\s*(\d{1,4})\s*\/\s*(\d{1,4})\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (isWhole(index, 1, count)) return [index, count];
  throw new Error(`--shard takes i/n with i from 1 to n, such as 1/4; not "${text}".`);
}

function checkCommit(flag: string, commit: string | undefined): void {
  if (commit === undefined || /^([0-9a-f]{40}|[0-9a-f]{64})$/i.test(commit)) return;
  throw new Error(`${flag} takes a full commit id, as "git rev-parse HEAD" prints it; not "${commit}".`);
}

function isWhole(value: number, least: number, most: number = Number.MAX_SAFE_INTEGER): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
