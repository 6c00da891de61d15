import { append } from "@plumbline/safe-files";
import { allUses } from "../uses/packing.js";
import type { Declared, UseList } from "../uses/use-list.js";
import type { Reference, ReferenceIndex } from "./reference-index.js";

/** The list of uses, turned round to say who refers to a declaration. */
export function referenceIndex(resolver: ReferenceIndex["resolver"], list: UseList): ReferenceIndex {
  const covered = new Set(list.files.map(({ file }) => file));
  /** By the id of the target, or by the name where that is unknown. */
  const references = new Map<number | string, Reference[]>();
  for (const { file, line, name, to } of allUses(list)) {
    if (to.in === "unknown") append(references, name, { file, line });
    for (const { id } of to.in === "repository" ? to.targets : []) append(references, id, { file, line });
  }
  const bases = new Map<number, number[]>();
  const heirs = new Map<number, number[]>();
  for (const [member, base] of list.overrides) {
    append(bases, member, base);
    append(heirs, base, member);
  }
  const byPlace = new Map(list.declarations.map((declared) => [keyOf(declared), declared]));
  const placesOf = (id: number): Reference[] => {
    const { file = "", line = 0 } = list.declarations[id] ?? {};
    return [{ file, line }, ...(references.get(id) ?? [])];
  };
  return {
    resolver,
    covers: (file) => covered.has(file),
    referencesTo(symbol) {
      const declared = covered.has(symbol.file) ? byPlace.get(keyOf(symbol)) : undefined;
      if (!declared) return null;
      // Untyped JavaScript can hand a value around in ways that the checker does not follow.
      const isUnseen = /\.[cm]?jsx?$/i.test(symbol.file) && !references.has(declared.id) && references.has(symbol.name);
      if (isUnseen) return null;
      const relatives = [...reached(declared.id, bases), ...reached(declared.id, heirs)];
      const certain = placesOf(declared.id);
      const known = new Set(certain.map(({ file, line }) => `${line} ${file}`));
      const possible = [...relatives.flatMap(placesOf), ...(references.get(symbol.name) ?? [])];
      return { certain, possible: possible.filter(({ file, line }) => !known.has(`${line} ${file}`)) };
    },
  };
}

function keyOf({ file, line, name }: Pick<Declared, "file" | "line" | "name">): string {
  return `${line} ${name} ${file}`;
}

function reached(start: number, steps: Map<number, number[]>): number[] {
  const seen = new Set([start]);
  for (const id of seen) for (const next of steps.get(id) ?? []) seen.add(next);
  return [...seen].slice(1);
}
