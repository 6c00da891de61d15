import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, type Stats, writeFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { ownFileKind, withScratchDir } from "@plumbline/safe-files";
import { git, records } from "../git.js";
import { type CopyOptions, type CopyReport, copyListing } from "../tree/copy.js";
import { safeLinks } from "../tree/links.js";
import { isLeftOut, leftOutNames } from "../tree/walk.js";
import { type Location, locate } from "./describe.js";

/**
 * A repository's regular files as they are on disk: the tracked ones, and the untracked that are not ignored. Paths are
 * relative to `dir`, with forward slashes, sorted. The files of a submodule are among them. Links, index folders and
 * answer files are left out. A plain folder's own `.gitignore` files are honoured, and its `node_modules` left out.
 */
export async function listRepositoryFiles(dir: string): Promise<string[]> {
  return (await listRepository(await locate(dir))).files;
}

/** Copies the files that `listRepositoryFiles` names, with the links among them and no history. */
export async function copyRepository(options: CopyOptions): Promise<CopyReport> {
  return copyListing(await listRepository(await locate(options.from), options.leaveOut), options);
}

/**
 * The files of a repository that hold questions or answers: Plumbline's own, which no listing or copy has, and those
 * at or under the `named` paths.
 */
export async function listAnswerFiles(
  dir: string,
  named: readonly (string | null | undefined)[] = [],
): Promise<string[]> {
  const location = await locate(dir);
  const { files, answers } = await listRepository(location);
  const paths = named.flatMap((path) => (path && existsSync(path) ? realpathSync(path) + sep : []));
  const inside = paths.filter((path) => path.length > (location.dir + sep).length);
  const isNamed = (file: string): boolean => inside.some((path) => (join(location.dir, file) + sep).startsWith(path));
  return [...answers, ...files.filter(isNamed)].sort();
}

/** What the source has and a listing of its files lacks. */
export interface AbsentFiles {
  /** The files outside a sparse checkout. */
  sparse: string[];
  /** The files whose names are not UTF-8. */
  unnamed: string[];
  /** The links that no copy holds. */
  links: string[];
  /** The second paths that listed files have in a copy, through the other links. */
  aliases: string[];
  /** The submodules that are not checked out, and the untracked repositories inside this one. */
  repositories: string[];
}

export async function listAbsentFiles(dir: string): Promise<AbsentFiles> {
  const location = await locate(dir);
  const { files, links, sparse, unnamed, repositories } = await listEntries(location, leftOutNames());
  const copied = safeLinks(location.dir, { files, links });
  const aliases = [...copied].flatMap(([link, target]) =>
    lstatSync(join(location.dir, target)).isFile()
      ? link
      : files.flatMap((file) => (file.startsWith(`${target}/`) ? link + file.slice(target.length) : [])),
  );
  return { sparse, unnamed, links: links.filter((link) => !copied.has(link)), aliases, repositories };
}

/** `submodules` are those that are checked out, at any depth. Their files are among the others. */
type Entries = Record<"files" | "links" | "submodules" | "sparse" | "unnamed" | "repositories", string[]>;

export async function listRepository(
  location: Location,
  leaveOut?: readonly string[],
): Promise<Entries & { answers: string[] }> {
  const entries = await listEntries(location, leftOutNames(leaveOut));
  const answers = new Set(entries.files.filter((file) => ownFileKind(join(location.dir, file))));
  return { ...entries, files: entries.files.filter((file) => !answers.has(file)).sort(), answers: [...answers] };
}

async function listEntries({ dir, gitRoot }: Location, leftOut: ReadonlySet<string>): Promise<Entries> {
  const entries: Entries = { files: [], links: [], submodules: [], sparse: [], unnamed: [], repositories: [] };
  const args = ["ls-files", "-z", "-t", "--cached", "--others", "--exclude-standard"];
  const tagged = records(gitRoot === null ? await listPlainFolder(dir) : await git(args, { cwd: dir }));
  const isRealFolder = realFolders(dir);
  // Git names an untracked repository by its path and a slash.
  for (const [path, tag] of new Map(tagged.map((line) => [line.slice(2).replace(/\/$/, ""), line[0]]))) {
    if (isLeftOut(path, leftOut)) continue;
    const entry = isRealFolder(posix.dirname(path)) ? entryAt(dir, path) : undefined;
    if (entry?.isFile()) entries.files.push(path);
    else if (entry?.isSymbolicLink()) entries.links.push(path);
    else if (entry?.isDirectory()) {
      const isRepository = existsSync(join(dir, path, ".git"));
      // An untracked repository is often another work tree of this one, which would count every file twice.
      if (isRepository && (tag !== "?" || gitRoot === null)) {
        if (gitRoot !== null) entries.submodules.push(path);
        const inner = await listEntries(await locate(join(dir, path)), leftOut);
        for (const key of Object.keys(inner) as (keyof Entries)[])
          for (const each of inner[key]) entries[key].push(`${path}/${each}`);
      } else if (isRepository || readdirSync(join(dir, path)).length === 0) entries.repositories.push(path);
    } else if (tag === "S") entries.sparse.push(path);
    else if (path.includes("\uFFFD")) entries.unnamed.push(path);
  }
  return entries;
}

/** Lends the folder an empty repository from outside, so that git applies its ignore files. */
function listPlainFolder(dir: string): Promise<string> {
  return withScratchDir("listing", async (gitDir) => {
    // The least that git takes for a repository, at a fraction of the cost of `git init`.
    for (const folder of ["objects", "refs"]) mkdirSync(join(gitDir, folder));
    writeFileSync(join(gitDir, "HEAD"), "ref: refs/heads/main\n");
    const args = ["ls-files", "-z", "-t", "--others", "--exclude-per-directory=.gitignore", "--exclude=node_modules/"];
    return git(args, { cwd: dir, env: { GIT_DIR: gitDir, GIT_WORK_TREE: dir } });
  });
}

/** Git's index can name files under a folder that has since become a link or a file. */
function realFolders(root: string): (folder: string) => boolean {
  const known = new Map([[".", true]]);
  return function isReal(folder: string): boolean {
    const real = known.get(folder) ?? (isReal(posix.dirname(folder)) && entryAt(root, folder)?.isDirectory() === true);
    known.set(folder, real);
    return real;
  };
}

function entryAt(root: string, path: string): Stats | undefined {
  return lstatSync(join(root, path), { throwIfNoEntry: false });
}
