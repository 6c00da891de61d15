import { availableParallelism } from "node:os";
import { type Control, readControls } from "@plumbline/cases";
import { type ControlsResult, describeEnvironment } from "@plumbline/results";
import { type LeftOut, resolveTools, type Tool, type Via } from "@plumbline/tool-adapters";
import { inParallel } from "../in-parallel.js";
import { runControl } from "./run-control.js";
import { type JudgedControl, summarizeControls } from "./summarize-controls.js";

/** An indexer can take a gigabyte, however small the source. */
const MAX_DEFAULT_JOBS = 4;

export interface ControlRunOptions {
  /** How many controls run at once; none is timed. By default one per CPU, and at most 4. */
  jobs?: number | undefined;
  /** Controls go over the CLI by default, since each has its own index and too few questions to repay a server. */
  via?: Via | undefined;
  /** For each query. Default two minutes. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done?: number; total?: number }) => void) | undefined;
}

export interface ControlsOptions extends ControlRunOptions {
  /** Tool specs. By default, the graph tools of the default comparison. */
  tools?: readonly string[] | undefined;
  /** A folder of controls. By default, the shipped ones. */
  controls?: string | undefined;
  /** Ids, in which `*` stands for any text. */
  only?: readonly string[] | undefined;
  /** A Node for a tool that needs a newer one. */
  node?: string | undefined;
}

/** Checks tools' stored graphs and callers queries against small sources with known answers. */
export async function runControls(options: ControlsOptions = {}): Promise<ControlsResult> {
  const { node, signal, onProgress } = options;
  const controls = await readControls({ dir: options.controls, only: options.only, signal });
  const { tools, leftOut } = await resolveTools(options.tools, { node, signal, onProgress });
  const chosen = options.tools ? tools : tools.filter(({ role }) => role === "graph");
  if (chosen.length === 0) throw new Error(`No tool could be had. ${leftOut.map(({ reason }) => reason).join(" ")}`);
  return putControls(controls, chosen, options, leftOut);
}

export async function putControls(
  controls: Control[],
  tools: Tool[],
  options: ControlRunOptions,
  leftOut: LeftOut[] = [],
): Promise<ControlsResult> {
  const { via = "cli", timeoutMs, signal, onProgress } = options;
  const jobs = options.jobs ?? Math.min(MAX_DEFAULT_JOBS, availableParallelism());
  const judged: JudgedControl[] = controls.map((control) => ({ control, outcomes: [] }));
  const total = controls.length * tools.length;
  let done = 0;
  await inParallel(judged, jobs, async ({ control, outcomes }) => {
    for (const tool of tools) {
      onProgress?.({ message: `${control.id}: ${tool.spec}`, done, total });
      outcomes.push([tool.spec, await runControl(control, tool, { via, timeoutMs, signal })]);
      done += 1;
    }
  });
  return {
    kind: "controls",
    schema_version: 1,
    when: new Date().toISOString(),
    ...summarizeControls(judged, tools, via, leftOut),
    environment: describeEnvironment(),
  };
}
