import type { InferredOptionTypes, Options } from "yargs";

/** 0: done. 1: done, and the finding is against. 2: the job could not be done. The others need `--bisect-run`. */
export type ExitCode = 0 | 1 | 2 | 125 | 130;

export interface Output {
  write(text: string): unknown;
  /** Lets colour codes through, for text whose foreign parts are escaped already. */
  writeColoured?(text: string): unknown;
  isTTY?: boolean;
  columns?: number;
}

export interface Io {
  stdout: Output;
  stderr: Output;
  signal?: AbortSignal;
}

/** What libraries pass to their `onProgress`. With `done` and `total`, the time left is shown too. */
export interface Progress {
  message: string;
  done?: number;
  total?: number;
}

export interface Context {
  io: Io;
  /** The command line, starting with the program's name. */
  argv: string[];
  /** The positional arguments, as typed. */
  operands: string[];
  /** Everything after `--`, as typed. */
  rest: string[];
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

export interface Command<Flags extends Record<string, Options> = Record<string, Options>> {
  options: Flags;
  /** `[command line, what it does]`, shown by `--help`. */
  examples?: [string, string][];
  /** Flags arrive under their dashed names. Import the library in here, so that `--help` stays quick. */
  run(flags: InferredOptionTypes<Flags>, context: Context): Promise<ExitCode>;
}

export function defineCommand<const Flags extends Record<string, Options>>(command: Command<Flags>): Command<Flags> {
  return command;
}

export interface CommandEntry {
  /** One word, or two: `corpora fetch`. */
  name: string;
  /** `LEFT RIGHT`; `NAME...` for one or more; brackets for optional ones. */
  operands?: string;
  /** Its operands are files to read, so one that is missing is refused before any library is loaded. */
  operandsAreFiles?: boolean;
  describe: string;
  /** It holds a whole repository in memory, so as a process it runs where a full heap can be reported. */
  readsSource?: boolean;
  load(): Promise<{ default: Command }>;
}

export interface Program {
  name: string;
  describe: string;
  /** The program's `package.json`, for `--version`. */
  manifest: URL;
  commands: CommandEntry[];
  /** The command meant when the arguments start with a flag. */
  defaultCommand?: string;
  /** Turns other accepted spellings of a command line into the usual one. */
  respell?(args: string[]): string[];
}
