import { rowsOf, simpleName, unrecognised } from "../../parsing.js";
import type { Item, QuestionOf, Reply } from "../../question.js";

const NOTHING = "No relevant code found";
const FILE_HEADING = /^\*\*`([^`]+)`\*\*(?: — (.*))?$/;
const POINTER_HEADING = "**Not shown above";
const POINTER = /^- (.+?): (.+)$/;
/** A heading also lists the file itself, and the places where something declared elsewhere is used. */
const NOT_DECLARED = new Set([
  "file",
  "import",
  "imports",
  "calls",
  "references",
  "instantiates",
  "extends",
  "implements",
]);
const HOP = /^\d+\. (.+?) \((.+):(\d+)\)$/;

/** Its search is the better query for a name, and `explore` for prose. */
export function isName(words: string): boolean {
  return /^[\p{L}_$][\p{L}\p{N}_$]*$/u.test(words);
}

/** The files and symbols that head each excerpt, then those that are only pointed to. The source itself is not read. */
export function readExploration(text: string): Reply {
  const items: Item[] = [];
  let inPointers = false;
  for (const row of proseOf(text)) {
    if (row.startsWith("**")) inPointers = row.startsWith(POINTER_HEADING);
    const [, file, names = ""] = (inPointers ? POINTER : FILE_HEADING).exec(row) ?? [];
    if (file === undefined) continue;
    const symbols = names.split(", ").flatMap((entry) => symbolIn(entry, file));
    for (const item of symbols.length > 0 ? symbols : [{ file }]) items.push(item);
  }
  return { status: "answered", items, truncated: text.includes("\n... (output truncated") };
}

/** The Flow section's chain, if it leads from the one name to the other. CodeGraph never says that there is none. */
export function readFlow(text: string, question: QuestionOf<"trace">): Reply {
  const hops: Item[] = [];
  let inFlow = false;
  for (const row of proseOf(text)) {
    if (row.startsWith("**")) inFlow = row.startsWith("**Flow");
    const [, symbol, file = "", line] = (inFlow && HOP.exec(row)) || [];
    if (symbol !== undefined) hops.push({ file, symbol, line: Number(line) });
  }
  const isEnd = (name: string, file: string | undefined) => (hop: Item) =>
    simpleName(hop.symbol ?? "") === simpleName(name) && (file === undefined || file === hop.file);
  const first = hops.findIndex(isEnd(question.from, question.from_file));
  const last = hops.findLastIndex(isEnd(question.to, question.to_file));
  if (first >= 0 && last > first) return { status: "answered", items: hops.slice(first, last + 1) };
  return { status: "answered", items: [], message: "The tool showed no flow from the one to the other." };
}

/** Looser than `readExploration`, so that a compatible build with other headings can be timed. */
export function hasExploreResults(stdout: string): boolean {
  return stdout.trim() !== "" && !stdout.trimStart().startsWith(NOTHING);
}

/** The rows outside code fences. Source rows are numbered, so a fence inside the source cannot close one. */
function proseOf(text: string): string[] {
  if (text.trimStart().startsWith(NOTHING)) return [];
  let fenced = false;
  const rows = rowsOf(text).filter((row) => {
    if (row.startsWith("```")) fenced = !fenced;
    return !fenced;
  });
  if (!rows.some((row) => row.startsWith("**Exploration: "))) throw unrecognised(text);
  return rows;
}

/** An entry is `name(kind)` in a heading and `name:line` in a pointer. */
function symbolIn(entry: string, file: string): Item[] {
  const [, symbol, kind, line] = /^(\S+?)(?:\((\w+)\)|:(\d+))(?: |$)/.exec(entry) ?? [];
  if (symbol === undefined || NOT_DECLARED.has(kind ?? "") || `/${file}`.endsWith(`/${symbol}`)) return [];
  return [{ file, symbol, line: line === undefined ? undefined : Number(line) }];
}
