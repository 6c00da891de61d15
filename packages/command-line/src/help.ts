import { readFileSync } from "node:fs";
import type { Command, CommandEntry, Program } from "./command.js";

const WIDTH = 110;

function usageOf({ name, operands }: CommandEntry): string {
  return operands ? `${name} ${operands}` : name;
}

/** Drawn from the command table alone, so that it loads no command and no argument parser. */
export function programHelp({ name, describe, commands, defaultCommand }: Program): string {
  const width = Math.max(...commands.map((entry) => usageOf(entry).length));
  const rows = commands.map(
    (entry) =>
      `  ${usageOf(entry).padEnd(width)}  ${entry.describe}${entry.name === defaultCommand ? " (default)" : ""}`,
  );
  return `Usage: ${name} COMMAND [options]

${describe}

Commands:
${rows.join("\n")}

"${name} COMMAND --help" lists a command's options; "${name} --version" prints the version.
Exit status: 0 done; 1 done, and the finding is against; 2 the job could not be done.
`;
}

/** yargs could draw this, but loading it takes several times as long as starting Node. */
export function commandHelp(program: string, entry: CommandEntry, { options, examples = [] }: Command): string {
  const flags = Object.entries(options).map(([name, { alias = [], type, describe, demandOption }]) => ({
    usage: `--${[name, alias].flat().join(", --")}${type === "boolean" ? "" : " VALUE"}`,
    does: `${describe}${demandOption ? " (required)" : ""}`,
  }));
  const indent = Math.max(0, ...flags.map(({ usage }) => usage.length)) + 4;
  const rows = flags.map(({ usage, does }) => `  ${usage}`.padEnd(indent) + wrapped(does, indent));
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [[heading, ...lines].join("\n")] : [];
  const parts = [
    `Usage: ${program} ${usageOf(entry)} [options]`,
    entry.describe,
    ...section("Options:", rows),
    ...section(
      "Examples:",
      examples.map(([line, does]) => `  ${line}\n      ${does}`),
    ),
  ];
  return `${parts.join("\n\n")}\n`;
}

function wrapped(text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.join(`\n${" ".repeat(indent)}`);
}

export function programVersion({ manifest }: Program): string {
  return `${(JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version}\n`;
}

/** `group` holds the two-word commands that start with the first word typed. */
export function unknownCommand(program: Program, [word]: string[], group: CommandEntry[]): string {
  if (group.length > 0) return `"${word}" needs a second word: ${group.map(({ name }) => name).join(", ")}.`;
  const problem = word?.startsWith("-") ? `name a command before ${word}` : `there is no command "${word}"`;
  return `${problem}. "${program.name} --help" lists the commands.`;
}
