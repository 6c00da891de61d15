import { devNull } from "node:os";
import {
  describeOutcome,
  type SamplingMethod,
  sampleProcess,
  samplingMethod,
  succeeded,
} from "@plumbline/process-sampler";
import { type Caveat, describeEnvironment, type SampleResult } from "@plumbline/results";
import { summarize } from "@plumbline/stats";
import { DEFAULT_TIMEOUT_SECONDS } from "../plan.js";

const DEFAULT_RUNS = 12;
const MAX_RUNS = 100_000;
const ENOUGH_RUNS = 5;
const STDERR_SHOWN_BYTES = 2000;

type Run = SampleResult["runs"][number];

export interface SampleCommandOptions {
  argv: readonly string[];
  /** Every run, warm-ups included. Default 12. */
  runs?: number | undefined;
  /** Default 1, or 0 for a single run. */
  warmups?: number | undefined;
  /** For each run. Default 30 minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done: number; total: number }) => void) | undefined;
}

/** Runs a command several times and summarises it. A run that fails is an error: its time would mean nothing. */
export async function sampleCommand(options: SampleCommandOptions): Promise<SampleResult> {
  const { argv, runs: total = DEFAULT_RUNS, timeoutMs = DEFAULT_TIMEOUT_SECONDS * 1000, signal, onProgress } = options;
  const warmups = options.warmups ?? Math.min(1, total - 1);
  if (!argv[0]) throw new Error("Name the command after two dashes: bench sample -- COMMAND...");
  if (total > MAX_RUNS) throw new Error(`--runs is limited to ${MAX_RUNS}.`);
  if (warmups >= total) throw new Error(`--runs counts the warm-ups too, so give more than ${warmups}.`);
  const method = await samplingMethod();
  const runs: Run[] = [];
  while (runs.length < total) {
    onProgress?.({ message: `Running ${argv[0]}`, done: runs.length, total });
    const sample = await sampleProcess({
      argv,
      timeoutMs,
      signal,
      stdoutFile: devNull,
      maxOutputBytes: STDERR_SHOWN_BYTES,
    });
    if (!succeeded(sample)) {
      const remedy = sample.outcome.kind === "timed_out" ? " Raise --timeout." : "";
      throw new Error(
        `Run ${runs.length + 1} of ${total}: ${argv[0]} ${describeOutcome(sample)}.${remedy}\n${sample.stderr}`.trim(),
      );
    }
    const { wall_ms, cpu_ms, peak_rss_kb, own_peak_rss_kb } = sample;
    const left_behind = sample.left_behind.map(({ name }) => name);
    runs.push({ wall_ms, cpu_ms, peak_rss_kb, own_peak_rss_kb, warmup: runs.length < warmups, left_behind });
  }
  return summarizeRuns([...argv], method, runs);
}

function summarizeRuns(command: string[], method: SamplingMethod, runs: Run[]): SampleResult {
  const measured = runs.filter(({ warmup }) => !warmup);
  const summaryOf = (key: "cpu_ms" | "peak_rss_kb" | "own_peak_rss_kb"): SampleResult["cpu_ms"] => {
    const values = measured.flatMap((run) => run[key] ?? []);
    return values.length === measured.length ? summarize(values) : null;
  };
  const wall = summarize(measured.map(({ wall_ms }) => wall_ms));
  const peak = summaryOf("peak_rss_kb");
  const memory = peak === null ? "" : ` and peaks at ${(peak.median / 1024).toFixed(1)} MiB`;
  const basis = measured.length === 1 ? "one run" : `the median of ${measured.length} runs`;
  return {
    kind: "sample",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: { tone: "neutral", text: `The command takes ${wall.median.toFixed(1)} ms${memory}, by ${basis}.` },
    caveats: caveatsOf(method, measured),
    command,
    method,
    environment: describeEnvironment(),
    runs,
    wall_ms: wall,
    cpu_ms: summaryOf("cpu_ms"),
    peak_rss_kb: peak,
    own_peak_rss_kb: summaryOf("own_peak_rss_kb"),
  };
}

function caveatsOf(method: SamplingMethod, measured: Run[]): Caveat[] {
  const caveats: Caveat[] = [];
  if (measured.length < ENOUGH_RUNS) {
    caveats.push({
      code: "few_runs",
      message: `Fewer than ${ENOUGH_RUNS} measured runs say little about the spread. Raise --runs.`,
    });
  }
  const left = [...new Set(measured.flatMap(({ left_behind }) => left_behind))];
  if (left.length > 0) {
    const message = `Processes outlived the command and were killed, so their work is not in the wall time: ${left.join(", ")}.`;
    caveats.push({ code: "processes_left_behind", message });
  }
  if (method !== "linux-subreaper") {
    const memory = method === "wall-only" ? "nor is memory" : "and memory is polled, so a brief peak can be missed";
    const message = `With the ${method} method CPU time is not measured, ${memory}. Linux with a C compiler measures both in full.`;
    caveats.push({ code: "limited_sampling", message });
  }
  return caveats;
}
