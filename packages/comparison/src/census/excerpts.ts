import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Excerpts, faultsOf, type StoredFaults, shortened } from "@plumbline/results";
import { append, decodeText } from "@plumbline/safe-files";
import type { CallTruth } from "./judged-edge.js";

const MAX_LINES = 20_000;
const MAX_LINE_LENGTH = 160;

/** Quotes the lines that faults point at. Past the limit, each cause of each tool keeps an equal share. */
export async function quoteFaults(
  repo: string,
  truth: CallTruth,
  tools: (StoredFaults | undefined)[],
): Promise<Excerpts> {
  // A tool chooses the paths of its nodes, so only files that the truth read are opened.
  const sources = new Set([...truth.files, ...truth.declarations].map(({ file }) => file));
  const queues = tools.flatMap((faults) => {
    const all = faultsOf(faults);
    return (faults?.groups ?? []).map(({ edges }) => all.splice(0, edges.length));
  });
  const inTurns = queues.flatMap((queue) => [...queue.entries()]).sort(([a], [b]) => a - b);
  const seen = new Set<string>();
  const wanted = new Map<string, number[]>();
  for (const [, { site, compiler, tool }] of inTurns) {
    for (const place of [site, compiler, tool]) {
      if (place === null || place === "library" || place.line === null || !sources.has(place.file)) continue;
      const key = `${place.line} ${place.file}`;
      if (seen.size < MAX_LINES && !seen.has(key) && seen.add(key)) append(wanted, place.file, place.line);
    }
  }
  const excerpts: [string, Record<string, string>][] = [];
  for (const [file, numbers] of wanted) {
    const lines = decodeText(await readFile(join(repo, file)))?.split(/\r\n?|\n/) ?? [];
    const quote = (line: number): string => shortened(lines[line - 1]?.trim() ?? "", MAX_LINE_LENGTH);
    excerpts.push([file, Object.fromEntries(numbers.map((line) => [line, quote(line)]))]);
  }
  return Object.fromEntries(excerpts);
}
