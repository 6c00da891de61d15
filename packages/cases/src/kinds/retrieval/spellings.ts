import { append } from "@plumbline/safe-files";
import { sorted } from "../../collections.js";
import type { Repository } from "../../repository/open.js";

/** The files that spell each id, sorted. */
export type Spellings = Map<string, string[]>;

/** Searches every text file, prose included, for the expected answers that are not paths. `FR-1` is not in `FR-10`. */
export function findSpellings(repository: Repository, cases: { expect: string }[]): Spellings {
  const ids = sorted(cases.map(({ expect }) => expect)).filter(
    (id) => repository.locate(id) === undefined && !looksLikePath(id),
  );
  const spellings: Spellings = new Map();
  if (ids.length === 0) return spellings;
  const choices = ids.sort((a, b) => b.length - a.length).map((id) => id.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp(`(?<![A-Za-z0-9])(?:${choices.join("|")})(?![A-Za-z0-9]|[-.]\\d)`, "g");
  for (const file of repository.files) {
    for (const id of new Set(repository.readText(file).match(pattern))) append(spellings, id, file);
  }
  return spellings;
}

/** The letters that each id starts with: `FR` for `FR-CAL-101`. */
export function familiesOf(ids: string[]): string[] {
  return sorted(ids.flatMap((id) => /^[A-Za-z][A-Za-z0-9]*(?=[-_].*\d)/.exec(id)?.[0] ?? []));
}

/** A file that has gone may still be spelled in an import or a changelog. That does not make it an id. */
function looksLikePath(expected: string): boolean {
  return /\/|\.[a-z][a-z0-9]{0,5}$/.test(expected);
}
