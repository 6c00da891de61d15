import { lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { describeFileError, InputError, namingFile, ownFileKind } from "@plumbline/safe-files";

/** Written beside an unpacked npm corpus; not part of it. */
export const MANIFEST_FILE = ".plumbline-pin.json";

export interface TreeListing {
  /** Regular files: relative, with forward slashes, sorted. */
  files: string[];
  links: string[];
}

/** The names that no copy holds, at any depth: `.git`, the known tools' index folders, and `more`. */
export function leftOutNames(more: readonly string[] = []): Set<string> {
  const indexFolders = JSON.parse(
    readFileSync(new URL("../../index-folders.json", import.meta.url), "utf8"),
  ) as string[];
  return new Set([".git", MANIFEST_FILE, ...indexFolders, ...more]);
}

export function isLeftOut(path: string, names: ReadonlySet<string>): boolean {
  return path.split("/").some((name) => names.has(name));
}

/** Only a regular file is opened: reading a pipe would never end. */
export function isOwnFile(root: string, file: string): boolean {
  const path = join(root, file);
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() === true && ownFileKind(path) !== null;
}

/** Lists a folder without following links. `skip` is asked about each entry. A folder that has gone is empty. */
export function walk(
  root: string,
  skip: (name: string, isFolder: boolean, path: string) => boolean = () => false,
): TreeListing {
  const listing: TreeListing = { files: [], links: [] };
  const pending = [""];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    try {
      for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
        if (skip(entry.name, entry.isDirectory(), folder + entry.name)) continue;
        if (entry.isDirectory()) pending.push(`${folder}${entry.name}/`);
        else if (entry.isFile()) listing.files.push(folder + entry.name);
        else if (entry.isSymbolicLink()) listing.links.push(folder + entry.name);
      }
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw describeFileError(join(root, folder), error);
    }
  }
  listing.files.sort();
  return listing;
}

/** The real, absolute path of a folder that the user named. */
export function existingFolder(path: string): string {
  if (namingFile(path, () => statSync(path)).isDirectory()) return realpathSync(path);
  throw new InputError(path, undefined, "this is a file. Give a folder.");
}
