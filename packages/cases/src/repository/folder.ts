import type { Reader, Resolver } from "@plumbline/truth-readers";

export interface FolderOptions {
  /** A git repository, a folder inside one, or a plain folder. It is only read. */
  repo: string;
  /** More languages: readers, or the paths of modules whose default export is one. */
  readers?: readonly (string | Reader)[] | undefined;
  /** More resolvers, given the same way. They are asked before the built-in ones. */
  resolvers?: readonly (string | Resolver)[] | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done?: number; total?: number }) => void) | undefined;
}

/** What has been read so far besides the sources, for the cache. */
export interface Reads {
  /** Relative to the root. A path that was looked for and missing counts too. */
  paths: Set<string>;
  /** False once something was read that no key would show, or that may go better next time. */
  repeatable: boolean;
  /** Git lacked an object of the history. */
  historyMissing: boolean;
}

/** One state of a folder, before anything is parsed. */
export interface SourceFolder extends Pick<FolderOptions, "signal" | "onProgress"> {
  root: string;
  /** The top of the git work tree, or `root` without git. */
  top: string;
  commit: string | null;
  dirty: boolean;
  /** Relative, with forward slashes, sorted. */
  files: string[];
  /** The files that a reader reads. */
  sources: string[];
  /** The files that steer the TypeScript checker. */
  settings: string[];
  readers: Reader[];
  resolvers: Resolver[];
  /** Names the sources and the settings, committed or not. */
  contentHash(): string;
  reads: Reads;
  extensions: string[];
  locate(written: string): string | undefined;
  /** Empty for a file that is binary, huge or unreadable. */
  readText(file: string): string;
  linesOf(file: string): string[];
  isGenerated(file: string): boolean;
}
