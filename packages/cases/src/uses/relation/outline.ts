import { groupBy, memoize } from "@plumbline/safe-files";
import { type Declared, languageOf, type Traits, TYPE_KINDS, traitsOf, type UseList } from "@plumbline/truth-readers";
import { callerOf } from "../true-calls.js";

/** What the compilers say of a repository, as far as its calls go. */
export type CallFacts = Omit<UseList, "languages" | "consulted">;

/** A function, or with `declared` null the top-level code of a file. There is one object for each, so they compare with `===`. */
export interface Caller {
  file: string;
  declared: Declared | null;
}

/** How the declarations of a repository nest. */
export interface Outline {
  traitsOf(file: string): Traits;
  parentOf(declared: Declared): Declared | null;
  /** The type that a member belongs to, which may be declared in another file. */
  typeOf(member: Declared): Declared | null;
  membersOf(type: Declared): Declared[];
  /** The function whose code a declaration is part of, or else its file. */
  callerAt(file: string, within: Declared | null): Caller;
  /** The callers around a nested function, or around one that a property of an object holds, nearest first. */
  around(caller: Caller): Caller[];
  /** Whether it is a function that an object literal or an assignment puts in a property. */
  isStored(declared: Declared): boolean;
}

const TYPES: ReadonlySet<string> = new Set([...TYPE_KINDS, "type"]);
const VALUES: ReadonlySet<string> = new Set(["variable", "constant", "field"]);

export const isType = ({ kind }: Declared): boolean => TYPES.has(kind);
export const isValue = ({ kind }: Declared): boolean => VALUES.has(kind);

export function outlineOf({ declarations }: CallFacts): Outline {
  const traits = memoize((file: string) => traitsOf(languageOf(file)));
  const parentOf: Outline["parentOf"] = ({ parent }) => declarations[parent ?? -1] ?? null;
  const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/") + 1);
  const homesOf = (file: string): string[] => [file, folderOf(file), `\0${traits(file).family}`];
  const types = new Map<string, Declared>();
  for (const type of declarations.filter(isType).reverse())
    for (const home of homesOf(type.file)) types.set(`${home}\0${type.name}`, type);
  const typeOf: Outline["typeOf"] = (member) => {
    const parent = parentOf(member);
    if (parent && isType(parent)) return parent;
    if (member.container === null || (member.kind !== "method" && member.kind !== "constructor")) return null;
    const nearest = homesOf(member.file).map((home) => types.get(`${home}\0${member.container}`));
    return nearest.find(Boolean) ?? null;
  };
  const members = groupBy(declarations, typeOf);
  const topOf = memoize((file: string): Caller => ({ file, declared: null }));
  const functionOf = memoize((declared: Declared): Caller => ({ file: declared.file, declared }));
  const callerAt: Outline["callerAt"] = (file, within) => {
    const declared = callerOf(declarations, within);
    return declared ? functionOf(declared) : topOf(file);
  };
  const isStored: Outline["isStored"] = (declared) => {
    const parent = parentOf(declared);
    const isAssigned = declared.kind === "function" && declared.container !== (parent?.name ?? null);
    return (
      traits(declared.file).storedMethods && (declared.kind === "method" || isAssigned) && !(parent && isType(parent))
    );
  };
  const around: Outline["around"] = ({ file, declared }) => {
    const parent = declared && parentOf(declared);
    const isNested = declared?.local || (parent && !isType(parent) && parent.kind !== "module");
    if (!declared || !(isNested || isStored(declared))) return [];
    const outer = callerAt(file, parent);
    return [outer, ...around(outer)];
  };
  return {
    traitsOf: traits,
    parentOf,
    typeOf,
    membersOf: (type) => members.get(type) ?? [],
    callerAt,
    around,
    isStored,
  };
}
