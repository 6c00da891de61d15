import { setImmediate as nextTurn } from "node:timers/promises";
import { describeRepository, listRepositoryFiles } from "@plumbline/corpus-registry";
import { decodeText, extensionOf, InputError, memoize } from "@plumbline/safe-files";
import { listLanguages, loadReader, loadResolver } from "@plumbline/truth-readers";
import { once, sorted } from "../collections.js";
import { type Code, readCode } from "./code.js";
import { checkSize, hashFiles, readBytes, SETTINGS_FILE } from "./content.js";
import { isGenerated } from "./file-roles.js";
import type { FolderOptions, SourceFolder } from "./folder.js";
import { fileLocator } from "./locate.js";

export interface RepositoryOptions extends FolderOptions {
  /** The repository as `takeSnapshot` listed and hashed it, so that several stages read it once and see one state. */
  snapshot?: Repository | undefined;
}

/** Opening it lists its files; nothing is parsed until `code` is called. */
export interface Repository extends SourceFolder {
  code(): Promise<Code>;
}

export async function openRepository(options: RepositoryOptions): Promise<Repository> {
  if (options.snapshot) return options.snapshot;
  const { repo, signal, onProgress } = options;
  const [{ dir: root, gitRoot, commit, dirty }, files, readers, resolvers] = await Promise.all([
    describeRepository(repo),
    listRepositoryFiles(repo),
    Promise.all((options.readers ?? []).map((each) => (typeof each === "string" ? loadReader(each) : each))),
    Promise.all((options.resolvers ?? []).map((each) => (typeof each === "string" ? loadResolver(each) : each))),
  ]);
  if (files.length === 0) throw new InputError(repo, undefined, "this folder has no files. Give a source tree.");
  const extensions = new Set(
    [...listLanguages(), ...readers].flatMap((reader) => reader.extensions).map((extension) => extension.toLowerCase()),
  );
  const isSource = (file: string): boolean => extensions.has(extensionOf(file));
  const sources = files.filter(isSource);
  checkSize(root, sources);
  const settings = files.filter((file) => SETTINGS_FILE.test(file));
  // A reader or a resolver from outside can change in ways that no key would show.
  const reads = {
    paths: new Set<string>(),
    repeatable: readers.length + resolvers.length === 0,
    historyMissing: false,
  };
  const readText = (file: string): string => {
    if (!isSource(file)) reads.paths.add(file);
    return decodeText(readBytes(root, file)) ?? "";
  };
  const opened = {
    ...{ root, top: gitRoot ?? root, commit, dirty: dirty === true, files, sources, settings },
    ...{ readers, resolvers, extensions: sorted(extensions), reads, readText, signal, onProgress },
    contentHash: once(() => hashFiles(root, [...sources, ...settings])),
    locate: fileLocator(root, files),
    linesOf: memoize((file: string) => readText(file).split("\n")),
    isGenerated: memoize((file: string) => isGenerated(file, readText(file))),
  };
  return { ...opened, code: once(() => readCode(opened)) };
}

/** Lets a Ctrl-C be heard between two stretches of computation. */
export async function pause({ signal }: Repository): Promise<void> {
  await nextTurn();
  signal?.throwIfAborted();
}
