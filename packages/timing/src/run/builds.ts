import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { promisify } from "node:util";
import { samplingMethod } from "@plumbline/process-sampler";
import type { TimingBuild, TimingEnvironment, TimingSettings } from "@plumbline/results";
import { describeEnvironment } from "@plumbline/results";
import { type Command, resolveTool, type Tool, type Workspace } from "@plumbline/tool-adapters";
import { type PerArm, perArm } from "../arms.js";
import type { AbOptions } from "../options.js";
import { UnsupportedError } from "./step.js";

export type IndexingTool = Tool & { commands: { init(workspace: Workspace): Command } };

/** Installs the tool if need be. */
export async function resolveIndexingTool(
  spec: string,
  { signal, onProgress }: Pick<AbOptions, "signal" | "onProgress">,
): Promise<IndexingTool> {
  const tool = await resolveTool(spec, { bare: "codegraph", signal, onProgress });
  if (tool.commands.init === undefined)
    throw new UnsupportedError(`${spec} builds no index, so there is nothing to time.`);
  return tool as IndexingTool;
}

/** Gives a tool the user's parse-only program, to be run in the tool's own environment. */
export function withParser(tool: IndexingTool, program: string | undefined): IndexingTool {
  if (program === undefined) return tool;
  if (!existsSync(program)) throw new Error(`${program}: no such file. Give the path of a parse-only program.`);
  const parseOnly = (workspace: Workspace): Command => {
    const { cwd, env } = tool.commands.init(workspace);
    return { file: resolve(program), args: [workspace.dir], cwd, env };
  };
  return { ...tool, commands: { ...tool.commands, parseOnly } };
}

export async function describeBuild(tool: Tool, commit: string | undefined): Promise<TimingBuild> {
  const { path, sha256, size_bytes, version_line } = await tool.identify();
  const isRelease = (await tool.installBytes()) !== null;
  return {
    spec: tool.spec,
    tool: tool.name,
    path,
    sha256,
    size_bytes,
    version: version_line,
    release: isRelease ? `${tool.name}@${tool.version}` : null,
    commit: commit?.toLowerCase() ?? null,
    verified: tool.verified.cli,
    notice: tool.notice ?? null,
  };
}

export function describeInvocations(
  tools: PerArm<IndexingTool>,
): Pick<TimingSettings, "invocation" | "env_set" | "thread_env"> {
  return {
    invocation: perArm((arm) => {
      const { file, args } = tools[arm].commands.init({ dir: "<project>", home: "<home>" });
      return [basename(file), ...args];
    }),
    env_set: perArm((arm) => tools[arm].envOverrides),
    thread_env: perArm((arm) => tools[arm].threadVariables),
  };
}

export async function describeMachine(): Promise<TimingEnvironment> {
  // Without this variable, rustup's stand-in for rustc may download a toolchain just to answer.
  const env = { ...process.env, RUSTUP_AUTO_INSTALL: "0" };
  const rustc = await promisify(execFile)("rustc", ["--version"], { timeout: 5000, env }).catch(() => null);
  return {
    ...describeEnvironment(),
    rustc_version: rustc?.stdout.trim() ?? null,
    rss_collector: await samplingMethod(),
  };
}
