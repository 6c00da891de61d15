import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { git } from "@plumbline/corpus-registry";
import { withScratchDir } from "@plumbline/safe-files";
import type { Workspace } from "@plumbline/tool-adapters";
import type { Bench } from "./check-sync.js";
import type { Files } from "./scripted-edits.js";

const REMOVE = { recursive: true, force: true };

/** Makes a new workspace show `commit` as it was committed, with no index and no stray file. */
export async function startAt(bench: Bench, { dir }: Workspace, commit: string): Promise<void> {
  // A link from history becomes a plain file, so that a tool cannot write through it.
  await gitIn(bench, dir, "config", "core.symlinks", "false");
  // With no files and no git index, the checkout writes every file, and leaves nothing of the user's or of a submodule.
  for (const name of await readdir(dir)) await rm(join(dir, name === ".git" ? ".git/index" : name), REMOVE);
  await checkout(bench, dir, commit);
  for (const folder of bench.tool.indexFolders) await rm(join(dir, folder), REMOVE);
}

/** Moves to `commit` as a user's pull would: only changed files are written, and the index stays. Counts those files. */
export function advance(bench: Bench, { dir }: Workspace, from: string, commit: string): Promise<number> {
  return withScratchDir("index", async (scratch) => {
    // Some repositories commit an index, which git would write over the one under test.
    const folders = bench.tool.indexFolders.map((folder, at) => [join(dir, folder), join(scratch, `${at}`)] as const);
    for (const [path, aside] of folders) if (existsSync(path)) await rename(path, aside);
    await checkout(bench, dir, commit);
    for (const [path, aside] of folders) {
      await rm(path, REMOVE);
      if (existsSync(aside)) await rename(aside, path);
    }
    const names = await gitIn(bench, dir, "diff-tree", "-r", "-z", "--name-only", "--no-renames", from, commit);
    return names.split("\0").filter(Boolean).length;
  });
}

export async function writeFiles(dir: string, files: Files): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    const path = join(dir, name);
    await mkdir(dirname(path), { recursive: true });
    await (text === null ? rm(path) : writeFile(path, text));
  }
}

function checkout(bench: Bench, dir: string, commit: string): Promise<string> {
  return gitIn(bench, dir, "checkout", "--quiet", "--force", "--detach", "--no-recurse-submodules", commit);
}

function gitIn({ limits }: Bench, cwd: string, ...args: string[]): Promise<string> {
  return git(args, { cwd, env: { GIT_LFS_SKIP_SMUDGE: "1" }, signal: limits.signal });
}
