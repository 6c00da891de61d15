import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { JudgedChange } from "@plumbline/results";
import { decodeText } from "@plumbline/safe-files";

const MAX_LINE_LENGTH = 160;

/** Adds the text of each use. Only judged edges get it: for any other, a tool could name a file that is no source. */
export async function withSourceLines(changes: JudgedChange[], repo: string): Promise<JudgedChange[]> {
  let open = { file: "", lines: [] as string[] };
  for (const change of changes) {
    const { file } = change.from;
    if (change.site === null || change.change === "unjudged") continue;
    if (open.file !== file) open = { file, lines: decodeText(await readFile(join(repo, file)))?.split("\n") ?? [] };
    change.source = open.lines[change.site - 1]?.trim().slice(0, MAX_LINE_LENGTH) ?? null;
  }
  return changes;
}
