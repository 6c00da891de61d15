import { type DriftResult, describeEnvironment } from "@plumbline/results";
import { resolveTool, type Tool } from "@plumbline/tool-adapters";
import { DEFAULT_TIMEOUT_SECONDS } from "../plan.js";
import { UnsupportedError } from "../run/step.js";
import { type DriftChoice, planDrift } from "./plan.js";
import { type Replay, replayEdits, replayHistory } from "./replay.js";
import { summarizeDrift } from "./summarize.js";

const DEFAULT_MAX_ROWS = 50;

export interface DriftOptions extends DriftChoice {
  /** A tool spec, or a tool that is already resolved. */
  tool: string | Tool;
  /** Rows to list for the first commit that drifts, and for each edit; 50 by default. Counts are always exact. */
  maxRows?: number | undefined;
  /** For one index or sync; 30 minutes by default. */
  timeoutSeconds?: number | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: Replay["onProgress"] | undefined;
}

/** Replays commits or scripted edits, and after each sync compares the tool's graph with a fresh index. */
export async function runDrift(options: DriftOptions): Promise<DriftResult> {
  const {
    maxRows = DEFAULT_MAX_ROWS,
    timeoutSeconds = DEFAULT_TIMEOUT_SECONDS,
    signal,
    onProgress = (): void => {},
  } = options;
  const plan = await planDrift(options);
  const tool =
    typeof options.tool === "string"
      ? await resolveTool(options.tool, { bare: "codegraph", signal, onProgress })
      : options.tool;
  checkAbilities(tool);
  const when = new Date().toISOString();
  const replay = { tool, limits: { timeoutMs: timeoutSeconds * 1000, signal }, maxRows, onProgress };
  const steps = await ("edits" in plan ? replayEdits(plan.edits, replay) : replayHistory(plan, replay));
  return {
    kind: "sync-drift",
    schema_version: 1,
    when,
    ...summarizeDrift(tool, plan, steps),
    environment: describeEnvironment(),
    tool: { spec: tool.spec, version: tool.version, sha256: (await tool.identify()).sha256 },
    history: "history" in plan ? plan.history : null,
    steps,
  };
}

function checkAbilities({ spec, commands, graph }: Tool): void {
  const lack =
    (!commands.init && "builds no index") || (!commands.sync && "has no sync") || (!graph && "has no graph to read");
  if (lack)
    throw new UnsupportedError(
      `${spec} ${lack}, so it cannot be checked for drift. Choose a tool that can index and sync a graph.`,
    );
}
