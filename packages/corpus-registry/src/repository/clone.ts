import { existsSync, lstatSync } from "node:fs";
import { appendFile, mkdir } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type GitOptions, git, gitOrNull, records } from "../git.js";
import { type CopyOptions, type CopyReport, copyListing } from "../tree/copy.js";
import { type Location, locate } from "./describe.js";
import { listRepository } from "./files.js";
import { narrowHistory } from "./narrow-history.js";

/** Settings that decide whether a file on disk counts as changed. */
const CARRIED_SETTINGS = "^core[.](autocrlf|eol|filemode)$";
const FIXED_AUTHORSHIP = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap((role) => [
    [`GIT_${role}_NAME`, "Plumbline"],
    [`GIT_${role}_EMAIL`, "plumbline@localhost"],
    [`GIT_${role}_DATE`, "2000-01-01T00:00:00Z"],
  ]),
);

/**
 * Makes `to` a repository of its own with the files of `from` as they are on disk, and the same history, branches and
 * tags. It shares no file with the original and has no remote. A folder below the git root becomes the clone's root,
 * and revisions keep their names. A folder without commits gets one.
 */
export async function cloneRepository(options: CopyOptions): Promise<CopyReport> {
  const location = await locate(options.from);
  const listing = await listRepository(location, options.leaveOut);
  const report = await copyListing(listing, options);
  // Each submodule gets its own history, so that a tool finds it as it would in the user's checkout.
  for (const path of listing.submodules.toReversed()) {
    await addHistory(await locate(join(location.dir, path)), resolve(options.to, path), options.signal);
  }
  await addHistory(location, resolve(options.to), options.signal);
  return report;
}

async function addHistory({ dir, gitRoot, commit, prefix }: Location, to: string, signal?: AbortSignal): Promise<void> {
  const source = { cwd: dir, signal };
  const clone = { cwd: to, signal };
  await mkdir(to, { recursive: true });
  if (gitRoot === null || commit === null) return commitEverything(clone);
  await copyHistory(gitRoot, commit, source, clone);
  if (prefix !== "") await narrowHistory(prefix, clone);
  await rebuildIndex(source, clone);
}

async function commitEverything(clone: GitOptions): Promise<void> {
  await git(["init", "--quiet", "--template=", "--initial-branch=main"], clone);
  await appendFile(join(clone.cwd, ".git", "config"), "[core]\n\tautocrlf = false\n");
  await git(["add", "--all", "--force"], clone);
  await git(["commit", "--quiet", "--allow-empty", "--no-gpg-sign", "--message=Snapshot"], {
    ...clone,
    env: FIXED_AUTHORSHIP,
  });
}

async function copyHistory(gitRoot: string, commit: string, source: GitOptions, clone: GitOptions): Promise<void> {
  // A mirror keeps every ref's name, so `main` and `origin/main` mean here what they mean to the user.
  const mirror = ["clone", "--quiet", "--mirror", "--no-hardlinks", "--dissociate", "--template=", "--origin=origin"];
  await git([...mirror, "--", gitRoot, join(clone.cwd, ".git")], clone);
  const configure = (...args: string[]): Promise<string> => git(["config", "--file", ".git/config", ...args], clone);
  await configure("core.bare", "false");
  await configure("--remove-section", "remote.origin");
  if (existsSync(join(clone.cwd, ".gitmodules"))) await configure("submodule.active", ".");
  // In the order in which git reads them, so the last value of each stands.
  for (const setting of records((await gitOrNull(["config", "-z", "--get-regexp", CARRIED_SETTINGS], source)) ?? "")) {
    const [name = "", value = "true"] = setting.split("\n");
    await configure(name, value);
  }
  if ((await gitOrNull(["rev-parse", "--verify", "--quiet", "HEAD"], clone)) !== commit) {
    await git(["update-ref", "--no-deref", "HEAD", commit], clone);
  }
}

/** Gives the clone the user's index, so that `git diff` and `git status` say there what they say to the user. */
async function rebuildIndex(source: GitOptions, clone: GitOptions): Promise<void> {
  const entries = await git(["ls-files", "-z", "--stage"], source);
  await git(["update-index", "-z", "--index-info"], { ...clone, input: entries });
  // Some links, and the files outside a sparse checkout, were not copied, but nobody deleted them.
  const deleted = new Set(records(await git(["ls-files", "-z", "--deleted"], source)));
  const uncopied = records(entries)
    .filter((entry) => /^\d+ \w+ 0\t/.test(entry))
    .map((entry) => entry.slice(entry.indexOf("\t") + 1))
    .filter((path) => !deleted.has(path) && !lstatSync(join(clone.cwd, path), { throwIfNoEntry: false }));
  const input = uncopied.map((path) => `${path}\0`).join("");
  if (input) await git(["update-index", "-z", "--skip-worktree", "--stdin"], { ...clone, input });
  await git(["update-index", "-q", "--unmerged", "--refresh"], clone);
}
