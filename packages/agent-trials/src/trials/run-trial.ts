import { appendFile, mkdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { describeOutcome, type ProcessSample, sampleProcess, succeeded } from "@plumbline/process-sampler";
import type { AgentActivity, AgentTask, AgentTrial } from "@plumbline/results";
import { InputError, readTextFile, withScratchDir } from "@plumbline/safe-files";
import { openWorkspace } from "@plumbline/tool-adapters";
import type { Driver, Login } from "../drivers/driver.js";
import type { Copy, OpenServer, Server } from "../servers/server.js";
import { NoEventsError, readTranscript } from "../transcripts/read-transcript.js";
import { type Fence, raiseFence } from "./fence.js";
import { writeOffer } from "./offer.js";
import type { Prices } from "./options.js";
import { scoreReply } from "./score.js";
import { costOf } from "./spending.js";
import type { Subject } from "./subject.js";

const MAX_PLAIN_REPLY_BYTES: number = 1024 * 1024;
const STDERR_SHOWN = 300;

/** What all the trials of a run share. */
export interface TrialSetup {
  driver: Driver;
  /** Its `env` is the agent's whole environment. */
  login: Login;
  servers: Server[];
  serverEnv: Record<string, string>;
  timeoutMs: number;
  prices: Prices | undefined;
  signal: AbortSignal | undefined;
}

export interface TrialRequest {
  task: AgentTask;
  subject: Subject;
  /** Null in the arm without a tool. */
  server: Server | null;
  /** Where the agent's stdout goes. */
  transcript: string;
  budgetUsd: number | undefined;
}

type Outcome = Omit<AgentTrial, "task" | "repeat" | "arm">;

interface AgentOutput {
  activity: AgentActivity | null;
  reply: string | null;
  problem: string | null;
}

/** Puts one task to the agent in a fresh copy. A trial that goes wrong is an outcome; an agent that cannot start throws. */
export async function runTrial(setup: TrialSetup, request: TrialRequest): Promise<Outcome> {
  const { signal, serverEnv: env } = setup;
  const repo = request.subject.snapshot.dir;
  const copy = await (request.server?.open({ repo, env, signal }) ?? openWorkspace({ repo, signal })).catch(
    (error: Error) => error,
  );
  signal?.throwIfAborted();
  if (copy instanceof Error) return notStarted(copy.message);
  try {
    return await withScratchDir("trial", (scratch) => runAgent(setup, request, copy, scratch));
  } finally {
    await copy.close();
  }
}

async function runAgent(
  setup: TrialSetup,
  request: TrialRequest,
  copy: Copy & Partial<OpenServer>,
  scratch: string,
): Promise<Outcome> {
  const { driver, login, timeoutMs, signal } = setup;
  const { task, subject, server, transcript, budgetUsd } = request;
  const fence = await raiseFence(join(scratch, "bin"), setup.servers, server);
  await ignoreIndexes(copy.dir, setup.servers);
  const offer = await writeOffer(scratch, server?.name, copy.command);
  const argv = driver.argv({ ...offer, prompt: task.prompt, budgetUsd });
  const told = { PLUMBLINE_MCP_CONFIG: offer.mcpConfig, PLUMBLINE_BUDGET_USD: budgetUsd?.toFixed(4) };
  const env = { ...login.env, ...(await login.install?.(scratch)), ...told, PATH: fence.path, PWD: copy.dir };
  const run = await sampleProcess({
    argv,
    cwd: copy.dir,
    env,
    stdin: task.prompt,
    stdoutFile: transcript,
    timeoutMs,
    signal,
  });
  if (run.outcome.kind === "not_started") {
    await rm(transcript, { force: true });
    throw new Error(`The agent ${argv[0]} ${describeOutcome(run)}. Install it, or give its path.`);
  }

  const { activity, reply, problem } = await readOutput(transcript, driver, fence);
  const used = server !== null && (activity?.mcp_used.includes(server.name) ?? false);
  const offered = server !== null && (used || (activity?.mcp_offered?.includes(server.name) ?? null));
  const breach = fence.breach(copy.dir, activity);
  const failure =
    exitProblem(run, activity) ?? problem ?? (server && offered === false ? "its server did not connect" : null);
  return {
    status: breach ? "contaminated" : failure ? "failed" : "ok",
    problem: breach ?? failure,
    offered,
    used,
    wall_ms: run.wall_ms,
    index_ms: copy.indexMs ?? null,
    cost_usd: costOf(activity, setup.prices),
    activity,
    reply,
    ...(failure ? { answer: null, correctness: null } : scoreReply(task.expected, reply ?? "", subject)),
    transcript: basename(transcript),
  };
}

/** Claude Code shows its model `git status`, where an index folder would be a second difference between the arms. */
async function ignoreIndexes(copy: string, servers: Server[]): Promise<void> {
  const patterns = servers.flatMap(({ indexFolders }) => indexFolders.map((name) => `\n/${name}\n`));
  await mkdir(join(copy, ".git", "info"), { recursive: true });
  await appendFile(join(copy, ".git", "info", "exclude"), patterns.join(""));
}

/** A command of the user's own may print a plain reply. Only its time and its correctness are known then. */
async function readOutput(path: string, driver: Driver, fence: Fence): Promise<AgentOutput> {
  try {
    const { activity, reply } = await readTranscript(path, { onInvocation: fence.watch }).catch(
      async (error: unknown) => {
        if (!(error instanceof NoEventsError) || driver.name !== "command") throw error;
        return { activity: null, reply: await readTextFile(path, MAX_PLAIN_REPLY_BYTES) };
      },
    );
    if (activity?.problem)
      return { activity, reply, problem: `its transcript is ${activity.status}: ${activity.problem}` };
    return { activity, reply, problem: reply?.trim() ? null : "it gave no reply" };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { activity: null, reply: null, problem: error.message.replace(path, "its output") };
  }
}

function exitProblem(run: ProcessSample, activity: AgentActivity | null): string | null {
  if (succeeded(run)) return null;
  // A client that was stopped from outside has only its start-up warnings there, which are not the cause.
  const said = run.outcome.kind === "exited" || !activity ? run.stderr.trim().slice(-STDERR_SHOWN) : "";
  const cause = activity?.status === "failed" ? activity.problem : said;
  return `it ${describeOutcome(run)}${cause ? `: ${cause}` : ""}`;
}

function notStarted(problem: string): Outcome {
  return {
    status: "failed",
    problem,
    offered: false,
    used: false,
    wall_ms: null,
    index_ms: null,
    cost_usd: null,
    activity: null,
    reply: null,
    answer: null,
    correctness: null,
    transcript: null,
  };
}
