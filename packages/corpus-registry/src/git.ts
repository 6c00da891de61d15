import { type ExecFileException, execFile } from "node:child_process";
import { hideCredentials } from "@plumbline/safe-files";

const MAX_OUTPUT_BYTES: number = 500 * 1024 * 1024;
/** Set inside a git hook, these would point every command at the hook's repository. */
const REPOSITORY_VARIABLES =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|NAMESPACE)$/;
const QUIET_SETTINGS = ["core.fsmonitor=false", "core.hooksPath=/dev/null", "gc.auto=0", "maintenance.auto=false"];
/** Without the second, reading a partial clone would download objects into it. */
const QUIET_VARIABLES = { GIT_OPTIONAL_LOCKS: "0", GIT_NO_LAZY_FETCH: "1", GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };

export interface GitOptions {
  cwd: string;
  input?: string | undefined;
  /** `latin1` gives one character per byte, for output that is not UTF-8. Default `utf8`. */
  encoding?: "utf8" | "latin1" | undefined;
  /** Added to this process's environment. */
  env?: Record<string, string> | undefined;
  signal?: AbortSignal | undefined;
}

/** Git ran and refused. The message carries its own words. */
export class GitError extends Error {
  override readonly name = "GitError";
}

/**
 * Runs git and gives its stdout, less one final newline. It runs no hooks, asks for no password, and
 * `status` does not refresh the index. Porcelain `git diff` against a work tree still may: use it in a clone.
 */
export async function git(args: readonly string[], options: GitOptions): Promise<string> {
  const { cwd, input = "", encoding = "utf8", env, signal } = options;
  signal?.throwIfAborted();
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));
  const argv = [...QUIET_SETTINGS.flatMap((setting) => ["-c", setting]), "-C", cwd, ...args];
  const variables = { ...Object.fromEntries(inherited), ...QUIET_VARIABLES, ...env };
  const how = { encoding: "buffer", env: variables, maxBuffer: MAX_OUTPUT_BYTES, signal } as const;
  const [error, stdout, stderr] = await new Promise<[ExecFileException | null, Buffer, Buffer]>((done) => {
    const { stdin } = execFile("git", argv, how, (...ended) => done(ended));
    // Git may end without reading its input.
    stdin?.on("error", () => undefined).end(input);
  });
  signal?.throwIfAborted();
  if (error === null) return stdout.toString(encoding).replace(/\n$/, "");
  if (error.code === "ENOENT") throw new Error("git was not found. Install it and put it on PATH.");
  throw new GitError(`git ${args[0]} failed in ${cwd}: ${hideCredentials(stderr.toString().trim() || error.message)}`);
}

/** For a question to which git's refusal means "none". */
export async function gitOrNull(args: readonly string[], options: GitOptions): Promise<string | null> {
  try {
    return await git(args, options);
  } catch (error) {
    if (error instanceof GitError) return null;
    throw error;
  }
}

/** Splits the output of a command run with `-z`. */
export function records(output: string): string[] {
  return output.split("\0").filter(Boolean);
}
