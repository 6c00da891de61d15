import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Installed, install, installDirOf } from "@plumbline/installer";
import { type CommandMaker, launch, programArgv, scriptBehind } from "./launch.js";
import type { Adapter, Driver, PrepareRequest } from "./tool.js";

/** One build of a tool, ready to be started. `dir` is absent for the user's own. */
export interface Build extends Pick<Installed, "program"> {
  dir?: string | undefined;
  version: string;
  command: CommandMaker;
  /** The same for another program of the same install. */
  commandOf(program: string): CommandMaker;
}

type Particulars = Pick<Driver, "commands" | "cli"> & Partial<Driver>;

export interface ToolDefinition extends Omit<Adapter, "prepare" | "installDir"> {
  /** The program itself, for a tool that is in no registry. */
  program?: URL;
  indexFolders: string[];
  threadVariables?: string[];
  /** The Node that runs it, if that is not ours. It is looked for before the install, which can be large. */
  node?(request: PrepareRequest): Promise<string | undefined>;
  /** The file or folder whose content is the build, where the program is only a launcher. */
  buildBehind?(program: string, dir: string | undefined): string;
  drive(build: Build, request: PrepareRequest): Particulars | Promise<Particulars>;
}

/** The adapter of a program that is installed from a registry, or given by path. */
export function defineTool({
  drive,
  program: own,
  node,
  buildBehind,
  threadVariables,
  ...facts
}: ToolDefinition): Adapter {
  const { name, indexFolders, quietEnv = {}, stateVariables } = facts;
  const locate = async (request: PrepareRequest): Promise<Pick<Build, "program" | "dir">> => {
    if (request.path !== undefined) return { program: scriptBehind(request.path) };
    if (own) return { program: fileURLToPath(own) };
    if (facts.install) return install(facts.install, request);
    throw new Error(`${name} cannot be installed from a registry. Give your own build as ${name}=PATH.`);
  };
  return {
    ...facts,
    installDir: (version) => installDirOf(facts.install?.name ?? name, version),
    async prepare(request: PrepareRequest): Promise<Driver> {
      const runtime = await node?.(request);
      const { program, dir } = await locate(request);
      const settings = {
        build: buildBehind?.(program, dir) ?? program,
        installDir: dir,
        userSupplied: dir === undefined,
        env: quietEnv,
        stateVariables,
        threadVariables,
        signal: request.signal,
      };
      const { command, basics, version: ask } = launch({ ...settings, argv: programArgv(program, runtime) });
      const commandOf = (other: string): CommandMaker =>
        launch({ ...settings, argv: programArgv(other, runtime) }).command;
      const version = request.path !== undefined ? await ask() : request.version;
      const particulars = await drive({ program, dir, version, command, commandOf }, request);
      return { ...basics, version, indexFolders, cliNames: [name], ...particulars };
    },
  };
}

/** For `buildBehind`: the package that a virtual environment's script starts. The script is the same in every release. */
export function pythonPackage(name: string): (script: string) => string {
  return (script) => {
    const lib = join(dirname(dirname(realpathSync(script))), process.platform === "win32" ? "Lib" : "lib");
    const pythons = existsSync(lib) ? readdirSync(lib).filter((entry) => entry.startsWith("python")) : [];
    return [...pythons, "."].map((python) => join(lib, python, "site-packages", name)).find(existsSync) ?? script;
  };
}

export const PYTHON_ENV: Record<string, string> = {
  PYTHONUTF8: "1",
  // Python orders sets by a hash that is seeded afresh in each process. One seed makes answers repeatable.
  PYTHONHASHSEED: "0",
  // A helper that the tool starts with `python -c` would import the repository's modules in place of its own.
  PYTHONSAFEPATH: "1",
};
