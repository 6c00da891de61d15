import { describeOutcome, type ProcessSample, succeeded } from "@plumbline/process-sampler";
import type { TimingSample } from "@plumbline/results";
import { type Command, type JobLimits, runIndexJob, runJob, type Tool, type Workspace } from "@plumbline/tool-adapters";
import { type Watched, watchMachine } from "./machine-load.js";

const TAIL_LINES = 15;
const TAIL_CHARACTERS = 2000;

export interface IndexStep {
  sample: TimingSample;
  /** A tool with no sync indexed everything again. */
  rebuilt: boolean;
}

/** The tool lacks what is to be measured, such as an index or a graph. That is no fault of the build. */
export class UnsupportedError extends Error {}

/** Times one command of a tool. Anything but a clean exit throws: a failed run is never a sample. */
export async function timeStep(
  job: string,
  command: Command,
  limits: JobLimits,
): Promise<{ sample: TimingSample; stdout: string }> {
  const watch = watchMachine();
  const run = await runJob(command, limits);
  return { sample: sampleOf(job, run, watch()), stdout: run.stdout };
}

/** Times an index or a sync, and throws unless it left an index. */
export async function timeIndex(
  job: "init" | "reindex" | "sync",
  tool: Tool,
  workspace: Workspace,
  limits: JobLimits,
): Promise<IndexStep> {
  const watch = watchMachine();
  const { status, message, run, rebuilt } = await runIndexJob(tool, job, workspace, limits);
  const sample = run && sampleOf(job, run, watch());
  if (status === "failed") throw new Error(`${job} failed. ${message}`);
  if (sample && status === "indexed") return { sample, rebuilt };
  throw new UnsupportedError("the tool says that it keeps no index, so there is nothing to time.");
}

function sampleOf(job: string, run: ProcessSample, { usedMs, watched_ms }: Watched): TimingSample {
  if (!succeeded(run)) {
    const remedy = run.outcome.kind === "timed_out" ? " --timeout allows more time." : "";
    throw new Error(`${job} ${describeOutcome(run)}.${remedy}${lastWords(run.stderr || run.stdout)}`);
  }
  const { wall_ms, cpu_ms, peak_rss_kb, own_peak_rss_kb } = run;
  // The machine's clock ticks coarsely, so one run's figure can be below zero. Only sums of them are read.
  const other_cpu_ms =
    usedMs === null || cpu_ms === null ? null : Math.round(usedMs - cpu_ms - (run.sampler_cpu_ms ?? 0));
  const left_behind = run.left_behind.length;
  return { wall_ms, cpu_ms, peak_rss_kb, own_peak_rss_kb, other_cpu_ms, watched_ms, left_behind };
}

/** The end of a tool's output, to append to an error. */
export function lastWords(output: string): string {
  const lines = output.trimEnd().slice(-TAIL_CHARACTERS).split("\n").slice(-TAIL_LINES);
  return output.trim() === "" ? "" : ` Its output ends:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/** Runs `work`, and puts where it happened in front of any error. */
export async function during<T>(where: string, signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    signal?.throwIfAborted();
    const Kind = error instanceof UnsupportedError ? UnsupportedError : Error;
    throw new Kind(`${where}: ${(error as Error).message}`, { cause: error });
  }
}
