import { existsSync } from "node:fs";
import { InputError, readTextFile, writeFileAtomic } from "@plumbline/safe-files";

const MAX_BYTES: number = 16 * 1024 * 1024;
const LOSS = /^((lost|false|unjudged) \S.* -> \S.*|(control|drift|answers) \S.*)$/;

/** One loss, as the line that accepts it and nothing else. */
export interface Loss {
  line: string;
  /** A shorter line that accepts it too, where that can mean nothing worse. */
  short?: string | undefined;
}

/** The known losses in a file, in the spelling of `lossLine`. Blank lines and lines that start with # are skipped. */
export async function readAccepted(file: string | undefined): Promise<Set<string>> {
  if (file === undefined) return new Set();
  const lines = (await readTextFile(file, MAX_BYTES)).split("\n").map((line) => lossLine(line));
  const isLoss = (line: string): boolean => line !== "" && !line.startsWith("#");
  const bad = lines.findIndex((line) => isLoss(line) && !LOSS.test(line));
  const problem = "this is not a known loss. Copy a line that a check printed, or start a comment with #.";
  if (bad >= 0) throw new InputError(file, bad + 1, problem);
  return new Set(lines.filter(isLoss));
}

/** Adds lines to a file of known losses, which need not exist. A file that holds anything else is refused. */
export async function addKnownLosses(file: string, lines: readonly string[]): Promise<void> {
  const [known, text] = existsSync(file) ? [await readAccepted(file), await readTextFile(file, MAX_BYTES)] : [];
  const added = lines.filter((line) => !known?.has(line));
  if (known && added.length === 0) return;
  await writeFileAtomic(file, [text?.replace(/\n$/, "") || [], added].flat().join("\n").replace(/.$/s, "$&\n"));
}

/** One line, whatever the words hold, and however it was spaced or its first word and paths were typed. */
export function lossLine(...words: string[]): string {
  const line = words
    .join(" ")
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, " ")
    .replaceAll("\\", "/")
    .trim();
  return line.replace(/^\w+/, (first) => first.toLowerCase());
}
