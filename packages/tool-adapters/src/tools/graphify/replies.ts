import { excerpt, nearName, rowsOf, simpleName, unrecognised } from "../../parsing.js";
import type { Item, QuestionOf, Reply } from "../../question.js";
import { NESTING, symbolOf } from "./labels.js";

const NODE = /^NODE (.+?) \[src=(.*?) loc=(?:L(\d+))?/;
const AFFECTED = /^- (.+?) \[(\w+)\] (.+?)(?::L(\d+)\S*)?$/;
const ARROW = / <?--\S+(?: \[[^\]]*\])?-->? /;
const CUT = /^(\[!\] TRUNCATED|\.\.\. \(truncated)/m;

export function readQuery(text: string): Reply {
  const refusal = refusalIn(text);
  if (refusal) return refusal;
  if (text.trimStart().startsWith("No matching nodes found")) return { status: "answered", items: [] };
  const items = rowsOf(text).flatMap((row) => {
    const [, label, file, line] = NODE.exec(row) ?? [];
    return label === undefined ? [] : itemsOf(label, file, line);
  });
  if (items.length === 0 && !/^NODE /m.test(text)) throw unrecognised(text);
  return { status: "answered", items, truncated: CUT.test(text) };
}

/** Reads `affected`, which opens by naming the node that was chosen. */
export function readDependents(text: string, symbol: string): Reply {
  const refusal = refusalIn(text);
  if (refusal) return refusal;
  const rows = rowsOf(text);
  const heading = rows.map((row) => /^Affected nodes for (.+)$/.exec(row)).find(Boolean);
  if (!heading) throw unrecognised(text);
  if (!isLabelOf(heading[1], symbol)) return nearName(symbol);
  const items = rows.flatMap((row) => {
    const [, label, relation = "", file, line] = AFFECTED.exec(row) ?? [];
    if (label === undefined && row.startsWith("- ")) throw unrecognised(row);
    return label !== undefined && !NESTING.has(relation) ? itemsOf(label, file, line) : [];
  });
  return { status: "answered", items, truncated: CUT.test(text) };
}

/** A path has labels and no files. When there is none, the sentence that says so repeats both names. */
export function readPath(text: string, { from, to }: QuestionOf<"trace">): Reply {
  const refusal = refusalIn(text);
  if (refusal) return refusal;
  const rows = rowsOf(text);
  if (rows.some((row) => /^(No (directed )?path found|Path exceeds max_hops)/.test(row)))
    return { status: "answered", items: [] };
  const heading = rows.findIndex((row) => row.startsWith("Shortest path ("));
  const labels = heading === -1 ? [] : (rows[heading + 1] ?? "").trim().split(ARROW);
  if (labels.length < 2) throw unrecognised(text);
  if (!isLabelOf(labels[0], from)) return nearName(from);
  if (!isLabelOf(labels.at(-1), to)) return nearName(to);
  return { status: "answered", items: labels.map((label) => ({ file: "", symbol: symbolOf(label) })) };
}

/** graphify matches names without case, and by substring. */
function isLabelOf(label: string | undefined, symbol: string): boolean {
  return simpleName(symbolOf(label ?? "")) === simpleName(symbol);
}

function refusalIn(text: string): Reply | undefined {
  const rows = rowsOf(text);
  const miss = rows.find((row) => /^No (unique )?node match/.test(row));
  if (miss) return { status: "not_found", message: excerpt(miss) };
  const doubt = rows.find((row) => /^Ambiguous: |^'.+' both resolved to the same node/.test(row));
  return doubt === undefined ? undefined : { status: "ambiguous", message: excerpt(doubt) };
}

/** A node from outside the corpus has no file. */
function itemsOf(label: string, file: string | undefined, line: string | undefined): Item[] {
  if (!file || file === "-") return [];
  if (`/${file}`.endsWith(`/${label}`)) return [{ file }];
  return [{ file, symbol: symbolOf(label), line: line === undefined ? undefined : Number(line) }];
}
