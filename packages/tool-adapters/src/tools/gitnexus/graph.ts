import { join } from "node:path";
import { readJsonFile } from "@plumbline/safe-files";
import { z } from "zod";
import type { CommandMaker } from "../../launch.js";
import { parseOutput, stdoutOf, unrecognised } from "../../parsing.js";
import type { Channel, Edge, EdgeKind, Endpoint, Output, SelfReport } from "../../tool.js";

const KINDS = new Map<string, EdgeKind>([
  ["CALLS", "calls"],
  ["IMPORTS", "imports"],
  ["EXTENDS", "extends"],
  ["INHERITS", "extends"],
  ["IMPLEMENTS", "implements"],
  ["ACCESSES", "references"],
  ["USES", "references"],
  ["INJECTS", "references"],
  ["DECORATES", "references"],
]);
/** It joins every call of `x.key()` to every function that is stored under that key, and calls the edge synthesized. */
const GUESS = "property-dispatch";
/** The fields travel in one column, parted by this, because a name may hold the `|` that parts columns. */
const SEPARATOR = "\u241f";
const FIELDS = ["a", "b"].flatMap((node) =>
  ["id", "name", "filePath", "startLine", "endLine"].map((key) => `${node}.${key}`),
);
/** A reason is free text, which can hold a line break. */
const REASON = `CASE WHEN r.reason = '${GUESS}' THEN r.reason ELSE '' END`;
const ROW = ["r.type", REASON, ...FIELDS]
  .map((field) => `coalesce(CAST(${field} AS STRING), '')`)
  .join(` + '${SEPARATOR}' + `);
const QUERY = `MATCH (a)-[r:CodeRelation]->(b) WHERE a.filePath <> '' AND b.filePath <> '' RETURN ${ROW} AS edge`;

const tableSchema = z.union([z.tuple([]), z.object({ markdown: z.string(), row_count: z.number() })]);
const metaSchema = z.object({ stats: z.object({ files: z.number(), nodes: z.number(), edges: z.number() }) });

export async function readEdges(inRepo: CommandMaker, { run, workspace }: Channel): Promise<Edge[]> {
  return parseEdges(stdoutOf(await run(inRepo(workspace, ["cypher", QUERY]))));
}

export function parseEdges(text: string): Edge[] {
  const table = parseOutput(tableSchema, text);
  if (Array.isArray(table)) return [];
  const rows = table.markdown.split("\n").slice(2);
  if (rows.length !== table.row_count) throw unrecognised(text);
  return rows.flatMap((row): Edge[] => {
    const [type = "", reason, ...cells] = row.slice("| ".length, -" |".length).split(SEPARATOR);
    if (cells.length !== FIELDS.length) throw unrecognised(row);
    if (cells[0]?.startsWith("Folder:")) return [];
    // It stores `new Store()` as a call of the class.
    const kind = type === "CALLS" && /^(Class|Struct):/.test(cells[5] ?? "") ? "instantiates" : KINDS.get(type);
    const edge = { from: endpointOf(cells), to: endpointOf(cells.slice(5)), kind: kind ?? "other", native_kind: type };
    return [{ ...edge, ...(reason === GUESS && { synthesized: true }) }];
  });
}

export async function selfReport(init: Output, { workspace }: Channel): Promise<SelfReport> {
  const { stats } = await readJsonFile(join(workspace.dir, ".gitnexus", "meta.json"), metaSchema);
  const seconds = /indexed successfully \(([\d.]+)s\)/.exec(init.stdout)?.[1];
  return { index_ms: seconds === undefined ? null : Number(seconds) * 1000, ...stats };
}

/** The store counts lines from 0, and gives a file none. */
function endpointOf([id = "", name = "", file = "", start = "", end = ""]: string[]): Endpoint {
  const end_line = end === "" ? null : Number(end) + 1;
  return { file, name, line: Number(start) + 1, end_line, is_file: id.startsWith("File:") };
}
