import { posix } from "node:path";
import { InputError, parseJson, readLines } from "@plumbline/safe-files";
import { EDGE_KINDS, type Endpoint, type GraphEdge } from "../edges/edge.js";
import { PATH_REMEDY, pathFault } from "../form/surfaces.js";

const MAX_LINE_LENGTH: number = 1024 * 1024;
const EXAMPLE =
  '{"from":{"file":"a.ts","name":"useA","line":2},"to":{"file":"b.ts","name":"b","line":1},"kind":"calls"}';

type Fields = Record<string, unknown>;
type Refuse = (problem: string) => never;

/** Streams an edge list in the order of its lines. A malformed line throws an `InputError` that names it. */
export async function* readEdgeList(
  path: string,
  { signal }: { signal?: AbortSignal | undefined } = {},
): AsyncGenerator<GraphEdge> {
  for await (const { number, text } of readLines(path, MAX_LINE_LENGTH)) {
    signal?.throwIfAborted();
    if (text.trim() === "") continue;
    yield edgeOf(parseJson(text.trim(), path, number), (problem) => {
      throw new InputError(path, number, problem);
    });
  }
}

function edgeOf(value: unknown, refuse: Refuse): GraphEdge {
  if (!isObject(value)) return refuse(`this is not an edge. Write one on each line, such as ${EXAMPLE}.`);
  const missing = ["from", "to", "kind"].find((key) => value[key] === undefined);
  if (missing) refuse(`this edge has no "${missing}". Write it like ${EXAMPLE}.`);
  const written = typeof value.kind === "string" && value.kind.trim().toLowerCase();
  const kind =
    EDGE_KINDS.find((known) => known === written) ??
    refuse(`"kind" is ${shown(value.kind)}. Give one of ${EDGE_KINDS.join(", ")}.`);
  const { native_kind = kind, site = null, synthesized = false } = value;
  if (typeof native_kind !== "string") return refuse(`"native_kind" is ${shown(native_kind)}. Give text.`);
  if (typeof synthesized !== "boolean") return refuse(`"synthesized" is ${shown(synthesized)}. Give true or false.`);
  if (site !== null && !isObject(site)) return refuse(`"site" is ${shown(site)}. Write it like {"line":3}.`);
  return {
    from: endpointOf(value.from, "from", refuse),
    to: endpointOf(value.to, "to", refuse),
    kind,
    native_kind,
    site: site && { line: lineOf(site.line, "site.line", refuse) },
    synthesized,
  };
}

function endpointOf(value: unknown, end: string, refuse: Refuse): Endpoint | null {
  if (value === null) return null;
  if (!isObject(value)) return refuse(`"${end}" is ${shown(value)}. Give an object with "file", "name" and "line".`);
  if (typeof value.file !== "string") return refuse(`"${end}.file" is ${shown(value.file)}. Give the file's path.`);
  const file = value.file.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
  const fault = pathFault(file);
  if (fault) refuse(`"${end}.file" ${fault}: ${shown(value.file)}. ${PATH_REMEDY}`);
  const { name, line = null, end_line = null } = value;
  if (line === null) {
    // Otherwise a list that says `start_line` would be read as top-level code throughout.
    const misspelt = Object.keys(value).find((key) => /line/i.test(key) && key !== "line" && key !== "end_line");
    if (misspelt) refuse(`"${end}" has ${shown(misspelt)} and no "line". Name it "line".`);
    return { file, name: posix.basename(file), line: 1, end_line: null, is_file: true };
  }
  if (typeof name !== "string") return refuse(`"${end}.name" is ${shown(name)}. Give the declaration's name.`);
  const first = lineOf(line, `${end}.line`, refuse);
  const last = end_line === null ? null : lineOf(end_line, `${end}.end_line`, refuse);
  if (last !== null && last < first) refuse(`"${end}.end_line" is before "${end}.line". Correct one of them.`);
  return { file, name, line: first, end_line: last, is_file: false };
}

function lineOf(value: unknown, field: string, refuse: Refuse): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 1) return value;
  return refuse(`"${field}" is ${shown(value)}. Give a whole number: lines count from 1.`);
}

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function shown(value: unknown): string {
  return JSON.stringify(value)?.slice(0, 200) ?? "missing";
}
