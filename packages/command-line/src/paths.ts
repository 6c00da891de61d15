import { stat } from "node:fs/promises";
import type { Command, CommandEntry } from "./command.js";
import type { OutputPathFlag } from "./flags.js";
import type { Parsed } from "./parse.js";

/**
 * Checks a command's outputs against everything else on its command line, so that no command has to list its inputs.
 * A word that names no file or folder protects nothing.
 */
export async function checkPaths(
  entry: CommandEntry,
  { options }: Command,
  { flags, operands, rest }: Parsed,
): Promise<void> {
  for (const path of entry.operandsAreFiles ? operands : []) {
    await stat(path).catch(async (error: unknown) => {
      throw (await import("@plumbline/safe-files/errors")).describeFileError(path, error);
    });
  }
  const valuesOf = (writes: OutputPathFlag["writes"] | undefined): string[] =>
    Object.entries(options)
      .filter(([, option]) => (option as Partial<OutputPathFlag>).writes === writes)
      .flatMap(([name]) => flags[name])
      .filter((value) => typeof value === "string");
  const [files, folders] = [valuesOf("file"), valuesOf("folder")];
  if (files.length + folders.length === 0) return;
  // A tool's spec holds a path after `exec:` or `NAME=`.
  const words = [...valuesOf(undefined), ...operands, ...rest].flatMap((word) => [
    word,
    word.replace(/^(exec:|.*?=)/, ""),
  ]);
  const { checkOutputPaths } = await import("@plumbline/safe-files");
  await checkOutputPaths({ files, folders, inputs: words.filter((word) => word !== "") });
}
