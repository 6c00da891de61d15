import { posix } from "node:path";
import { append } from "@plumbline/safe-files";
import type { CompilerOptions, ExtendedConfigCacheEntry } from "typescript";
import type { FileFacts } from "../../facts.js";
import { ts } from "../../typescript/compiler.js";
import type { Sources } from "../../uses/resolver.js";
import type { Disk } from "./disk.js";

const CONFIG = /\/[jt]sconfig(?:[.-][^/]+)?\.json$/;
const COMPONENTS = ["vue", "svelte", "astro"].map((extension) => ({
  extension,
  isMixedContent: true,
  scriptKind: ts.ScriptKind.Deferred,
}));

/** Files that share their options and their globals. Paths are absolute. */
export interface Project {
  options: CompilerOptions;
  /** The files that are resolved here. Each file has one such project. */
  owned: string[];
  /** Files that its config includes for their globals, though another project resolves them. */
  shared: string[];
}

interface Config {
  path: string;
  options: CompilerOptions;
  included: string[];
  /** Lower is a better claim to a file that several configs in one folder include. */
  rank: number;
}

/** Gives each file to the nearest config that includes it, or else to the nearest one above it. */
export function projectsOf(disk: Disk, { files, facts }: Sources): Project[] {
  const cache = new Map<string, ExtendedConfigCacheEntry>();
  const depth = ({ path }: Config): number => path.split("/").length;
  const configs = [...disk.listed]
    .filter((path) => CONFIG.test(path))
    .map((path) => readConfig(path, disk, cache))
    .sort((a, b) => depth(b) - depth(a) || a.rank - b.rank);
  const unclaimed = new Set(files.map((file) => disk.absolute(file)));
  const hasGlobals = (path: string): boolean => mayHaveGlobals(path, facts.get(disk.relative(path)));
  const byFolder = new Map<string, Project[]>();
  for (const { path, options, included } of configs) {
    const project: Project = { options, owned: [], shared: [] };
    for (const file of included) {
      if (unclaimed.delete(file)) project.owned.push(file);
      else if (hasGlobals(file)) project.shared.push(file);
    }
    append(byFolder, posix.dirname(path), project);
    for (const output of [options.outDir, options.declarationDir]) {
      if (output) append(disk.outputs, output.replace(/\/$/, ""), sourceFolder(path, options, included));
    }
  }
  const loose = new Map<string, Project>();
  for (const file of unclaimed) {
    const folders = [...disk.above(file)];
    const near = folders.map((folder) => byFolder.get(folder)).find(Boolean) ?? [];
    const project = near.find(({ options }) => options.paths ?? options.baseUrl) ?? near[0];
    // A module adds no globals, so it can join a project that leaves it out.
    if (project && !hasGlobals(file)) project.owned.push(file);
    else {
      const home = folders.find((folder) => byFolder.has(folder) || disk.manifests.has(folder)) ?? disk.root;
      const own = loose.get(home) ?? { options: project?.options ?? {}, owned: [], shared: [] };
      own.owned.push(file);
      loose.set(home, own);
    }
  }
  return [...[...byFolder.values()].flat(), ...loose.values()].filter(({ owned }) => owned.length > 0);
}

/** Faults are ignored: a config that extends a package which is not installed still gives its own options. */
function readConfig(path: string, disk: Disk, cache: Map<string, ExtendedConfigCacheEntry>): Config {
  const { config = {} } = ts.parseConfigFileTextToJson(path, disk.read(path) ?? "");
  const folder = posix.dirname(path);
  const parsed = ts.parseJsonConfigFileContent(config, disk.configs, folder, {}, path, [], COMPONENTS, cache);
  const isSpecific = Boolean(config.include ?? config.files);
  // One that only lists references includes every file by default, but means them for the configs that it refers to.
  const rank = config.references && !isSpecific ? 3 : /\/[jt]sconfig\.json$/.test(path) ? 0 : isSpecific ? 1 : 2;
  return { path, options: parsed.options, included: parsed.fileNames, rank };
}

/** The folder that an output folder mirrors: `rootDir`, or else the deepest one that holds every source. */
function sourceFolder(config: string, { rootDir, composite }: CompilerOptions, included: string[]): string {
  if (rootDir) return rootDir.replace(/\/$/, "");
  const emitted = included.filter((file) => !file.endsWith(".d.ts"));
  let folder = posix.dirname(composite ? config : (emitted[0] ?? config));
  while (folder !== posix.dirname(folder) && !emitted.every((file) => file.startsWith(`${folder}/`))) {
    folder = posix.dirname(folder);
  }
  return folder;
}

function mayHaveGlobals(path: string, facts: FileFacts | undefined): boolean {
  if (!facts || /\.(?:vue|svelte|astro)$/.test(path)) return false;
  const isModule = facts.imports.length > 0 || facts.declarations.some(({ exported }) => exported === true);
  return !isModule || path.endsWith(".d.ts") || facts.declarations.some(({ name }) => name === "global");
}
