import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFile, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { promisify } from "node:util";
import { cacheDir, cachedDir } from "@plumbline/safe-files";

const DEFAULT_PATIENCE_SECONDS = 600;
const ASK_MS = 30_000;
const KEPT_ERROR_CHARACTERS = 2000;

export interface Command {
  file: string;
  args: string[];
  /** Added to this process's environment. An undefined value takes a variable out. */
  env?: NodeJS.ProcessEnv | undefined;
  cwd?: string | undefined;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** Resolves when the process ends well. Rejects when it fails, says nothing for too long, or is aborted. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

/** What a short command prints, or null if it is missing or fails. It runs far from any project's settings. */
export async function ask({ file, args, env }: Command): Promise<string | null> {
  const options = {
    env: { ...process.env, ...env },
    cwd: parse(tmpdir()).root,
    timeout: ASK_MS,
    killSignal: "SIGKILL",
  } as const;
  return promisify(execFile)(file, args, options).then(
    ({ stdout }) => stdout.trim(),
    () => null,
  );
}

export function start({ file, args, env, cwd }: Command, signal: AbortSignal | undefined): Running {
  const seconds = Number(process.env.PLUMBLINE_RESOLVER_TIMEOUT) || DEFAULT_PATIENCE_SECONDS;
  const child = spawn(file, args, { cwd, env: { ...process.env, ...env }, signal, killSignal: "SIGKILL" });
  const name = parse(file).name;
  let errors = "";
  const ended = new Promise<void>((resolve, reject) => {
    const silence = setTimeout(() => {
      reject(new Error(`${name} gave no answer for ${seconds} s. PLUMBLINE_RESOLVER_TIMEOUT sets that limit`));
      kill();
    }, seconds * 1000).unref();
    child.stdout.on("data", () => silence.refresh()).pause();
    child.stderr.on("data", (chunk) => {
      errors = (errors + chunk).slice(0, KEPT_ERROR_CHARACTERS);
    });
    // A process that dies closes its input, and its exit says why.
    child.stdin.on("error", () => undefined);
    child.on("error", reject).on("close", (code, killer) => {
      clearTimeout(silence);
      const said = errors.trim().split("\n")[0]?.slice(0, 300);
      if (code === 0) resolve();
      else reject(new Error(`${name} ended with ${killer ?? `status ${code}`}${said ? ` (${said})` : ""}`));
    });
  });
  const kill = (): void => {
    child.kill("SIGKILL");
    // A launcher's own child may outlive it and hold the pipes open.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  const settled = ended.catch(() => undefined);
  return {
    child,
    ended,
    stop(): Promise<void> {
      kill();
      return settled;
    },
  };
}

/** The folder in which one of the package's own small programs is built, once for each version of its compiler. */
export async function builtProgram(
  sources: string[],
  version: string,
  signal: AbortSignal | undefined,
  build: (folder: string) => Promise<Command> | Command,
): Promise<string> {
  const pathOf = (source: string): URL => new URL(`../../programs/${source}`, import.meta.url);
  const hash = createHash("sha256").update(version);
  for (const source of sources) hash.update(await readFile(pathOf(source)));
  const fill = async (folder: string): Promise<void> => {
    for (const source of sources) await copyFile(pathOf(source), join(folder, source));
    const { child, ended } = start({ ...(await build(folder)), cwd: folder }, signal);
    child.stdout.resume();
    await ended;
  };
  return cachedDir(cacheDir("resolvers", `${sources[0]}-${hash.digest("hex").slice(0, 16)}`), fill, { signal });
}
