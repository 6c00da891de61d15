import type { RunControls } from "../controls.js";
import type { AgentOptions } from "../drivers/driver.js";
import type { POSED_KINDS } from "./prompts.js";

/** US dollars for a million tokens. */
export interface Prices {
  input: number;
  cached: number;
  output: number;
}

export interface TrialOptions extends AgentOptions, RunControls {
  /** Give several to compare by size. */
  repos: string[];
  /** Tool specs, and `serve` for the reference server. Each is an arm, beside the arm without any. */
  tools: string[];
  /** `NAME=VALUE` settings for each server's environment. */
  serverEnv?: string[] | undefined;
  /** A file of tasks with their own answers. With none of these three files, tasks are mined. */
  tasks?: string | undefined;
  cases?: string | undefined;
  blast?: string | undefined;
  /** The kinds of case to make tasks of. Mined tasks are by default `callers` and `reach`, as far as there are any. */
  suites?: (typeof POSED_KINDS)[number][] | undefined;
  /** The most tasks for each repository. By default 20 when they are mined, and all of a file's. */
  maxTasks?: number | undefined;
  /** Default 2, which puts each of two arms first once. */
  repeats?: number | undefined;
  /** Default 1. */
  seed?: number | undefined;
  /** For one trial. Default 15 minutes. */
  timeoutMs?: number | undefined;
  /** For all the trials, resumed ones included. */
  maxCostUsd?: number | undefined;
  /** For an agent that reports tokens and no cost. */
  prices?: Prices | undefined;
  /** Where transcripts and finished trials are kept. By default, a folder in the cache. */
  trialsDir?: string | undefined;
  /** Where the result will be written. An earlier one there holds answers, so it is kept out of each copy. */
  outputs?: (string | undefined)[] | undefined;
  resume?: boolean | undefined;
  /** Plan only: no agent is started. */
  dryRun?: boolean | undefined;
}
