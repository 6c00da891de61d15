import { join } from "node:path";
import type { Graph } from "@plumbline/canonical-graph";
import { sizeOf } from "../file-tree.js";
import { DEFAULT_TIMEOUT_MS } from "../limits.js";
import type { Answer, Question } from "../question.js";
import type { Command, Edge, EnvChanges, Output, SelfReport, Tool, Via, Workspace } from "../tool.js";
import { openToolGraph, placedEdges } from "../workspace/graph.js";
import { type IndexRun, runIndexJob } from "../workspace/index-job.js";
import { type JobLimits, outputOf, runJob } from "../workspace/job.js";
import { dropUnsafeFiles } from "../workspace/unsafe-files.js";
import { openWorkspace } from "../workspace/workspace.js";
import { type AskOptions, ask, channelOf, withoutWorkspace } from "./ask.js";
import { addedBytes, differences, takeSnapshot } from "./leftovers.js";
import { createRunner } from "./runner.js";
import { createRouter, transportOf } from "./transport.js";

export interface SessionOptions {
  /** Only ever read. */
  repo: string;
  /** By default, the best for each kind of question. A tool with one transport is asked over it either way. */
  via?: Via | undefined;
  /** For each command or call of a question. Default two minutes. */
  timeoutMs?: number | undefined;
  /** Default 30 minutes. */
  indexTimeoutMs?: number | undefined;
  env?: EnvChanges | undefined;
  /** Told every ten seconds how long an index or a sync has been running. */
  onProgress?: JobLimits["onProgress"];
  signal?: AbortSignal | undefined;
}

/** What was not measured is null. */
export interface IndexReport extends Pick<IndexRun, "status" | "message">, Partial<Pick<IndexRun, "rebuilt">> {
  wall_ms: number | null;
  /** Of the whole process tree. */
  peak_rss_kb: number | null;
  size_bytes: number | null;
}

export interface Leftovers {
  /** Added, changed or removed outside the index. A path in the tool's HOME starts with `~/`. A crowded folder is one entry. */
  files: string[];
  /** Names of processes that outlived the command that started them. They have been killed. */
  processes: string[];
}

/** One tool at work in its own copy of a repository. */
export interface Session {
  workspace: Workspace;
  /** The transport of an impact question. Each answer says which one gave it. */
  via: Via;
  index(): Promise<IndexReport>;
  sync(): Promise<IndexReport>;
  /** Throws only on an abort. Several may be put at once: they wait their turn where the tool cannot take that. */
  ask(question: Question, options?: AskOptions): Promise<Answer>;
  /** Null for a tool whose graph cannot be read. */
  edges(): Promise<Edge[] | null>;
  /** Null for a tool that says nothing of its index, and before one is built. */
  selfReport(): Promise<SelfReport | null>;
  run(command: Command): Promise<Output & { wall_ms: number }>;
  /** Ends every process and removes the workspace. Safe to repeat. */
  close(): Promise<Leftovers>;
}

export interface OpenSession extends Session {
  /** Whether questions that are put at once really run at once. */
  parallel: boolean;
  /** A snapshot, which the caller closes. Null for a tool that has no graph. */
  graph(): Promise<Graph | null>;
}

/** Lends a session to `work`, and closes it however that ends. */
export async function withSession<Value>(
  tool: Tool,
  options: SessionOptions,
  work: (session: OpenSession) => Promise<Value>,
): Promise<Value> {
  const session = await openSession(tool, options);
  try {
    return await work(session);
  } finally {
    await session.close();
  }
}

/** A session whose index is built. If that fails, it is closed, and the error starts with `failure`. */
export async function openIndexedSession(
  tool: Tool,
  options: SessionOptions,
  failure: string,
): Promise<OpenSession & { indexMs: number | null }> {
  const session = await openSession(tool, options);
  try {
    const { status, message, wall_ms } = await session.index();
    if (status === "failed") throw new Error(`${failure} ${message}`);
    return { ...session, indexMs: wall_ms };
  } catch (error) {
    await session.close();
    throw error;
  }
}

export async function openSession(tool: Tool, options: SessionOptions): Promise<OpenSession> {
  const { repo, timeoutMs = DEFAULT_TIMEOUT_MS, env, signal } = options;
  const { close: remove, ...workspace } = await openWorkspace({ repo, leaveOut: tool.indexFolders, env, signal });
  await dropUnsafeFiles(tool, workspace);
  const runner = createRunner(tool, workspace, { timeoutMs, signal });
  const via = transportOf(tool, options.via);
  const longJob = { ...runner.limits, timeoutMs: options.indexTimeoutMs, onProgress: options.onProgress };
  const router = createRouter(tool, options.via);
  const parallel = via === "cli" && tool.parallel === true;
  const pristine = takeSnapshot(workspace, tool.indexFolders);
  let initOutput: Output | undefined;
  let lastAsked: Promise<unknown> = Promise.resolve();
  let closing: Promise<Leftovers> | undefined;
  const build = async (job: "init" | "sync"): Promise<IndexReport> => {
    // A running server would go on answering from the old index, or hold a lock on it.
    await runner.disconnect();
    const { status, message, run, rebuilt } = await runIndexJob(tool, job, workspace, longJob);
    if (!run || status === "unsupported")
      return { status, message, wall_ms: null, peak_rss_kb: null, size_bytes: null };
    const report = { status, wall_ms: run.wall_ms, peak_rss_kb: run.peak_rss_kb, ...(rebuilt && { rebuilt }) };
    if (message !== null) return { ...report, message: withoutWorkspace(message, workspace), size_bytes: null };
    if (job === "init") initOutput = { ...run, exitCode: 0 };
    const folders = tool.indexFolders.map((folder) => join(workspace.dir, folder));
    const size_bytes = folders.length > 0 ? sizeOf(folders) : addedBytes(pristine, takeSnapshot(workspace, []));
    return { ...report, message, size_bytes };
  };
  const graph = (): Promise<Graph | null> => openToolGraph(tool, workspace, longJob);
  const close = async (): Promise<Leftovers> => {
    await runner.disconnect();
    const files = differences(pristine, takeSnapshot(workspace, tool.indexFolders));
    return { files, processes: [...runner.survivors].sort() };
  };
  const channel = channelOf(workspace, runner);
  return {
    workspace,
    via,
    parallel,
    graph,
    index: () => build("init"),
    sync: () => build("sync"),
    ask(question: Question, wanted?: AskOptions): Promise<Answer> {
      const put = (): Promise<Answer> =>
        router.ask(question, (over) => ask(question, { tool, via: over, workspace, runner, signal }, wanted));
      if (parallel && router.viaOf(question.kind) === "cli") return put();
      const answer = lastAsked.then(put, put);
      lastAsked = answer;
      return answer;
    },
    edges: async () => (tool.graph && !tool.graph.open ? tool.graph.edges(channel) : placedEdges(await graph())),
    selfReport: async () => (initOutput && (await tool.selfReport?.(initOutput, channel))) ?? null,
    async run(command: Command): ReturnType<Session["run"]> {
      const run = await runJob(command, runner.limits);
      return { ...outputOf(run), wall_ms: run.wall_ms };
    },
    close(): Promise<Leftovers> {
      closing ??= close().finally(remove);
      return closing;
    },
  };
}
