import { createHash } from "node:crypto";
import { lstatSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { fileDigest, walk } from "@plumbline/corpus-registry";

/** Undefined for a path that is not there, whatever the reason. */
export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path);
  } catch {
    return undefined;
  }
}

/** The bytes in these files and folders. One that is missing adds nothing. */
export function sizeOf(paths: string[]): number {
  return paths.reduce((total, path) => {
    const stats = statOf(path);
    if (!stats?.isDirectory()) return total + (stats?.size ?? 0);
    return total + sizeOf(walk(path).files.map((file) => join(path, file)));
  }, 0);
}

/** A file's SHA-256. For a folder, the SHA-256 of its `sha256sum` listing, which is the same wherever it lies. */
export function hashBuild(path: string): { sha256: string; size_bytes: number } {
  const stats = statSync(path);
  if (!stats.isDirectory()) return { sha256: fileDigest(path), size_bytes: stats.size };
  const listing = createHash("sha256");
  let size_bytes = 0;
  // Python's bytecode records where and when it was compiled.
  for (const file of walk(path, (name) => name === "__pycache__" || name === ".git").files) {
    listing.update(`${fileDigest(join(path, file))}  ${file}\n`);
    size_bytes += lstatSync(join(path, file)).size;
  }
  return { sha256: listing.digest("hex"), size_bytes };
}
