import { existsSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { join } from "node:path";
import { decodeText, describeFileError, InputError } from "@plumbline/safe-files";
import { readEdgeList } from "../edge-list/read.js";
import type { Store } from "../read/store.js";
import { loadDatabase } from "./database.js";
import { loadEdges } from "./edge-list.js";
import { GOLDEN_FILES, loadGolden } from "./golden.js";
import { loadGraphify } from "./graphify.js";

const SQLITE_HEADER = Buffer.from("SQLite format 3\0");
const REMEDY = "Give a CodeGraph database, a golden folder, graphify's graph.json or an edge list (.jsonl).";

/** Loads `source` into the SQLite file `file`. Content tells the format, except that any `.jsonl` is an edge list. */
export async function loadStore(source: string, file: string, signal: AbortSignal | undefined): Promise<Store> {
  const head = await readHead(source);
  if (head === null) {
    if (GOLDEN_FILES.some((name) => existsSync(join(source, name)))) return await loadGolden(source, file, signal);
    throw new InputError(source, undefined, `this folder holds no golden files. ${REMEDY}`);
  }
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

/** The first bytes of a file, or null for a folder. */
async function readHead(path: string): Promise<Buffer | null> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) return null;
    if (!stats.isFile()) throw new InputError(path, undefined, `this is a pipe or a device, not a file. ${REMEDY}`);
    const handle = await open(path);
    const { buffer, bytesRead } = await handle.read().finally(() => handle.close());
    return buffer.subarray(0, bytesRead);
  } catch (error) {
    throw describeFileError(path, error);
  }
}
