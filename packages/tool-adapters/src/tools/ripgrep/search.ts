import type { CommandMaker } from "../../launch.js";
import { TooMuchOutput } from "../../limits.js";
import { stdoutOf, unrecognised } from "../../parsing.js";
import { MAX_ITEM_TEXT } from "../../question.js";
import type { Channel, Command, Output, Workspace } from "../../tool.js";

/** What git ignores was never copied, so every file that is there is source, hidden or not. */
const FLAGS = ["--no-config", "--no-ignore", "--hidden", "--glob=!.git", "--null", "--fixed-strings"];
const LINES = ["--line-number", "--word-regexp", `--max-columns=${MAX_ITEM_TEXT}`, "--max-columns-preview"];
const ROW = /\.[\\/](?:([^\0\n]+): WARNING: stopped searching binary file.*|([^\0]+)\0(\d+)(?::([^\n]*)|\r?))\n/gy;

export interface Hit {
  file: string;
  line: number;
  text: string;
}

export function countCommand(command: CommandMaker, workspace: Workspace, word: string): Command {
  return command(workspace, [...FLAGS, "--count-matches", "--ignore-case", "--regexp", word, "."]);
}

/** The lines that hold any of the names, in order of file and line. `isCut` means that each file gave only its first. */
export async function searchNames(
  command: CommandMaker,
  { run, workspace }: Channel,
  names: string[],
  extensions: string[] = [],
): Promise<{ hits: Hit[]; isCut: boolean }> {
  const globs = extensions.map((extension) => `--iglob=*${extension}`);
  const args = [...FLAGS, ...LINES, ...globs, ...names.flatMap((name) => ["-e", name])];
  const search = async (...more: string[]): Promise<Hit[]> =>
    readRows(await run(command(workspace, [...args, ...more, "."])));
  try {
    return { hits: await search(), isCut: false };
  } catch (error) {
    if (!(error instanceof TooMuchOutput)) throw error;
    return { hits: await search("--max-count=1"), isCut: true };
  }
}

export function readCounts(output: Output): Map<string, number> {
  return new Map(readRows(output).map(({ file, line: count }) => [file, count]));
}

/** Rows are `FILE\0LINE:TEXT`, or `FILE\0COUNT`. Exit status 1 means that nothing matched. */
function readRows(output: Output): Hit[] {
  const printed = output.exitCode === 1 ? "" : stdoutOf(output);
  const hits: Hit[] = [];
  const binary = new Set<string>();
  const portable = (file: string): string => (process.platform === "win32" ? file.replaceAll("\\", "/") : file);
  let read = 0;
  for (const [row, stopped, file = "", line, text = ""] of printed.matchAll(ROW)) {
    if (stopped === undefined) hits.push({ file: portable(file), line: Number(line), text: text.trimEnd() });
    else binary.add(portable(stopped));
    read += row.length;
  }
  if (read < printed.length || (output.exitCode === 0 && read === 0)) throw unrecognised(printed);
  // ripgrep's threads print files in any order.
  return hits.filter(({ file }) => !binary.has(file)).sort((a, b) => (a.file < b.file ? -1 : a.file > b.file ? 1 : 0));
}
