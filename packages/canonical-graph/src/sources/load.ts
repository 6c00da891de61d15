import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText, InputError, namingFile, readHead } from "@plumbline/safe-files";
import { readEdgeList } from "../edge-list/read.js";
import type { Store } from "../read/store.js";
import { loadDatabase } from "./database.js";
import { loadEdges } from "./edge-list.js";
import { GOLDEN_FILES, loadGolden } from "./golden.js";
import { loadGraphify } from "./graphify.js";

const SQLITE_HEADER = Buffer.from("SQLite format 3\0");
const HEAD_BYTES = 16_384;
const REMEDY = "Give a CodeGraph database, a golden folder, graphify's graph.json or an edge list (.jsonl).";

/** Loads `source` into the SQLite file `file`. Content tells the format, except that any `.jsonl` is an edge list. */
export async function loadStore(source: string, file: string, signal: AbortSignal | undefined): Promise<Store> {
  const stats = namingFile(source, () => statSync(source));
  if (stats.isDirectory()) {
    if (GOLDEN_FILES.some((name) => existsSync(join(source, name)))) return await loadGolden(source, file, signal);
    throw new InputError(source, undefined, `this folder holds no golden files. ${REMEDY}`);
  }
  if (!stats.isFile()) throw new InputError(source, undefined, `this is a pipe or a device, not a file. ${REMEDY}`);
  const head = namingFile(source, () => readHead(source, HEAD_BYTES));
  if (head.subarray(0, SQLITE_HEADER.length).equals(SQLITE_HEADER)) return await loadDatabase(source, file);
  const start = decodeText(head)?.replace(/\s/g, "") ?? "";
  if (/\.jsonl$/i.test(source) || /^\{"(from|to|kind|site)":/.test(start)) {
    return await loadEdges(readEdgeList(source, { signal }), source, file);
  }
  if (start.startsWith("{")) return await loadGraphify(source, file);
  throw new InputError(
    source,
    undefined,
    `${head.length === 0 ? "this file is empty" : "this is not a graph"}. ${REMEDY}`,
  );
}
