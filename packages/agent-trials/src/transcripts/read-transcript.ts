import type { AgentActivity } from "@plumbline/results";
import { InputError, readLines } from "@plumbline/safe-files";
import { claudeCode } from "./claude-code.js";
import { codex } from "./codex.js";
import { type Fields, type Format, type FormatReader, fields, text } from "./format.js";
import type { Invocation } from "./shell.js";
import { Tally } from "./tally.js";

const FORMATS = [claudeCode, codex];
const NO_EVENTS =
  "no Claude Code or Codex events here. Give the output of `claude -p --output-format stream-json --verbose` " +
  "or `codex exec --json`, one JSON event a line.";

/** The file is text, and no transcript. */
export class NoEventsError extends InputError {}

export interface Transcript {
  activity: AgentActivity;
  /** The agent's last message. */
  reply: string | null;
}

export interface TranscriptOptions {
  signal?: AbortSignal | undefined;
  /** Called for each program that the agent's shell commands start. */
  onInvocation?: (invocation: Invocation) => void;
}

interface LineFaults {
  skipped: number;
  damage?: string;
}

/** Reads a transcript of either format, a line at a time. One that is cut off or damaged is `incomplete`. */
export async function readTranscript(path: string, options: TranscriptOptions = {}): Promise<Transcript> {
  const tally = new Tally(options.onInvocation);
  const faults: LineFaults = { skipped: 0 };
  let format: Format | undefined;
  let reader: FormatReader | undefined;
  let session: string | undefined;
  for await (const { line, event } of readEvents(path, faults)) {
    options.signal?.throwIfAborted();
    format ??= FORMATS.find(({ recognises }) => recognises(text(event.type) ?? ""));
    reader ??= format?.open(tally);
    const named = FORMATS.map(({ sessionOf }) => sessionOf(event)).find((id) => id !== undefined);
    session ??= named;
    if (named !== undefined && named !== session) {
      throw new InputError(path, line, "a second session starts here. Give each session a file of its own.");
    }
    reader?.read(event);
  }
  if (!format || !reader) throw new NoEventsError(path, undefined, NO_EVENTS);
  const { reply, status, problem, ...ending } = reader.finish();
  const state = faults.damage ? ({ status: "incomplete", problem: faults.damage } as const) : { status, problem };
  return {
    activity: { format: format.name, ...state, ...tally.counts(), ...ending, skipped_lines: faults.skipped },
    reply,
  };
}

async function* readEvents(path: string, faults: LineFaults): AsyncGenerator<{ line: number; event: Fields }> {
  let lastLine = 0;
  try {
    for await (const { number, text: source } of readLines(path)) {
      lastLine = number;
      for (const event of eventsOf(source.trim(), number, faults)) yield { line: number, event };
    }
  } catch (error) {
    // A cut can fall inside a character.
    if (!(error instanceof InputError && lastLine > 0 && error.message.includes("UTF-8"))) throw error;
    faults.damage ??= `line ${error.line} is cut off or damaged`;
  }
}

/** `--output-format json --verbose` puts every event in one array. */
function eventsOf(source: string, line: number, faults: LineFaults): Fields[] {
  if (!/^\[?\{/.test(source)) {
    faults.skipped += source === "" ? 0 : 1;
    return [];
  }
  try {
    return [JSON.parse(source)].flat().map(fields);
  } catch {
    faults.damage ??= `line ${line} is cut off or damaged`;
    return [];
  }
}
