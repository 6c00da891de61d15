import { type FunctionSpan, memberName, packFunctions } from "@plumbline/results";
import { append, groupBy, memoize } from "@plumbline/safe-files";
import { type Declared, type Use, type UseList, usesIn } from "@plumbline/truth-readers";
import { once } from "../collections.js";
import type { Code } from "../repository/code.js";
import { type CodeSymbol, isCallable } from "../repository/symbols.js";
import { type CallRelation, callRelation } from "../uses/call-relation.js";

/** A repository's functions, as the questions that are scored by function see them. */
export interface Functions {
  relation: CallRelation;
  /** Every declaration of a function, nested ones too, by file. Each source file has an entry. */
  byFile: ReadonlyMap<string, Declared[]>;
  /** How many distinct members there are. */
  count: number;
  /** Its name in a set of functions. Overloads share one, and a nested function has that of the outermost. */
  memberOf(declared: Declared): string;
  /** The outermost function around a line. */
  at(file: string, line: number): Declared | undefined;
  /** A symbol's overloads. */
  declarationsOf(symbol: CodeSymbol): Declared[];
  /** The places that the compiler resolves to it: calls, uses as a value and imports. */
  usesOf(declared: Declared): Pick<Use, "file" | "line" | "role" | "within">[];
  /** What a truth stores, so that a scorer can tell which function an item names. In the order of `byFile`. */
  table(): Record<string, string>;
}

export function indexFunctions(list: UseList, { facts }: Code): Functions {
  const all = list.declarations.filter(isCallable);
  const found = groupBy(all, ({ file }) => file);
  const byFile = new Map([...facts.keys()].map((file) => [file, found.get(file) ?? []]));
  const outermost = (declared: Declared): Declared => {
    let outer = declared;
    for (let next: Declared | undefined = declared; next; next = list.declarations[next.parent ?? -1])
      if (isCallable(next)) outer = next;
    return outer;
  };
  const memberOf = memoize((declared: Declared) => memberName(declared.file, labelOf(outermost(declared))));
  const spanOf = (declared: Declared, index: number): FunctionSpan => ({
    ...{ index, label: labelOf(declared), start: declared.startLine, end: declared.endLine },
    outer: outermost(declared) === declared ? undefined : labelOf(outermost(declared)),
  });
  const uses = once(() => {
    const byTarget = new Map<Declared, ReturnType<Functions["usesOf"]>>();
    for (const entry of list.files)
      for (const { file, line, role, within, to, form } of usesIn(list, entry))
        for (const target of to.in === "repository" ? to.targets : [])
          if (isCallable(target) && form !== "prototype") append(byTarget, target, { file, line, role, within });
    return byTarget;
  });
  return {
    usesOf: (declared) => uses().get(declared) ?? [],
    relation: callRelation(list),
    byFile,
    count: new Set(all.map(memberOf)).size,
    memberOf,
    at(file, line) {
      const around = byFile.get(file)?.find(({ startLine, endLine }) => startLine <= line && line <= endLine);
      return around && outermost(around);
    },
    declarationsOf: ({ file, name, container }) =>
      (byFile.get(file) ?? []).filter((each) => !each.local && each.name === name && each.container === container),
    table: once(() => Object.fromEntries([...byFile].map(([file, own]) => [file, packFunctions(own.map(spanOf))]))),
  };
}

/** It holds nothing that a packed table or a member's name uses as a separator. */
function labelOf({ kind, container, name }: Declared): string {
  const label = kind === "function" || container === null ? name : `${container}.${name}`;
  return label.replace(/\s+/g, " ").replaceAll(": ", ":");
}
