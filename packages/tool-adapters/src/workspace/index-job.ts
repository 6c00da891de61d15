import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { describeOutcome, type ProcessSample } from "@plumbline/process-sampler";
import { stdoutOf } from "../parsing.js";
import type { Command, Tool, Workspace } from "../tool.js";
import { type JobLimits, outputOf, runJob } from "./job.js";
import { dropUnsafeFiles } from "./unsafe-files.js";

const PROGRESS_EVERY_MS = 10_000;

/** `unsupported` means that the tool has no such step, and needs none. */
export interface IndexRun {
  status: "indexed" | "unsupported" | "failed";
  /** Why it failed. */
  message: string | null;
  /** Null if nothing was run. */
  run: ProcessSample | null;
  /** A sync was asked of a tool that has none, so it indexed everything again. */
  rebuilt: boolean;
}

/** Builds or updates an index, and checks that there is one. An exit status of 0 is not enough. */
export async function runIndexJob(
  tool: Tool,
  job: "init" | "reindex" | "sync",
  workspace: Workspace,
  limits?: JobLimits,
): Promise<IndexRun> {
  const { commands } = tool;
  // A checkout since the last job can have brought them back.
  await dropUnsafeFiles(tool, workspace);
  const attempt = job === "sync" ? commands.trySync?.(workspace) : undefined;
  if (attempt) {
    const run = await runReporting(attempt, limits);
    const isKnown = run.outcome.kind !== "exited" || attempt.isKnown({ ...run, exitCode: run.outcome.code });
    if (isKnown) return { ...judge(tool, workspace, run), run, rebuilt: false };
  }
  const command = commands[job]?.(workspace);
  if (!command) return { status: "unsupported", message: null, run: null, rebuilt: false };
  const refusal = job === "init" ? await tool.configure?.(workspace).catch((error: Error) => error) : undefined;
  if (refusal) return { status: "failed", message: refusal.message, run: null, rebuilt: false };
  const run = await runReporting(command, limits);
  return { ...judge(tool, workspace, run), run, rebuilt: job === "sync" && commands.sync === commands.init };
}

async function runReporting(command: Command, limits: JobLimits = {}): Promise<ProcessSample> {
  const { onProgress } = limits;
  const started = performance.now();
  const report = (): void => {
    const elapsed_ms = performance.now() - started;
    onProgress?.({ message: `indexing for ${Math.round(elapsed_ms / 1000)} s`, elapsed_ms });
  };
  const timer = onProgress && setInterval(report, PROGRESS_EVERY_MS);
  return runJob(command, limits).finally(() => clearInterval(timer));
}

function judge(tool: Tool, workspace: Workspace, run: ProcessSample): Pick<IndexRun, "status" | "message"> {
  if (run.outcome.kind === "timed_out") {
    const message = `The tool ${describeOutcome(run)} while indexing, and was stopped. A longer index timeout may let it finish.`;
    return { status: "failed", message };
  }
  try {
    // An indexer may print any amount of progress.
    const output = outputOf({ ...run, stdout_truncated: false });
    stdoutOf(output);
    if (tool.didIndex?.(output) === false) return { status: "unsupported", message: null };
    const graph = tool.graph?.path?.(workspace);
    const expected = graph === undefined ? tool.indexFolders.map((folder) => join(workspace.dir, folder)) : [graph];
    if (expected.length === 0 || expected.some(existsSync)) return { status: "indexed", message: null };
    const places = expected.map((path) => relative(workspace.dir, path)).join(" or ");
    throw new Error(`The tool exited with status 0 but left no index at ${places}.`);
  } catch (error) {
    return { status: "failed", message: (error as Error).message };
  }
}
