import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { GitError, git, records } from "../git.js";
import { existingFolder, isLeftOut, isOwnFile, leftOutNames } from "../tree/walk.js";

export interface Repository {
  /** The folder that was named, as a real absolute path. */
  dir: string;
  /** Null for a plain folder, which includes one that the repository around it tracks nothing of. */
  gitRoot: string | null;
  /** From `gitRoot` to `dir`: empty, or ending in a slash. */
  prefix: string;
  /** Null without git, or before the first commit. */
  commit: string | null;
  /** Whether anything under `dir` is changed or untracked, Plumbline's own files aside. Null without git. */
  dirty: boolean | null;
}

export type Location = Omit<Repository, "dirty">;

/** Says where a folder stands in git. Like all that reads a user's repository here, it writes nothing there. */
export async function describeRepository(dir: string): Promise<Repository> {
  const location = await locate(dir);
  const counts = (path: string): boolean => !isOwnFile(location.gitRoot ?? dir, path);
  return { ...location, dirty: location.gitRoot === null ? null : (await changedPaths(location.dir)).some(counts) };
}

export async function locate(path: string): Promise<Location> {
  const dir = existingFolder(path);
  const plain = { dir, gitRoot: null, prefix: "", commit: null };
  if (!mayBeInGit(dir)) return plain;
  // Before the first commit, `--revs-only` prints nothing for HEAD.
  const args = ["rev-parse", "--show-toplevel", "--show-prefix", "--revs-only", "HEAD"];
  const place = await git(args, { cwd: dir }).catch((error: unknown) => {
    // Any other refusal, such as dubious ownership, is for the user to see.
    if (error instanceof GitError && error.message.includes("not a git repository")) return null;
    throw error;
  });
  if (place === null) return plain;
  const [gitRoot = dir, prefix = "", commit = null] = place.split("\n");
  if (prefix !== "" && (await git(["ls-files", "-z"], { cwd: dir })) === "") return plain;
  return { dir, gitRoot, prefix, commit };
}

/** Git finds a repository by a `.git`, or a bare one by its `HEAD`, in the folder or above it. */
function mayBeInGit(dir: string): boolean {
  if ([".git", "HEAD"].some((name) => existsSync(join(dir, name)))) return true;
  return dirname(dir) !== dir && mayBeInGit(dirname(dir));
}

/** What differs from HEAD under `dir`, by its path from the git root. Index folders do not count. */
export async function changedPaths(dir: string, ...moreArgs: string[]): Promise<string[]> {
  const args = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", ...moreArgs, "--", "."];
  const leftOut = leftOutNames();
  return records(await git(args, { cwd: dir }))
    .map((record) => record.slice("XY ".length))
    .filter((path) => !isLeftOut(path, leftOut));
}
