import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { describeOutcome, type ProcessSample, type SampleOptions, sampleProcess } from "@plumbline/process-sampler";
import { withScratchDir } from "@plumbline/safe-files";
import { DEFAULT_INDEX_TIMEOUT_MS, LINGER_MS, MAX_OUTPUT_BYTES, TooMuchOutput, tooMuchOutput } from "../limits.js";
import type { Command, Output, Progress } from "../tool.js";

export interface JobLimits {
  /** Default 30 minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Told every ten seconds how long an index job has been running. */
  onProgress?: ((progress: Progress & { elapsed_ms: number }) => void) | undefined;
  /** Sees every run, failed or not. */
  onRun?: ((run: ProcessSample) => void) | undefined;
}

/** Runs one command of a tool and measures it. A command that fails is an outcome, not an error. */
export async function runJob(
  { file, args, cwd, env, input, needsFile }: Command,
  { timeoutMs = DEFAULT_INDEX_TIMEOUT_MS, signal, onRun }: JobLimits = {},
  maxOutputBytes: number = MAX_OUTPUT_BYTES,
): Promise<ProcessSample> {
  const limits = { timeoutMs, maxOutputBytes, lingerMs: LINGER_MS, signal };
  const options = { argv: [file, ...args], cwd, env, stdin: input, ...limits };
  const run = await (needsFile ? throughFile(options, maxOutputBytes) : sampleProcess(options));
  onRun?.(run);
  return run;
}

function throughFile(options: SampleOptions, limit: number): Promise<ProcessSample> {
  return withScratchDir("stdout", async (dir) => {
    const stdoutFile = join(dir, "stdout");
    const run = await sampleProcess({ ...options, stdoutFile });
    const { size } = await stat(stdoutFile);
    const stdout = size > limit ? "" : await readFile(stdoutFile, "utf8");
    return { ...run, stdout, stdout_bytes: size, stdout_truncated: size > limit };
  });
}

/** Throws unless the command came to its own end with all of its output kept. */
export function outputOf(run: ProcessSample, limit: number = MAX_OUTPUT_BYTES): Output {
  if (run.outcome.kind !== "exited") throw new Error(`The tool ${describeOutcome(run)}.`);
  if (run.stdout_truncated) throw new TooMuchOutput(`The tool ${tooMuchOutput(limit)}.`);
  return { stdout: run.stdout, stderr: run.stderr, exitCode: run.outcome.code };
}
