import yargs, { type InferredOptionTypes, type Options } from "yargs";
import type { Command, CommandEntry } from "./command.js";

export interface Parsed {
  flags: InferredOptionTypes<Record<string, Options>>;
  operands: string[];
  rest: string[];
}

export async function parseArguments(
  program: string,
  entry: CommandEntry,
  command: Command,
  args: string[],
): Promise<Parsed> {
  const name = `${program} ${entry.name}`;
  const usageError = (problem: string): Error => new Error(`${problem}\n"${name} --help" lists the options.`);
  const parser = yargs(args)
    .parserConfiguration({
      "populate--": true,
      "parse-positional-numbers": false,
      "parse-numbers": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      // A flag that is declared as `no-…` is its own, and does not negate another.
      "boolean-negation": !args.some((arg) => arg.startsWith("--no-") && Object.hasOwn(command.options, arg.slice(2))),
    })
    .options(command.options)
    .strictOptions()
    .locale("en")
    .help(false)
    .version(false)
    .exitProcess(false)
    .fail((message, error) => {
      throw usageError(dashed(message ?? error.message));
    });
  const flags = await parser.parseAsync();
  const operands = flags._.map(String);
  const problem = operandProblem(entry, operands);
  if (problem) throw usageError(problem);
  return { flags, operands, rest: ((flags["--"] ?? []) as unknown[]).map(String) };
}

/** yargs names flags without their dashes. */
function dashed(message: string): string {
  return message.replace(
    /^(Unknown arguments?|Missing required arguments?|Not enough arguments following): (.*)$/,
    (_match, problem: string, names: string) => `${problem}: ${names.replace(/[^, ]+/g, "--$&")}`,
  );
}

function operandProblem({ operands: pattern = "" }: CommandEntry, given: string[]): string | undefined {
  const names = (pattern.split("--")[0] ?? "").split(" ").filter(Boolean);
  const missing = names.filter((word) => !word.startsWith("[")).slice(given.length);
  if (missing.length > 0) return `Missing ${missing.join(" ")}.`;
  if (given.length <= names.length || names.some((word) => word.includes("..."))) return undefined;
  return `Unexpected argument "${given[names.length]}".${pattern.includes("--") ? " Put -- before the command." : ""}`;
}
