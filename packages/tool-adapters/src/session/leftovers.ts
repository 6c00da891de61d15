import { join } from "node:path";
import { walk } from "@plumbline/corpus-registry";
import { groupBy } from "@plumbline/safe-files";
import { statOf } from "../file-tree.js";
import type { Workspace } from "../tool.js";

/** The parts of `.git` that change how git behaves. The rest is git's own bookkeeping. */
const GIT_SETTINGS = /^\.git\/(config$|(hooks|info)(\/|$))/;
const MAX_NAMED_PER_FOLDER = 10;

/** Each file of a workspace, apart from the index. One in HOME starts with `~/`. */
export type Snapshot = Map<string, { size: number; modified: number }>;

export function takeSnapshot({ dir, home }: Workspace, indexFolders: string[]): Snapshot {
  const snapshot: Snapshot = new Map();
  const skip = (_name: string, _isFolder: boolean, path: string): boolean =>
    indexFolders.includes(path) || (path.startsWith(".git/") && !GIT_SETTINGS.test(path));
  const note = (key: string, path: string): void => {
    const stats = statOf(path);
    if (stats) snapshot.set(key, { size: stats.size, modified: stats.mtimeMs });
  };
  for (const file of Object.values(walk(dir, skip)).flat()) note(file, join(dir, file));
  for (const file of Object.values(walk(home)).flat()) note(`~/${file}`, join(home, file));
  return snapshot;
}

/** The files that were added, and those that were changed or removed, marked so. */
export function differences(before: Snapshot, after: Snapshot): string[] {
  const found: string[] = [];
  for (const [path, now] of after) {
    const then = before.get(path);
    if (then === undefined) found.push(path);
    else if (then.size !== now.size || then.modified !== now.modified) found.push(`${path} (changed)`);
  }
  for (const path of before.keys()) if (!after.has(path)) found.push(`${path} (removed)`);
  return folded(found).sort();
}

/** A cache of hundreds of files would hide the one file that matters, so a crowded folder becomes one entry. */
function folded(paths: string[]): string[] {
  const byFolder = groupBy(paths, (path) => /^(~\/)?[^/~][^/]*\//.exec(path)?.[0] ?? path);
  return [...byFolder].flatMap(([folder, inside]) =>
    inside.length > MAX_NAMED_PER_FOLDER ? [`${folder} (${inside.length} files)`] : inside,
  );
}

export function addedBytes(before: Snapshot, after: Snapshot): number {
  let bytes = 0;
  for (const [path, { size }] of after) if (!before.has(path)) bytes += size;
  return bytes;
}
