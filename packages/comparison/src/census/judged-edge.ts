import type { KnownCalls } from "@plumbline/cases";
import { type Declared, type FileUses, languageOf, traitsOf, type Use } from "@plumbline/truth-readers";

/** What the compiler and a run of the tests say of a repository, as far as a census reads it. */
export type CallTruth = Pick<KnownCalls, "declarations" | "files" | "overrides" | "libraryOverrides" | "ran">;

/** One file that a compiler read, with its uses unpacked. */
export type FileSource = FileUses & { uses: Use[] };

/** A declaration, by the line of its name. The line is null for a file, which is where top-level code calls from. */
export interface CallPlace {
  file: string;
  line: number | null;
  name: string;
}

/** One distinct pair of places, from the tool's graph, the truth or both. */
export interface JudgedEdge {
  /** The same for the same pair in any graph that is judged against the same truth. */
  key: string;
  /** The key when the overloads of a name count as one. */
  merged_key: string;
  /** Each kind is scored apart. */
  kind: "calls" | "constructions" | "macros" | "imports" | "inheritance";
  verdict: "right" | "wrong" | "missing" | "unjudged";
  /** Null for a right edge. `causeText` of the results package puts it in words. */
  cause: string | null;
  /** Only a run of the tests shows this call. */
  observed?: true;
  from: CallPlace;
  /** The tool's target, or for a missing edge the compiler's. */
  to: CallPlace;
  /** The other side's choice: the compiler's for a wrong edge, and the tool's for a missing one. */
  instead: CallPlace | "library" | null;
  /** The line of the use, in the file of `from`. Null when neither side knows one. */
  site: number | null;
}

export type Finding = Pick<JudgedEdge, "verdict" | "cause"> & Partial<Pick<JudgedEdge, "instead" | "site">>;

export const RIGHT: Finding = { verdict: "right", cause: null };

export function unjudged(cause: string): Finding {
  return { verdict: "unjudged", cause };
}

/** A declaration, a node that is none, or a file. */
export interface End extends CallPlace, Partial<Pick<Declared, "container" | "kind" | "local" | "parent">> {}

export function fileEnd(file: string): End {
  return { file, line: null, name: file.slice(file.lastIndexOf("/") + 1) };
}

function placeOf({ file, line, name }: CallPlace): CallPlace {
  return { file, line, name };
}

/** What the overloads of one name have in common. */
export function familyOf({ file, container, name, kind, parent }: End): string {
  // One file may hold several types of one name, such as nested builders. A C++ method may stand outside its type.
  const type = kind === "method" && !traitsOf(languageOf(file) ?? "").prototypes ? parent : null;
  return `${file}:${container ?? ""}:${type ?? ""}:${name}`;
}

export function judged(kind: JudgedEdge["kind"], from: End, to: End, finding: Finding): JudgedEdge {
  const { verdict, cause, instead = null, site = null } = finding;
  return {
    key: `${kind} ${from.file}:${from.line ?? ""}:${from.name} ${to.file}:${to.line ?? ""}:${to.name}`,
    merged_key: `${kind} ${familyOf(from)} ${familyOf(to)}`,
    kind,
    verdict,
    cause,
    from: placeOf(from),
    to: placeOf(to),
    instead: instead === null || instead === "library" ? instead : placeOf(instead),
    site,
  };
}
