import { accessSync, constants } from "node:fs";
import { releasesOf } from "@plumbline/installer";
import { InputError } from "@plumbline/safe-files";
import { execAdapter } from "./custom/exec.js";
import { loadModuleAdapter } from "./custom/module.js";
import { isScript } from "./launch.js";
import { adapters, comparedByDefault } from "./registry.js";
import { existingFile, parseSpec } from "./spec.js";
import type { Adapter, PrepareRequest, Tool } from "./tool.js";

export interface ResolveOptions extends Pick<PrepareRequest, "node" | "graph" | "signal" | "onProgress"> {
  /** The tool of which a bare path is a build. Without it, a bare path must be a module. */
  bare?: string | undefined;
  /** By name, the user's own builds. `NAME` then means `NAME=PATH`, and counts as named. */
  paths?: Record<string, string | undefined> | undefined;
}

export interface LeftOut {
  spec: string;
  reason: string;
}

/** A spec that has been read and checked. Nothing is installed yet. */
export interface Located {
  spec: string;
  adapter: Adapter;
  version?: string | undefined;
  path?: string | undefined;
}

/** Finds the tool that a spec names, and installs it on first use. */
export async function resolveTool(spec: string, options: ResolveOptions = {}): Promise<Tool> {
  return prepare(await locate(spec, options), options);
}

/** Named tools must all be had. Without names, gives what can be had of the default set, and why the rest cannot. */
export async function resolveTools(
  specs: readonly string[] | undefined,
  options: ResolveOptions = {},
): Promise<{ tools: Tool[]; leftOut: LeftOut[] }> {
  // Every spec is checked before the first install, which can take minutes.
  const wanted: Located[] = [];
  const byDefault = adapters.filter((one) => comparedByDefault.includes(one) || options.paths?.[one.name]);
  for (const spec of specs ?? byDefault.map(({ name }) => name)) wanted.push(await locate(spec, options));
  checkAllUsed(wanted, options);
  const tools: Tool[] = [];
  const leftOut: LeftOut[] = [];
  for (const located of wanted) {
    const { spec, adapter, path } = located;
    const isNamed = specs !== undefined || path !== undefined || (adapter.takesGraph && options.graph !== undefined);
    try {
      if (isNamed || adapter.onlyWhenNamed === undefined) tools.push(await prepare(located, options));
      else leftOut.push({ spec, reason: adapter.onlyWhenNamed });
    } catch (error) {
      if (isNamed || options.signal?.aborted) throw error;
      leftOut.push({ spec, reason: (error as Error).message });
    }
  }
  return { tools, leftOut };
}

/** The versions of a tool in its registry, oldest first. */
export async function releasesOfTool(name: string, options: ResolveOptions = {}): Promise<string[]> {
  const { install } = (await locate(name, options)).adapter;
  if (!install) throw new Error(`${name} does not come from a registry, so it has no list of releases.`);
  return releasesOf(install, options);
}

export async function locate(spec: string, { bare, paths = {}, signal }: ResolveOptions): Promise<Located> {
  const own = new Map(Object.entries(paths)).get(spec.trim().toLowerCase());
  const parsed = parseSpec(own === undefined ? spec : `${spec.trim()}=${own}`, {
    names: adapters.map(({ name }) => name),
    bare,
  });
  if (parsed.kind === "module") return { spec, adapter: await loadModuleAdapter(parsed.path, signal) };
  if (parsed.path !== undefined) checkRunnable(parsed.path);
  if (parsed.kind !== "named") return { spec, adapter: execAdapter(parsed.path) };
  const adapter = adapters.find(({ name }) => name === parsed.name) as Adapter;
  if (!adapter.installDir && (parsed.version ?? adapter.version) !== adapter.version) {
    throw new Error(`${adapter.name} comes with Plumbline, at version ${adapter.version}. Leave the version out.`);
  }
  return { spec, adapter, version: parsed.version, path: parsed.path };
}

async function prepare(
  { spec, adapter, version = adapter.version, path }: Located,
  options: ResolveOptions,
): Promise<Tool> {
  const { name, licence, role, verified, abilities, notice, notes } = adapter;
  const { node, graph, signal, onProgress } = options;
  if (notice) onProgress?.({ message: notice });
  const driver = await adapter.prepare({ version, path, node, graph, signal, onProgress });
  return {
    spec,
    name,
    licence,
    role,
    verified,
    abilities,
    notice,
    notes,
    ...driver,
    version: driver.version ?? version,
  };
}

/** A path that is silently passed over would put another build's figures under the user's name for it. */
function checkAllUsed(wanted: Located[], { paths = {}, graph }: ResolveOptions): void {
  for (const [name, path] of Object.entries(paths)) {
    if (path === undefined || wanted.some(({ spec }) => spec.trim().toLowerCase() === name)) continue;
    throw new Error(
      `A path to ${name} was given, but ${name} is not among the tools. Add it to --tools, without a version.`,
    );
  }
  if (graph === undefined) return;
  existingFile("The graph", graph);
  if (wanted.some(({ adapter }) => adapter.takesGraph)) return;
  const takers = adapters.filter(({ takesGraph }) => takesGraph).map(({ name }) => name);
  throw new Error(`A graph was given, but none of the tools reads one. Add ${takers.join(" or ")} to --tools.`);
}

function checkRunnable(path: string): void {
  if (isScript(path)) return;
  try {
    accessSync(path, constants.X_OK);
  } catch {
    throw new InputError(path, undefined, "this file is not executable. Run chmod +x on it.");
  }
}
