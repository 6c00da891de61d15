import { parse } from "jsonc-parser";
import { decodeText, readHead } from "./text.js";

/** An `output` is something that Plumbline wrote and can write again. `cases` may be a person's own work. */
export type OwnFile = "output" | "cases";

const HEAD_BYTES = 8192;

/** How the title of each report starts. The last release's reports carry no other mark. */
const TITLE =
  "Code-graph tools on |Change between two |Search engines on |Evaluation of \\S+ \\S+ on |Telemetry audit of |Shrunk fault of |" +
  "Evidence in |Check of .+ against |Bisect of \\S+ from |(A/B|Full pipeline): |(Agent transcripts|Agent trials|Context audit|Corpora|Fidelity controls|" +
  "Graph diff|Graph fingerprint|Process sample|Run of the tests|Sync drift|TREC scores|Tools|Truth)(?=\\n)";
const REPORTS = [
  /^<!-- plumbline/,
  /^<!doctype html>.*(<p class="byline">Plumbline · |<meta name="generator" content="Plumbline">)/s,
  new RegExp(`^# (${TITLE}).*\\n\\n\\*\\*.+\\*\\*\\n`),
  new RegExp(`^(${TITLE}).*\\n[^\\s=~-].*(\\n.+)*\\.\\n`),
];
const TREC_EXPORT = /^(q\d+|retrieval-[0-9a-f]{10}\S*) (0 \S+ 1|Q0 \S+ \d+ \S+ \S+)\n/;
const TRIAL_FILE = /(^|[\\/])(interrupted-\d+-)?trial-\d{4,}\.jsonl?$/;

/** The keys of the first JSON object of each output: a result, an edge, the rows of a golden, a chart's entry. */
const OUTPUT_KEYS = [
  ["kind", "schema_version", "when"],
  ["from", "to", "kind"],
  ["qualified_name", "file_path", "start_line"],
  ["source", "target", "provenance", "col"],
  ["from_node_id", "reference_name"],
  ["content_hash", "node_count", "path"],
  ["name", "unit", "value", "range", "extra"],
];
/** The keys that mark a case besides its `kind`: of one about a symbol or a search, or of any mined one. */
const CASE_KEYS = [["target", "file"], ["q", "expect"], ["mined"]];
/** The other keys of these cases are too common to tell by. */
const CASE_KINDS = /^\s*(trace|changes|unused)\s*$/i;

/**
 * Whether a file is one that Plumbline writes, or reads as cases, whatever its name and encoding. Such a file holds
 * questions or answers, so no tool may see it, and no truth may be read from it.
 */
export function ownFileKind(path: string): OwnFile | null {
  if (TRIAL_FILE.test(path)) return "output";
  const head = headOf(path).trimStart();
  if (/^\[?\s*\{/.test(head)) return kindOfJson(head);
  return TREC_EXPORT.test(head) || REPORTS.some((report) => report.test(head)) ? "output" : null;
}

function kindOfJson(head: string): OwnFile | null {
  // This parser gives what it has read when the text ends early, or goes on to a second value.
  const [first] = [parse(head.slice(0, nestingLimit(head)))].flat() as (Record<string, unknown> | undefined)[];
  const has = (key: string | undefined): boolean => key !== undefined && first?.[key] !== undefined;
  const isEdgeLike = !has("from") || Object.hasOwn(Object(first?.from), "file");
  if (isEdgeLike && OUTPUT_KEYS.some((keys) => keys.every(has))) return "output";
  const isText = (key: string): boolean => typeof first?.[key] === "string";
  const isCase =
    isText("kind") && (CASE_KINDS.test(String(first?.kind)) || CASE_KEYS.some((keys) => keys.every(isText)));
  const isTask = has("prompt") && has("expect");
  return isCase || isTask || (has("categories") && head.includes('"expect_any"')) ? "cases" : null;
}

/** The parser recurses, so it is given no more opening brackets than the stack can hold. */
function nestingLimit(head: string): number | undefined {
  return [...head.matchAll(/[[{]/g)][500]?.index;
}

/** Empty for a file that is binary or cannot be read. */
function headOf(path: string): string {
  try {
    return decodeText(readHead(path, HEAD_BYTES)) ?? "";
  } catch {
    return "";
  }
}
