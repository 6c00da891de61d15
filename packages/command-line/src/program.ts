import type { CommandEntry, ExitCode, Io, Program } from "./command.js";
import { escaping } from "./escape.js";
import { commandHelp, programHelp, programVersion, unknownCommand } from "./help.js";
import { checkPaths } from "./paths.js";
import { createProgress } from "./progress.js";

/** Runs one command line. Every failure becomes a message on stderr and exit code 2. */
export async function runProgram(program: Program, args: string[], io: Io): Promise<ExitCode> {
  const signal = io.signal ?? new AbortController().signal;
  const progress = createProgress(io.stderr);
  const stdout = escaping(progress.clearing(io.stdout));
  const stderr = escaping(progress.clearing(io.stderr));
  try {
    if (args[0] === "--version") return print(io, programVersion(program));
    if (args[0] === "--help" || args[0] === "-h" || args.join(" ") === "help") return print(io, programHelp(program));
    if (args.length === 0) {
      stderr.write(programHelp(program));
      return 2;
    }
    const words = args[0] === "help" ? [...args.slice(1), "--help"] : args;
    const found = findCommand(program, words);
    if (!found) {
      const group = program.commands.filter(({ name }) => name.startsWith(`${words[0]} `));
      if (group.length > 0 && words[1] === "--help") return print(io, programHelp({ ...program, commands: group }));
      throw new Error(unknownCommand(program, words, group));
    }
    const { default: command } = await found.entry.load();
    if (asksForHelp(found.args)) return print(io, commandHelp(program.name, found.entry, command));
    const { parseArguments } = await import("./parse.js");
    const { flags, operands, rest } = await parseArguments(program.name, found.entry, command, found.args);
    await checkPaths(found.entry, command, { flags, operands, rest });
    const argv = [program.name, ...args];
    return await command.run(flags, {
      io: { stdout, stderr },
      argv,
      operands,
      rest,
      signal,
      onProgress: progress.show,
    });
  } catch (error) {
    stderr.write(`${program.name}: ${signal.aborted ? "interrupted." : explain(error)}\n`);
    return failureCode(args, signal.aborted);
  } finally {
    progress.clear();
  }
}

/** `runProgram` for an app's own process. `app` is its module, which exports `run`. */
export async function runGuarded(program: Program, app: URL, args: string[], io: Io): Promise<ExitCode> {
  if (!findCommand(program, args)?.entry.readsSource || asksForHelp(args)) return runProgram(program, args, io);
  const { runInThread } = await import("./thread.js");
  return runInThread(app, args, io).catch((error: unknown) => {
    escaping(io.stderr).write(`${program.name}: ${explain(error)}\n`);
    return failureCode(args, false);
  });
}

/** Throws the usage error that `args` would get, and runs nothing. */
export async function checkCommandLine(program: Program, args: string[]): Promise<void> {
  const found = findCommand(program, args);
  if (!found) throw new Error(unknownCommand(program, args, []));
  if (asksForHelp(found.args)) return;
  const { parseArguments } = await import("./parse.js");
  await parseArguments(program.name, found.entry, (await found.entry.load()).default, found.args);
}

/** The command that `words` name, and the arguments left for it. */
function findCommand(program: Program, words: string[]): { entry: CommandEntry; args: string[] } | undefined {
  const usual = program.respell?.(words) ?? words;
  const full = usual[0]?.startsWith("-") && program.defaultCommand ? [program.defaultCommand, ...usual] : usual;
  const entry = program.commands.find(({ name }) => name.split(" ").every((word, index) => word === full[index]));
  return entry && { entry, args: full.slice(entry.name.split(" ").length) };
}

function failureCode(args: string[], interrupted: boolean): ExitCode {
  if (!args.includes("--bisect-run")) return 2;
  return interrupted ? 130 : 125;
}

function asksForHelp(args: string[]): boolean {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return own.includes("--help") || own.includes("-h");
}

export function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (process.env.PLUMBLINE_DEBUG && error.stack) || error.message;
}

function print(io: Io, text: string): ExitCode {
  io.stdout.write(text);
  return 0;
}
