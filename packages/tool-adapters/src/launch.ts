import { realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { succeeded } from "@plumbline/process-sampler";
import { readHead, withScratchDir } from "@plumbline/safe-files";
import { applyChanges, homeEnv, inheritedEnv, QUIET } from "./environment.js";
import { hashBuild, sizeOf } from "./file-tree.js";
import type { Command, Driver, Identity, Workspace } from "./tool.js";
import { runJob } from "./workspace/job.js";

const MAX_VERSION_BYTES = 65_536;
const VERSION_TIMEOUT_MS = 20_000;

export interface LaunchOptions {
  /** The program and the arguments that every command starts with. */
  argv: string[];
  /** The file or folder whose content is the build. */
  build: string;
  /** The cache folder, for a build that we installed. */
  installDir?: string | undefined;
  /** The user's own program, which inherits more of the environment. */
  userSupplied?: boolean;
  /** For a program that does not answer `--version`. */
  versionLine?: string;
  env?: Record<string, string>;
  threadVariables?: string[] | undefined;
  stateVariables?: string[] | undefined;
  signal?: AbortSignal | undefined;
}

export type CommandMaker = (workspace: Workspace, args: string[], input?: string) => Command;

export interface Launch {
  command: CommandMaker;
  /** The x.y.z that the program reports, or `unknown`. */
  version(): Promise<string>;
  /** The parts of a driver that follow from how the program is started. */
  basics: Pick<Driver, "identify" | "installBytes" | "envOverrides" | "threadVariables">;
}

/** Describes how to start one program inside a workspace. */
export function launch(options: LaunchOptions): Launch {
  const { argv, build, installDir, userSupplied = false, threadVariables = [], signal } = options;
  const [file = "", ...leading] = argv;
  const envOverrides = { ...QUIET, ...options.env };
  const command: CommandMaker = ({ dir, home, threads, env }, args, input) => ({
    file,
    args: [...leading, ...args],
    cwd: dir,
    env: applyChanges(
      inheritedEnv(userSupplied, options.stateVariables ?? []),
      homeEnv(home),
      // A scratch folder may lie inside some repository, which the tool must not take for its own.
      { GIT_CEILING_DIRECTORIES: dirname(dir) },
      envOverrides,
      threads === undefined ? {} : Object.fromEntries(threadVariables.map((name) => [name, String(threads)])),
      env,
    ),
    input,
  });
  let known = options.versionLine;
  const versionLine = async (): Promise<string> => {
    known ??= await askVersion(command, signal);
    return known;
  };
  return {
    command,
    version: async () => /\d{1,9}\.\d{1,9}\.\d+(-[\w.]+)?/.exec(await versionLine())?.[0] ?? "unknown",
    basics: {
      envOverrides,
      threadVariables,
      identify: async (): Promise<Identity> => ({
        path: build,
        ...hashBuild(build),
        version_line: await versionLine(),
        certain: !userSupplied || isWholeBuild(build),
      }),
      installBytes: async () => (installDir === undefined ? null : sizeOf([installDir])),
    },
  };
}

/** A JavaScript file is run by Node, so that it needs no execute bit and works on Windows too. */
export function programArgv(path: string, node: string = process.execPath): string[] {
  return isScript(path) ? [node, path] : [path];
}

export function isScript(path: string): boolean {
  return /\.[cm]?js$/i.test(path);
}

export function startsWithShebang(path: string): boolean {
  return readHead(path, 2).toString() === "#!";
}

/** A package's folder or a binary is the build itself. A script may only start it. */
function isWholeBuild(path: string): boolean {
  return statSync(path).isDirectory() || !(isScript(path) || /\.(bat|cmd|ps1)$/i.test(path) || startsWithShebang(path));
}

/** npm's commands are links to JavaScript files. Any other link stays, since a program may go by its own name. */
export function scriptBehind(path: string): string {
  const real = realpathSync(path);
  return isScript(real) ? real : path;
}

function askVersion(command: CommandMaker, signal: AbortSignal | undefined): Promise<string> {
  return withScratchDir("version", async (home) => {
    const run = await runJob(
      command({ dir: home, home }, ["--version"]),
      { timeoutMs: VERSION_TIMEOUT_MS, signal },
      MAX_VERSION_BYTES,
    );
    const line = run.stdout.trim().split("\n")[0]?.trim().slice(0, 1024);
    // A program that ignores its arguments prints a reply in JSON, which is no version.
    return succeeded(run) && line && !line.startsWith("{") ? line : "unknown";
  });
}
