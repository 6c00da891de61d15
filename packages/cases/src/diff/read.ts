import { git } from "../repository/git.js";
import type { Repository } from "../repository/open.js";
import { type FileDiff, parseDiff } from "./parse.js";

// Plumbing commands ignore most of the user's settings. These flags pin the rest, and overrule `.gitattributes`.
const PATCH = [
  ...["--patch", "--unified=0", "--inter-hunk-context=0", "--diff-algorithm=myers", "--indent-heuristic"],
  ...["--text", "--no-color", "--no-ext-diff", "--no-textconv", "--full-index", "--src-prefix=a/", "--dst-prefix=b/"],
  ...["--find-renames", "-l5000", "--relative", "--ignore-submodules"],
];

export function sourcePatch(repository: Repository, base: string): Promise<Buffer> {
  const sources = repository.extensions.map((extension) => `:(icase)*${extension}`);
  return git(repository, ["diff-index", ...PATCH, base, "--", ...sources]);
}

/** The lines that a commit added to one file. */
export async function addedLines(repository: Repository, commit: string, file: string): Promise<string[]> {
  const patch = await git(repository, ["diff-tree", "--root", ...PATCH, commit, "--", `:(literal)${file}`]);
  const lines = patch.toString().split("\n");
  const body = lines.slice(lines.findIndex((line) => line.startsWith("@@")));
  return body.flatMap((line) => (line.startsWith("+") ? line.slice(1) : []));
}

/** What differs between `base` and the working tree, which is what a tool is given, in the files that readers read. */
export async function sourceDiff(repository: Repository, base: string): Promise<FileDiff[]> {
  const files = parseDiff(await sourcePatch(repository, base));
  // A change of mode alone has a header and nothing else.
  return files.filter(({ oldPath, newPath, hunks }) => hunks.length > 0 || oldPath !== newPath);
}

/** Every path, of any type, that differs between `base` and HEAD. */
export async function changedPaths(repository: Repository, base: string): Promise<string[]> {
  const names = await git(repository, ["diff-tree", "-r", "-z", "--name-only", "--relative", base, "HEAD", "--"]);
  return names.toString("utf8").split("\0").filter(Boolean);
}

/** `--batch` ends with a line feed of its own, so the content keeps its last byte when that one is trimmed. */
export async function readBlob(repository: Repository, commit: string, file: string): Promise<Buffer> {
  const id = await git(repository, ["rev-parse", `${commit}:./${file}`]);
  const output = await git(repository, ["cat-file", "--batch"], `${id}\n`);
  return output.subarray(output.indexOf("\n") + 1);
}
