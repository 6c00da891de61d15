import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { describeOutcome, succeeded } from "./measurement.js";
import { nativeProgram } from "./native-program.js";
import { sampleProcess } from "./sample-process.js";

export interface EvictOptions {
  /** Files, and folders whose every file is meant. Symbolic links inside a folder are not followed. */
  paths: readonly string[];
  signal?: AbortSignal | undefined;
}

export interface Eviction {
  files: number;
  /** Files that could not be opened. */
  skipped: number;
  bytes: number;
  /** Still in memory afterwards: on tmpfs, or mapped by a running process. The eviction worked if this is 0. */
  resident_bytes: number;
}

/** Drops these files, and no others, from the page cache, and checks the effect. Null where that cannot be done. */
export async function evictFromPageCache({ paths, signal }: EvictOptions): Promise<Eviction | null> {
  const program = await nativeProgram("evict");
  if (program === null) return null;
  const names = (await Promise.all(paths.map(filesAt))).flat();
  const run = await sampleProcess({ argv: [program], stdin: names.map((name) => `${name}\0`).join(""), signal });
  if (!succeeded(run)) throw new Error(`The page-cache helper ${describeOutcome(run)}.`);
  const [files = 0, skipped = 0, bytes = 0, resident_bytes = 0] = run.stdout.split(" ").map(Number);
  return { files, skipped, bytes, resident_bytes };
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => null))?.isDirectory()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}
