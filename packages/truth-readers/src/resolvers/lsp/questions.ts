import { append } from "@plumbline/safe-files";
import { type FileFacts, TYPE_KINDS } from "../../facts.js";
import type { FoundUse, Place, Sources } from "../../uses/resolver.js";
import { syntaxOf } from "../syntax.js";

const WORD = /[\p{L}\p{N}_$]+/gu;
/** The last name of a path, before a comma, a bracket or the end. */
const BASE_NAME = /\b\w+(?=\s*(?:[,[<]|$))/g;

/** A use whose destination is still to be asked for. */
export type Question = Place & Pick<FoundUse, "role" | "member" | "chained"> & { column: number };

/**
 * The names that may lead into the repository: those that it declares, and those that an import gives them. The first
 * group of `bases` is a class's list of bases. Those are asked about too, since a library may call its heir's methods.
 */
export function namesWorthAsking({ files, facts }: Sources, texts: Map<string, string>, bases?: RegExp): Set<string> {
  const names = new Set<string>();
  for (const file of files) for (const { name } of facts.get(file)?.declarations ?? []) names.add(name);
  for (const text of texts.values()) {
    for (const [, original = "", alias = ""] of text.matchAll(/\b(\w+) as (\w+)/g))
      if (names.has(original)) names.add(alias);
    for (const [, list = ""] of bases ? text.matchAll(bases) : [])
      for (const [name] of list.matchAll(BASE_NAME)) names.add(name);
  }
  return names;
}

/** Every call in a file, and every other use of a name that is worth asking about. */
export function questionsIn(file: string, facts: FileFacts, lines: string[], worth: ReadonlySet<string>): Question[] {
  const wanted = new Map<number, string[]>();
  for (const { callee, line } of facts.calls) append(wanted, line, callee);
  for (const [index, name] of facts.names.entries()) {
    if (worth.has(name)) for (const line of facts.nameLines[index] ?? []) append(wanted, line, name);
  }
  const declared = new Set(placesIn(file, facts).map(({ line, column }) => `${line} ${column}`));
  const syntaxAt = syntaxOf(facts, lines);
  const questions: Question[] = [];
  for (const [line, listed] of [...wanted].sort(([a], [b]) => a - b)) {
    const names = new Set(listed);
    for (const { 0: name, index: column } of (lines[line - 1] ?? "").matchAll(WORD)) {
      if (names.has(name) && !declared.has(`${line} ${column}`)) {
        questions.push({ file, name, line, column, ...syntaxAt(name, line, column) });
      }
    }
  }
  return questions;
}

/** Where the names of a file's declarations stand, in the order of its facts. */
export function placesIn(file: string, { declarations, columns }: FileFacts): Place[] {
  return declarations.map(({ name, line }, index) => ({ file, name, line, column: columns?.declarations[index * 3] }));
}

/** A word in a comment or a string leads nowhere. It is dropped if the same word on its line does lead somewhere. */
export function withoutProse(uses: FoundUse[], { declarations }: FileFacts): FoundUse[] {
  const placed = new Set(
    [...uses.filter(({ to }) => to !== "unknown"), ...declarations].map(({ line, name }) => `${line} ${name}`),
  );
  return uses.filter(
    ({ to, role, member, line, name }) =>
      to !== "unknown" || role !== "reference" || member || !placed.has(`${line} ${name}`),
  );
}

export function isType(kind: string | undefined): boolean {
  return (TYPE_KINDS as readonly unknown[]).includes(kind);
}
