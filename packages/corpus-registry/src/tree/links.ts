import { readlinkSync, realpathSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import type { TreeListing } from "./walk.js";

/**
 * The links that a copy can hold, each with the listed file or folder that it leads to. Any other link could let a
 * tool read or write outside its copy, or walk in a circle.
 */
export function safeLinks(root: string, { files, links }: TreeListing): Map<string, string> {
  // Windows lets few users make a link.
  if (links.length === 0 || process.platform === "win32") return new Map();
  const [listed, folders] = [new Set(files), foldersOf(files)];
  const inner = links.flatMap((link) => {
    const text = readlinkSync(join(root, link));
    const target = posix.join(posix.dirname(link), text).replace(/\/$/, "");
    const isInside = !isAbsolute(text) && (listed.has(target) || folders.has(target));
    return isInside && realPathOf(join(root, link)) === realPathOf(join(root, target)) ? [[link, target] as const] : [];
  });
  const leadOn = foldersOf(inner.flatMap(([link, target]) => (folders.has(target) ? link : [])));
  return new Map(inner.filter(([, target]) => !leadOn.has(target)));
}

/** Every folder above these paths, except the root. */
function foldersOf(paths: readonly string[]): Set<string> {
  const folders = new Set(paths.map((path) => posix.dirname(path)));
  for (const folder of folders) folders.add(posix.dirname(folder));
  folders.delete(".");
  return folders;
}

function realPathOf(path: string): string | null {
  try {
    return realpathSync.native(path);
  } catch {
    return null;
  }
}
