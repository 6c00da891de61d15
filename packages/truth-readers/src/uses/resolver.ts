import type { DeclarationKind, FileFacts } from "../facts.js";
import type { CallForm, ResolvedImport, UseRole } from "./use-list.js";

/** Says where the names of some languages lead. It must run none of the repository's code, and write nothing there. */
export interface Resolver {
  name: string;
  /** The names of the readers whose files it resolves. */
  languages: readonly string[];
  /** Finds the compiler without resolving or installing anything. */
  identify?(): Promise<Compiler>;
  /** Installs a compiler that is `pending`, ahead of its first use. */
  install?(signal?: AbortSignal): Promise<void>;
  /** A file that it leaves out goes to the next resolver. If it throws, all of its files do. */
  open(sources: Sources): Promise<UseIndex | Unavailable>;
}

export interface Compiler {
  /** Null when the compiler is missing. */
  version: string | null;
  /** The command that installs it. */
  install?: string | undefined;
  /** It is not in the cache yet, and will be installed there on first use. */
  pending?: boolean | undefined;
}

export interface Sources {
  /** An absolute path. */
  root: string;
  /** The files to resolve, relative to `root`, with forward slashes. */
  files: readonly string[];
  /** Every file of the repository, settings included. */
  listed: readonly string[];
  facts: ReadonlyMap<string, FileFacts>;
  /** The text of any file, without a BOM and with `\n` line ends. Use it for settings too, so that caches see them. */
  read(file: string): string | undefined;
  signal?: AbortSignal | undefined;
}

export type UseIndex = Iterable<ResolvedFile> | AsyncIterable<ResolvedFile>;

export interface Unavailable {
  /** Why, in a whole sentence. */
  unavailable: string;
}

/** A call that the reader saw and that is missing from `uses` is listed as unknown. */
export interface ResolvedFile {
  file: string;
  uses: FoundUse[];
  imports?: ResolvedImport[] | undefined;
  overrides?: [member: Place, base: Place][] | undefined;
  libraryOverrides?: [member: Place, libraryMethod: string][] | undefined;
  inactive?: [number, number][] | undefined;
}

export interface FoundUse {
  name: string;
  line: number;
  /** In UTF-16 units from 0. It tells apart declarations that share a line. */
  column?: number | undefined;
  role: UseRole;
  /** An empty list stands for a local variable or a parameter. */
  to: Place[] | "library" | "unknown";
  member?: boolean | undefined;
  chained?: boolean | undefined;
  /** The call runs its target and no override of it. One that the reader saw after `super` is marked without this. */
  exact?: boolean | undefined;
  /** The target is right, but does not rule out another member of that name. */
  inferred?: boolean | undefined;
  form?: CallForm | undefined;
  /** For a call into a library: the method, spelled as in `libraryOverrides`. */
  libraryMethod?: string | undefined;
}

/** The name of a declaration. One that the reader does not list counts as a local variable, unless it has a `kind`. */
export interface Place {
  file: string;
  line: number;
  column?: number | undefined;
  name: string;
  kind?: DeclarationKind | undefined;
}
