import { describeRepository, git } from "@plumbline/corpus-registry";
import { languageOf } from "@plumbline/truth-readers";
import type { Tree } from "./tree.js";

interface Standing {
  repo: string;
  /** The files that the fault is stated in. */
  kept: ReadonlyMap<string, unknown>;
  /** The files besides the source that a compiler read. */
  consulted: readonly string[];
  /** The search has shown that the fault needs every file that is left. */
  isProven: boolean;
}

/**
 * The part of a tree that may go into a bug report. A file needs two of three reasons: a reader or a compiler reads it,
 * git does not know it as untracked, and the fault needs it. So an untracked `.env` is never copied.
 */
export async function shareable(tree: Tree, { repo, kept, consulted, isProven }: Standing): Promise<Tree> {
  const { dir, commit } = await describeRepository(repo);
  const tracked = commit && new Set((await git(["ls-files", "-z", "--recurse-submodules"], { cwd: dir })).split("\0"));
  const settings = new Set(consulted);
  const reasonsFor = (file: string): boolean[] => [
    languageOf(file) !== null || settings.has(file),
    !tracked || tracked.has(file),
    isProven,
  ];
  return new Map([...tree].filter(([file]) => kept.has(file) || reasonsFor(file).filter(Boolean).length >= 2));
}
