import { posix } from "node:path";
import { append, memoize } from "@plumbline/safe-files";
import type { Sources } from "../../uses/resolver.js";
import { foldersAbove } from "../lists.js";

/** No folder can have either name. */
export const LIBRARY = "/library";
const UNKNOWN = "/unknown";
const REPLACEMENT = /"?([^\s"(]+)"?(?:[ \t]+v\S+)?[ \t]*=>[ \t]*"?(\.[^\s"]*)/g;
const USED = /(?:^|\buse)[ \t]*"?([^\s"()]+)"?[ \t]*$/gm;

export interface Packages {
  /** By folder. */
  files: Map<string, string[]>;
  /** The folder that an import path means in the folder `from`. It has no files if it is a library's, or cannot be told. */
  folderOf(path: string, from: string): string;
}

/**
 * An import leads into the importer's own module, a module that its `go.mod` or `go.work` points to, or its vendor
 * folder. Failing those, it leads to the only module of that name in the repository.
 */
export function packagesOf(sourceFiles: string[], sources: Sources): Packages {
  const files = new Map<string, string[]>();
  for (const file of sourceFiles) append(files, posix.dirname(file), file);
  const read = memoize((path: string) => sources.read(path)?.replace(/\/\/.*/g, ""));
  const nameOf = memoize(
    (folder: string) => /^\s*module\s+"?([^\s"]+)/m.exec(read(posix.join(folder, "go.mod")) ?? "")?.[1],
  );
  const homeOf = memoize((folder: string) => foldersAbove(`${folder}/x`).find(nameOf));
  const byName = new Map<string, string[]>();
  for (const home of new Set([...files.keys()].map(homeOf)))
    if (home !== undefined) append(byName, nameOf(home) ?? "", home);
  const chosenBy = memoize((home: string): Map<string, string> => {
    const textOf = (folder: string, name: string): string => read(posix.join(folder, name)) ?? "";
    const work = foldersAbove(`${home}/x`).find((folder) => textOf(folder, "go.work")) ?? ".";
    const replaced = (folder: string, name: string): [string, string][] =>
      [...textOf(folder, name).matchAll(REPLACEMENT)].map(([, from = "", to = ""]) => [
        from,
        posix.join(folder, to, "."),
      ]);
    const used = [...textOf(work, "go.work").matchAll(USED)].map(([, folder = ""]) => posix.join(work, folder, "."));
    const named = [...(used.includes(home) ? used : []), home].map((folder): [string, string] => [
      nameOf(folder) ?? "",
      folder,
    ]);
    return new Map([...replaced(home, "go.mod"), ...(used.includes(home) ? replaced(work, "go.work") : []), ...named]);
  });
  const folderOf: Packages["folderOf"] = (path, from) => {
    if (path.startsWith(".")) return posix.join(from, path, ".");
    const home = homeOf(from);
    const modules = foldersAbove(`${path}/x`).slice(0, -1);
    const inside = (folder: string | undefined, module: string): string[] =>
      folder === undefined ? [] : [posix.join(folder, path.slice(module.length), ".")];
    const chosen = modules.flatMap((module) => inside(home === undefined ? home : chosenBy(home).get(module), module));
    const vendored = foldersAbove(`${from}/x`).map((folder) => posix.join(folder, "vendor", path));
    const sure = [...chosen, ...vendored].find((folder) => files.has(folder));
    if (sure !== undefined) return sure;
    const others = modules.flatMap((module) => (byName.get(module) ?? []).flatMap((folder) => inside(folder, module)));
    const [only, second] = others.filter((folder) => files.has(folder));
    if (only !== undefined) return second === undefined ? only : UNKNOWN;
    // Without a `go.mod`, any path but the standard library's may be the repository's own.
    return chosen.length > 0 || (home === undefined && /^[^/]*\./.test(path)) ? UNKNOWN : LIBRARY;
  };
  return { files, folderOf };
}
