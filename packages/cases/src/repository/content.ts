import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@plumbline/safe-files";

/** Above what any reader reads, and what anyone writes by hand. */
const MAX_BYTES: number = 16 * 1024 * 1024;
const MAX_SOURCE_FILES = 500_000;
const MAX_SOURCE_GIB = 4;

export const SETTINGS_FILE: RegExp = /(^|\/)([jt]sconfig[^/]*|package)\.json$/;
/** A new one of these makes a new module, though no compiler has looked for it. */
const MODULE_FILE = /(?:^|\/)(?:go\.(?:mod|work)|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?|[^/]+\.csproj)$/;

/** Empty for a file that is huge or unreadable. */
export function readBytes(root: string, file: string): Uint8Array {
  try {
    const path = join(root, file);
    return statSync(path).size > MAX_BYTES ? new Uint8Array() : readFileSync(path);
  } catch {
    return new Uint8Array();
  }
}

/** Names these files and their bytes. Other files are left out, so a result may be written into the repository. */
export function hashFiles(root: string, files: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of files) {
    const bytes = readBytes(root, file);
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest("hex");
}

/** Like `hashFiles`, but a folder, an empty file and a missing one all differ. */
export function hashPaths(root: string, paths: readonly string[]): string {
  const sortOf = (path: string): string => {
    try {
      return statSync(join(root, path)).isFile() ? "file" : "other";
    } catch {
      return "missing";
    }
  };
  const sorts = paths.map(sortOf);
  const files = paths.filter((_, at) => sorts[at] === "file");
  return createHash("sha256").update(sorts.join()).update(hashFiles(root, files)).digest("hex");
}

/** Names the state of what the compilers consulted. */
export function hashBuildFiles(
  { root, files }: { root: string; files: readonly string[] },
  consulted: readonly string[],
): string {
  return hashPaths(root, [...consulted, ...files.filter((file) => MODULE_FILE.test(file))]);
}

/** Refuses a repository whose source could never fit in memory, before any of it is read. */
export function checkSize(root: string, sources: readonly string[]): void {
  const sizeOf = (file: string): number => statSync(join(root, file), { throwIfNoEntry: false })?.size ?? 0;
  const bytes = (): number => sources.map(sizeOf).reduce((sum, size) => sum + (size > MAX_BYTES ? 0 : size), 0);
  if (sources.length <= MAX_SOURCE_FILES && bytes() <= MAX_SOURCE_GIB * 2 ** 30) return;
  const limit = `${MAX_SOURCE_FILES} files or ${MAX_SOURCE_GIB} GiB`;
  throw new InputError(root, undefined, `this holds more source than the limit of ${limit}. Give a folder inside it.`);
}
