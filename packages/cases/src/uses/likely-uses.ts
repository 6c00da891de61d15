import { posix } from "node:path";
import { memoize } from "@plumbline/safe-files";
import { traitsOf } from "@plumbline/truth-readers";
import type { Code, NameUse } from "../repository/code.js";
import { type CodeSymbol, isMember } from "../repository/symbols.js";
import { wordsOf } from "../words.js";

/**
 * The uses of a name that probably mean this symbol, for the steps beyond a target's direct dependents.
 * Following every `new` or `get` by name would reach the whole repository, and no answer could be wrong.
 */
export function likelyUses(code: Code): (symbol: CodeSymbol) => NameUse[] {
  const { symbols } = code;
  const usesByFile = memoize((name: string) => new Map(code.usesOf(name).map((use) => [use.file, use])));
  const homesOf = memoize((name: string) =>
    symbols.named(name).flatMap(({ container, file }) => (container === name ? [] : file)),
  );

  function ofMember(symbol: CodeSymbol): NameUse[] {
    const owner = symbols.ownerOf(symbol);
    const knowers = owner ? usesOf(owner) : code.usesOf(symbol.container ?? "");
    const files = new Set([symbol.file, ...knowers.map(({ file }) => file)]);
    return [...files].flatMap((file) => usesByFile(symbol.name).get(file) ?? []);
  }

  /** Its own file, and those that have no namesake of their own and lie beside it or import its module. */
  function ofNamesake(symbol: CodeSymbol): NameUse[] {
    const homes = new Set(homesOf(symbol.name));
    const { dir, name: stem } = posix.parse(symbol.file);
    const module =
      /^(mod|index|lib|__init__)$/.test(stem) || traitsOf(symbol.language).folderModules ? posix.basename(dir) : stem;
    const isLinked = (file: string): boolean =>
      posix.dirname(file) === (dir || ".") || code.importsOf(file).all.has(module);
    return code.usesInFamily(symbol).filter(({ file }) => file === symbol.file || (!homes.has(file) && isLinked(file)));
  }

  const usesOf: (symbol: CodeSymbol) => NameUse[] = memoize((symbol: CodeSymbol) => {
    const { name } = symbol;
    const unique = homesOf(name).length <= 1;
    if (isMember(symbol) && !(unique && wordsOf(name).length >= 2)) return ofMember(symbol);
    const uses = unique ? code.usesInFamily(symbol) : ofNamesake(symbol);
    return uses.filter(({ file }) => file === symbol.file || !code.importsOf(file).foreign.has(name));
  });
  return usesOf;
}
