import { posix } from "node:path";
import { groupBy, memoize } from "@plumbline/safe-files";
import { type Call, traitsOf } from "@plumbline/truth-readers";
import { only } from "../collections.js";
import type { Code } from "../repository/code.js";
import { type CodeSymbol, isCallable, isMember, isType, labelOf } from "../repository/symbols.js";

export interface Edge {
  to: CodeSymbol;
  /** False when only the name ties it to its target, as in `list.push()`. */
  sure: boolean;
}

export interface CallTargets {
  targetOf(caller: CodeSymbol, call: Call): Edge | undefined;
  /** The types of a type's injected fields. */
  heldBy(owner: CodeSymbol): Edge[];
}

export function callTargets(code: Code): CallTargets {
  const { symbols, importsOf } = code;
  const { named, typeNamed, memberOf, fieldsOf } = lookups(code);
  const localsIn = memoize(
    (file: string) => new Set(code.facts.get(file)?.declarations.flatMap(({ local, name }) => (local ? name : []))),
  );

  /** A name that seems to be imported from a library may be the library's, whatever the repository declares. */
  function edge(from: CodeSymbol, to: CodeSymbol): Edge {
    const name = isMember(to) ? (to.container ?? "") : to.name;
    return { to, sure: to.file === from.file || !importsOf(from.file).foreign.has(name) };
  }

  /** What the receiver settles. Null rules out a guess too: the callee is local, or in a field's type from outside. */
  function settle(caller: CodeSymbol, { callee, receiver }: Call): CodeSymbol | undefined | null {
    const implicit = traitsOf(caller.language).implicitThis;
    const owner = isType(caller) ? caller : symbols.ownerOf(caller);
    const own = (): CodeSymbol | undefined => memberOf(owner?.name ?? caller.container, callee, caller);
    const free = (): CodeSymbol[] => named(callee, caller).filter((symbol) => !isMember(symbol));
    if (receiver === null) {
      if (localsIn(caller.file).has(callee)) return null;
      const mustImport = traitsOf(caller.language).namedImports;
      const visible = free().filter(
        ({ file }) => !mustImport || file === caller.file || importsOf(caller.file).all.has(callee),
      );
      return (implicit ? own() : undefined) ?? nearest(visible, caller);
    }
    if (receiver === "this") return own();
    const path = receiver.split(".");
    const field = path[0] === "this" ? path.slice(1).join(".") : implicit ? receiver : "";
    if (owner && fieldsOf(owner).has(field)) {
      const type = fieldsOf(owner).get(field);
      return type ? memberOf(type.name, callee, type) : null;
    }
    const [root = "", qualifier = ""] = [path[0], path.at(-1)];
    if (root === "this" || root === "std" || importsOf(caller.file).foreign.has(root)) return undefined;
    const member = memberOf(qualifier, callee, typeNamed(qualifier, caller) ?? caller);
    return member ?? only(free().filter((symbol) => moduleNames(symbol).includes(qualifier)));
  }

  return {
    heldBy: (owner) => [...fieldsOf(owner).values()].flatMap((type) => (type ? edge(owner, type) : [])),
    targetOf(caller, call): Edge | undefined {
      const settled = settle(caller, call);
      if (settled) return edge(caller, settled);
      if (settled === null) return undefined;
      const mayBeMember = call.receiver !== null || traitsOf(caller.language).implicitThis;
      const to = only(
        named(call.callee, caller).filter((other) => other.kind !== "constructor" && (mayBeMember || !isMember(other))),
      );
      return to && { to, sure: false };
    },
  };
}

interface Lookups {
  /** The functions, methods and types of a name that `from`'s language can refer to. */
  named(name: string, from: CodeSymbol): CodeSymbol[];
  typeNamed(name: string, from: CodeSymbol): CodeSymbol | undefined;
  memberOf(container: string | null, name: string, near: CodeSymbol): CodeSymbol | undefined;
  /** The declared type of each field. A type from outside the repository is undefined. */
  fieldsOf(owner: CodeSymbol): Map<string, CodeSymbol | undefined>;
}

function lookups({ facts, symbols }: Code): Lookups {
  const members = groupBy(
    symbols.all.filter(isMember).filter(isCallable),
    (member) => `${member.family}\0${labelOf(member)}`,
  );
  const byFamily = memoize((name: string) =>
    groupBy(
      symbols.named(name).filter((symbol) => isCallable(symbol) || isType(symbol)),
      ({ family }) => family,
    ),
  );
  const named: Lookups["named"] = (name, { family }) => byFamily(name).get(family) ?? [];
  const typeNamed: Lookups["typeNamed"] = (name, from) => nearest(named(name, from).filter(isType), from);
  const injected = memoize((file: string) => groupBy(facts.get(file)?.injectedFields ?? [], ({ owner }) => owner));
  return {
    named,
    typeNamed,
    memberOf: (container, name, near) => nearest(members.get(`${near.family}\0${container}.${name}`) ?? [], near),
    fieldsOf: memoize((owner: CodeSymbol) => {
      const fields = injected(owner.file).get(owner.name) ?? [];
      return new Map(fields.map(({ field, type }) => [field, typeNamed(type, owner)]));
    }),
  };
}

/** The only candidate in the same file, or else in the same folder, or else anywhere. */
function nearest(candidates: CodeSymbol[], { file }: CodeSymbol): CodeSymbol | undefined {
  if (candidates.length <= 1) return candidates[0];
  const folder = posix.dirname(file);
  const inFile = candidates.filter((symbol) => symbol.file === file);
  return only(inFile.length > 0 ? inFile : candidates.filter((symbol) => posix.dirname(symbol.file) === folder));
}

function moduleNames({ file, container }: CodeSymbol): (string | null)[] {
  const { dir, name } = posix.parse(file);
  return [container, name, posix.basename(dir)];
}
