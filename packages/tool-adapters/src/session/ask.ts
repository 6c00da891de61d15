import { basename, posix } from "node:path";
import { type Answer, type Item, MAX_ITEM_TEXT, type Question } from "../question.js";
import type { Channel, Command, Handlers, Reading, Tool, Via, Workspace } from "../tool.js";
import { outputOf, runJob } from "../workspace/job.js";
import type { Runner } from "./runner.js";

/** Enough of a failure to see what went wrong, without storing megabytes of rubbish for every case. */
const FAILED_RAW_LENGTH = 8192;

export interface Asking {
  tool: Tool;
  via: Via;
  workspace: Workspace;
  runner: Runner;
  signal: AbortSignal | undefined;
}

type Exchange = Pick<Answer, "bytes" | "wall_ms" | "invocations" | "via"> & {
  texts: string[];
  /** `at` is the place in `texts` of the reply that the plain one stands for. */
  wordy: { plain: Command; bytes: number; at: number }[];
};

export interface AskOptions {
  /** Gives `read_bytes` even where that takes another command, which is not timed. */
  readSize?: boolean | undefined;
}

/** Puts one question. Whatever goes wrong, short of an abort, is a `failed` answer. */
export async function ask(question: Question, asking: Asking, { readSize }: AskOptions = {}): Promise<Answer> {
  const { tool, via, workspace, runner, signal } = asking;
  const exchange: Exchange = { texts: [], wordy: [], bytes: 0, wall_ms: null, invocations: [], via };
  const handlers: Handlers = (via === "mcp" && tool.mcp?.handlers) || tool.cli;
  const handler = handlers[question.kind] as ((question: Question, channel: Channel) => Promise<Reading>) | undefined;
  let reply: Reading = { status: "unsupported", message: `The tool has no ${question.kind} query.` };
  try {
    if (handler) reply = await handler(question, channelOf(workspace, runner, exchange));
  } catch (error) {
    signal?.throwIfAborted();
    reply = { status: "failed", message: (error as Error).message };
  }
  if (reply.read !== undefined) Object.assign(exchange, { texts: [reply.read], bytes: Buffer.byteLength(reply.read) });
  const { texts, wordy, bytes, wall_ms, invocations } = exchange;
  let read_bytes = bytes;
  const read = [...texts];
  for (const sent of readSize ? wordy : []) {
    const plain = await runJob(sent.plain, runner.limits);
    read_bytes += plain.stdout_bytes - sent.bytes;
    read[sent.at] = plain.stdout;
  }
  const portable = (text: string): string => withoutWorkspace(text, workspace);
  const raw = texts.join("\n");
  return {
    status: reply.status,
    items: reply.status === "answered" ? (reply.items ?? []).map((item) => normalised(item, workspace)) : [],
    truncated: reply.truncated ?? false,
    degraded: reply.degraded ?? false,
    message: reply.message === undefined ? null : portable(reply.message),
    raw: portable(reply.status === "failed" ? raw.slice(0, FAILED_RAW_LENGTH) : raw),
    bytes,
    // A failure is charged no tokens, and may be a flood.
    ...(reply.status !== "failed" &&
      (readSize || wordy.length === 0) && { read_bytes, read_text: portable(read.join("\n")) }),
    via: exchange.via,
    wall_ms,
    invocations: invocations.map((words) => words.map(portable)),
  };
}

/** A channel that notes in `exchange` what passes through it. */
export function channelOf(workspace: Workspace, runner: Runner, exchange?: Exchange): Channel {
  const note = (via: Via, text: string, bytes: number, wall_ms: number): void => {
    if (!exchange) return;
    exchange.via = via;
    exchange.texts.push(text);
    exchange.bytes += bytes;
    exchange.wall_ms = (exchange.wall_ms ?? 0) + wall_ms;
  };
  return {
    workspace,
    async run(command) {
      exchange?.invocations.push(replayable([command.file, ...command.args], command.input, workspace));
      const run = await runJob(command, runner.limits);
      if (command.plain)
        exchange?.wordy.push({ plain: command.plain, bytes: run.stdout_bytes, at: exchange.texts.length });
      note("cli", run.stdout || run.stderr, run.stdout_bytes, run.wall_ms);
      return outputOf(run);
    },
    async call(call) {
      exchange?.invocations.push([call.name, JSON.stringify(call.arguments)]);
      const result = await runner.call(call);
      note("mcp", result.text, Buffer.byteLength(result.text), result.wall_ms);
      return result;
    },
  };
}

/** Scratch paths differ on every run, and say nothing to a reader. */
export function withoutWorkspace(text: string, { dir, home }: Workspace): string {
  return text.replaceAll(`${dir}/`, "").replaceAll(dir, ".").replaceAll(home, "~");
}

/** The program and its script are cut to their names, since where they were installed is the machine's business. */
function replayable(argv: string[], input: string | undefined, { dir }: Workspace): string[] {
  const firstArgument = argv.findIndex((word) => word === basename(word) || word.startsWith(dir));
  const words = argv.map((word, at) => (firstArgument === -1 || at < firstArgument ? basename(word) : word));
  return input === undefined ? words : [...words, input.trim()];
}

function normalised(item: Item, { dir }: Workspace): Item {
  const root = `${dir.replaceAll("\\", "/")}/`;
  const file = item.file === "" ? "" : posix.normalize(item.file.replaceAll("\\", "/"));
  const text = item.text?.trim().slice(0, MAX_ITEM_TEXT);
  const fields = Object.entries({ ...item, text, file: file.startsWith(root) ? file.slice(root.length) : file });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as unknown as Item;
}
