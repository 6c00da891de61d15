import { posix } from "node:path";
import { groupBy, memoize } from "@plumbline/safe-files";
import type { NameUse } from "../repository/code.js";
import { type CodeSymbol, isCallable, isMember, isType } from "../repository/symbols.js";
import type { TruthContext } from "../truth/context.js";
import { wordsOf } from "../words.js";
import { foreignNames } from "./foreign-names.js";

/**
 * Whether every file that names a symbol can be trusted to mean it. The name may also belong to a library
 * or to a local variable, and no declaration in the repository would show that.
 */
export function nameIsTrusted(context: TruthContext): (symbol: CodeSymbol) => boolean {
  const { code } = context;
  const { isUnique } = context.users;
  const foreign = foreignNames(context);
  const callsIn = memoize((file: string) => groupBy(code.facts.get(file)?.calls ?? [], ({ callee }) => callee));

  /** The file imports the function, or calls it bare or through its module. `list.is_empty()` is neither. */
  function usesFunction({ name, container, file: home }: CodeSymbol, { file }: NameUse): boolean {
    if (code.importsOf(file).all.has(name)) return true;
    const isModule = (word: string): boolean => word === container || home.split(/[./]/).includes(word);
    return (callsIn(file).get(name) ?? []).some(
      ({ receiver }) => receiver === null || receiver.split(".").some(isModule),
    );
  }

  /** The receiver's type is unknown, so ask for signs that it is ours. */
  function isOurMethod(symbol: CodeSymbol, users: NameUse[]): boolean {
    const { name, container, file: home } = symbol;
    const onlyCalls = ({ file, lines }: NameUse): boolean => (callsIn(file).get(name)?.length ?? 0) >= lines.length;
    // A method that passes the call on under its own name shows that something else has such a method.
    const delegates = (callsIn(home).get(name) ?? []).some(
      ({ caller, receiver }) => caller === name && receiver !== null && receiver !== "this",
    );
    const knowsOwner = new Set(code.usesOf(container ?? "").map(({ file }) => file));
    const near = users.filter(({ file }) => knowsOwner.has(file) || posix.dirname(file) === posix.dirname(home));
    // A library seldom shares a name of three words, but often one of two, such as `put_slice`.
    const enough = near.length >= users.length * (wordsOf(name).length >= 3 ? 0.5 : 1);
    return enough && users.every(onlyCalls) && !delegates && !foreign.isMethod(symbol);
  }

  return (symbol) => {
    const { name, kind } = symbol;
    const distinctive = isType(symbol) || kind === "type" || wordsOf(name).length >= 2;
    if (!distinctive || !isUnique(symbol)) return false;
    const users = code.usesInFamily(symbol).filter(({ file }) => file !== symbol.file);
    if (users.some((use) => foreign.isImported(symbol, use))) return false;
    if (!isCallable(symbol)) return true;
    return isMember(symbol) ? isOurMethod(symbol, users) : users.every((use) => usesFunction(symbol, use));
  };
}
