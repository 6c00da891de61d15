import { posix } from "node:path";
import { append } from "@plumbline/safe-files";
import type { Sources } from "../../uses/resolver.js";
import { foldersAbove } from "../lists.js";

/** Files that see the same modules, and the folders that their imports start from, in order. */
export interface Environment {
  files: string[];
  roots: string[];
}

/**
 * Imports start from the root, from each `src`, and from each folder that holds a top-level package. Where two of those
 * offer one name, as two services each with an `app` do, the files of each get an environment with their own first.
 * So do scripts that import a module beside them, where another has its name.
 */
export function environmentsOf(files: string[], facts: Sources["facts"]): Environment[] {
  const packages = packagesIn(files);
  const sourceFolders = files.flatMap(foldersAbove).filter((folder) => posix.basename(folder) === "src");
  const importsOf = (file: string): string[] => facts.get(file)?.imports.map(({ specifier }) => specifier) ?? [];
  const modules = [...packages, ...files.map((file) => file.replace(/\.\w+$/, ""))];
  const namespaces = namespacesIn(modules, files.flatMap(importsOf));
  const holders = [...packages].map((folder) => posix.dirname(folder)).filter((folder) => !namespaces.has(folder));
  const candidates = new Set([".", ...holders, ...sourceFolders]);
  const roots = [...candidates]
    .filter((folder) => folder === "." || !foldersAbove(`${folder}/x`).some((above) => packages.has(above)))
    .sort((a, b) => foldersAbove(`${a}/x`).length - foldersAbove(`${b}/x`).length);
  const offers = new Map<string, string[]>();
  for (const module of modules) {
    const [root, name] = [posix.dirname(module), posix.basename(module)];
    if (candidates.has(root) && !/^(?:setup|conftest|__init__)$/.test(name)) append(offers, name, root);
  }
  const homeOf = (root: string): string => (posix.basename(root) === "src" ? posix.dirname(root) : root);
  const homes = new Set([...offers.values()].flatMap((rivals) => (new Set(rivals).size > 1 ? rivals.map(homeOf) : [])));
  const groups = new Map<string, string[]>();
  const known = new Set(modules);
  const scriptFolders = new Set<string>();
  for (const file of files) {
    const folder = posix.dirname(file);
    const isShadowing = (name: string): boolean => known.has(`${folder}/${name}`) && offers.has(name);
    const isScript =
      !candidates.has(folder) && !namespaces.has(folder) && !foldersAbove(file).some((above) => packages.has(above));
    const isApart = isScript && importsOf(file).some((specifier) => isShadowing(specifier.split(".")[0] ?? ""));
    if (isApart) scriptFolders.add(folder);
    append(groups, isApart ? folder : (foldersAbove(file).find((above) => homes.has(above)) ?? "."), file);
  }
  return [...groups].map(([home, own]) => ({
    files: own,
    roots: [
      ...new Set([
        ...(scriptFolders.has(home) ? [home] : []),
        ...roots.filter((root) => homeOf(root) === home),
        ...roots,
      ]),
    ],
  }));
}

/** Every name that could begin an import of the repository's own code. A relative import begins with the empty one. */
export function moduleNames(files: string[]): Set<string> {
  const packages = packagesIn(files);
  const paths = files.flatMap((file) => [file.replace(/\.\w+$/, ""), ...foldersAbove(file)]);
  const topLevel = paths.filter((path) => !packages.has(posix.dirname(path)));
  return new Set(["", ...topLevel.map((path) => posix.basename(path))]);
}

/** The folders that an import passes through on its way to a module in them, as `acme.json` does through `acme`. */
function namespacesIn(modules: string[], specifiers: string[]): Set<string> {
  const steps = new Set(specifiers.flatMap((each) => each.split(".").map((name, at, all) => `${name}/${all[at + 1]}`)));
  const passed = modules.filter((module) => steps.has(module.split("/").slice(-2).join("/")));
  // `requests/requests` holds the package that `requests.api` names, and is not that package.
  const known = new Set(modules);
  return new Set(
    passed.map((module) => posix.dirname(module)).filter((folder) => !known.has(`${folder}/${posix.basename(folder)}`)),
  );
}

function packagesIn(files: string[]): Set<string> {
  return new Set(files.filter((file) => /\/__init__\.pyi?$/.test(file)).map((file) => posix.dirname(file)));
}
