import { createHash } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { extname, join } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { describeFileError } from "@plumbline/safe-files";
import { leftOutNames, walk } from "./walk.js";

const SOURCE_EXTENSIONS = new Set(
  "rs ts tsx js jsx mjs cjs json md toml yaml yml py go java c cc cpp h hpp cs rb php swift kt lua html css scss".split(
    " ",
  ),
);
const UNCOUNTED_FOLDERS = new Set(["target", "node_modules", "dist", "build", "coverage", ".next"]);
/** Unicode's white space, which unlike `\s` leaves out the BOM. The published counts depend on that. */
const VISIBLE = /\P{White_Space}/u;
const CHUNK = Buffer.allocUnsafe(1 << 20);

export interface SourceCount {
  files: number;
  /** Lines that are not blank. */
  loc: number;
}

/** Counts source files and lines by the rule of the registry's `expected_files` and `expected_loc`. */
export function countSource(dir: string): SourceCount {
  const leftOut = leftOutNames();
  const count = { files: 0, loc: 0 };
  for (const file of walk(dir, (name, isFolder) => leftOut.has(name) || (isFolder && UNCOUNTED_FOLDERS.has(name)))
    .files) {
    const lines = SOURCE_EXTENSIONS.has(extname(file).slice(1)) ? countLines(join(dir, file)) : null;
    if (lines === null) continue;
    count.files += 1;
    count.loc += lines;
  }
  return count;
}

/** A SHA-256 over the names and bytes of the files that `copyCorpus` would copy. */
export function hashSource(dir: string): string {
  const hash = createHash("sha256");
  for (const [file, digest] of fileDigests(dir)) hash.update(`${digest} ${file}\0`);
  return hash.digest("hex");
}

export function fileDigests(dir: string): Map<string, string> {
  return new Map(corpusFiles(dir).map((file) => [file, fileDigest(join(dir, file))]));
}

/** The SHA-256 of a file of any size. */
export function fileDigest(path: string): string {
  const hash = createHash("sha256");
  for (const chunk of chunksOf(path)) hash.update(chunk);
  return hash.digest("hex");
}

/** A folder's files, less those that no copy holds. */
export function corpusFiles(dir: string): string[] {
  const leftOut = leftOutNames();
  return walk(dir, (name) => leftOut.has(name)).files;
}

/** Null for a binary file. */
function countLines(path: string): number | null {
  const decoder = new StringDecoder("utf8");
  let lines = 0;
  let counted = false;
  for (const chunk of chunksOf(path)) {
    if (chunk.includes(0)) return null;
    for (const [index, part] of decoder.write(chunk).split("\n").entries()) {
      if (index > 0) counted = false;
      if (counted || !VISIBLE.test(part)) continue;
      counted = true;
      lines += 1;
    }
  }
  return lines;
}

/** Each chunk is valid until the next is asked for. */
function* chunksOf(path: string): Generator<Buffer> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    for (let size = readSync(descriptor, CHUNK); size > 0; size = readSync(descriptor, CHUNK))
      yield CHUNK.subarray(0, size);
  } catch (error) {
    throw describeFileError(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
