import type { DeclarationKind } from "../facts.js";

export const USE_ROLES = ["call", "new", "reference", "import", "extends", "implements"] as const;
export type UseRole = (typeof USE_ROLES)[number];

export const CALL_FORMS = ["direct", "variable", "conversion", "prototype"] as const;
/** `variable` calls a function that a variable, field or parameter holds. A `conversion` and a `prototype` only look like calls. */
export type CallForm = (typeof CALL_FORMS)[number];

/** The name of a call whose callee is worked out at run time. As a member it may be any, as in `this[name]()`. */
export const COMPUTED = "[]";

/** A declaration and its place. Lines count from 1, and the span includes both ends. */
export interface Declared {
  /** Its index in `UseList.declarations`. */
  id: number;
  file: string;
  name: string;
  kind: DeclarationKind;
  container: string | null;
  /** The line of the name. */
  line: number;
  startLine: number;
  endLine: number;
  /** Inside the body of a function, as a nested function or a method of an anonymous class is. */
  local: boolean;
  /** The id of the declaration whose text holds this one. */
  parent: number | null;
  /** `compiler` marks one that is not among the reader's facts, such as a C prototype. */
  origin: "reader" | "compiler";
}

/**
 * Several targets are all right answers, with the main one first: twins under build tags, a body and its prototype,
 * overload signatures. A construction gives its type first, and then the constructor if one is declared.
 */
export type Destination = { in: "repository"; targets: Declared[] } | { in: "library" } | { in: "unknown" };

/**
 * A name in code and where it leads. Every call is listed. A plain reference is left out when it leads to a local
 * variable or into a library, or when it cannot be placed and nothing in the repository has its name.
 */
export interface Use {
  file: string;
  line: number;
  /** As written, so an alias keeps its own name. */
  name: string;
  role: UseRole;
  /** The innermost declaration around it, of any kind but a module. A lambda is not a declaration. */
  within: Declared | null;
  to: Destination;
  /** Written after a receiver or a qualifier, as in `a.name`. */
  member: boolean;
  /** The receiver is itself a call, as in `a().name`. */
  chained: boolean;
  /** The call runs its target and no override of it, as `super.name()` does. */
  exact: boolean;
  /** The receiver's type was only inferred, so the call may also lead to another member of that name. */
  inferred: boolean;
  /** Always `direct` unless the role is `call`, or a `reference` is a prototype's name. */
  form: CallForm;
}

export interface ResolvedImport {
  specifier: string;
  line: number;
  /** Files of the repository. A Go package has several. */
  to: string[] | "library" | "unknown";
}

/** What one resolver found in one file. */
export interface FileUses {
  file: string;
  resolver: string;
  /** The uses, packed to save memory. `usesIn` unpacks them. */
  packed: string;
  imports: ResolvedImport[];
  /** The first and last lines of code that the compiler did not build. The uses there are listed as unknown. */
  inactive: [number, number][];
  /** Calls of a library's method that a member in `UseList.libraryOverrides` may answer. */
  dispatches?: [line: number, libraryMethod: string][];
}

export interface Fallback {
  resolver: string;
  /** A whole sentence. */
  reason: string;
  /** The command that installs the compiler. */
  install: string | null;
  /** The compiler is there but crashed or hung, or could not be downloaded, so another run may do better. */
  transient: boolean;
}

export interface LanguageResolution {
  /** The reader's name. */
  language: string;
  /** Null when none ran, so that only names are left. */
  resolver: string | null;
  version: string | null;
  files: number;
  resolvedFiles: number;
  /** Calls and constructions in the resolved files. */
  calls: number;
  /** Those that lead into the repository or into a library. */
  placed: number;
  fallback: Fallback | null;
}

/** Every use in a repository, as plain data that survives JSON. */
export interface UseList {
  /** Those of every file that has facts, resolved or not. */
  declarations: Declared[];
  /** Only the files that a resolver read. The others are left to names. */
  files: FileUses[];
  /** Pairs of ids: a member, and a member that it overrides or implements. A chain may take several pairs. */
  overrides: [member: number, base: number][];
  /** A member's id, and a library's method that it overrides or implements. Go and Java give these. */
  libraryOverrides?: [member: number, libraryMethod: string][];
  languages: LanguageResolution[];
  /** Every path besides the sources that was read, or looked for and missing, relative to the root. */
  consulted: string[];
}
