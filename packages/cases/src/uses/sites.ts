import { memoize } from "@plumbline/safe-files";
import { once } from "../collections.js";
import type { Code, NameUse } from "../repository/code.js";
import type { CodeSymbol } from "../repository/symbols.js";
import { likelyUses } from "./likely-uses.js";
import type { References, Site } from "./references.js";

export interface Sites {
  /** The places that use the symbol. */
  sure: Site[];
  /**
   * The places that may reach it. They count neither for nor against a tool. Every `get` may be any other, so to list
   * these for each symbol that a search passes would be quadratic.
   */
  possible(): Site[];
}

/** Who uses a symbol: by the compiler in the files that one read, and by name, the last resolver, in the others. */
export interface Users {
  sitesOf(symbol: CodeSymbol): Sites;
  /** The places that bear its name, other than a namesake's declaration. */
  named(symbol: CodeSymbol, uses?: readonly NameUse[]): Site[];
  /** Those of them in files that no compiler read. */
  unresolved(symbol: CodeSymbol): Site[];
  /** Nothing else in the repository bears the name, not even something local. A type's constructors do not count. */
  isUnique(symbol: CodeSymbol): boolean;
  /** The name also means something else, here or in a library, so a search for the word would mislead. */
  isShared(symbol: CodeSymbol): boolean;
}

export function findUsers(code: Code, references: References): Users {
  const { facts, symbols } = code;
  const likely = likelyUses(code);
  const isUnique = uniqueNames(code);
  const placesIn = memoize((file: string) => ({
    declared: new Set(facts.get(file)?.declarations.map(({ line, name }) => `${line} ${name}`)),
    called: new Set(facts.get(file)?.calls.map(({ line, callee }) => `${line} ${callee}`)),
  }));
  const named: Users["named"] = (symbol, uses = code.usesInFamily(symbol)) =>
    uses.flatMap(({ file, lines }) =>
      lines.flatMap((line) => {
        const isCall = placesIn(file).called.has(`${line} ${symbol.name}`);
        if (!isCall && placesIn(file).declared.has(`${line} ${symbol.name}`)) return [];
        return { file, line, user: symbols.at(file, line), isCall };
      }),
    );
  // Thousands of symbols can share a name, and with it the list of its uses.
  const unread = memoize((uses: readonly NameUse[]) =>
    uses.filter(({ file }) => references.resolverOf(file) === undefined),
  );
  const unresolved: Users["unresolved"] = (symbol) => named(symbol, unread(code.usesInFamily(symbol)));

  function sitesOf(symbol: CodeSymbol): Sites {
    if (references.resolverOf(symbol.file) === undefined) {
      const probable = new Set(likely(symbol));
      const sites = (isProbable: boolean): Site[] =>
        named(
          symbol,
          code.usesInFamily(symbol).filter((use) => probable.has(use) === isProbable),
        );
      return { sure: sites(true), possible: once(() => sites(false)) };
    }
    const trusted = isUnique(symbol);
    const possible = (): Site[] => {
      const relatives = [...references.basesOf(symbol), ...references.overridersOf(symbol)];
      return [
        ...references.unplaced(symbol),
        ...(trusted ? [] : unresolved(symbol)),
        ...relatives.flatMap(references.certain),
        ...relatives.map((user) => ({ file: user.file, line: user.line, user, isCall: false })),
        ...references.bystanders(symbol).map((file) => ({ file, line: 1, user: undefined, isCall: false })),
      ];
    };
    return { sure: [...references.certain(symbol), ...(trusted ? unresolved(symbol) : [])], possible: once(possible) };
  }

  const isShared = (symbol: CodeSymbol): boolean => !isUnique(symbol) || references.isLibraryName(symbol.name);
  return { sitesOf: memoize(sitesOf), named, unresolved, isUnique, isShared };
}

export function uniqueNames({ facts, symbols }: Code): (symbol: CodeSymbol) => boolean {
  const locals = once(
    () =>
      new Set(
        [...facts.values()].flatMap(({ declarations }) =>
          declarations.flatMap(({ local, name }) => (local ? name : [])),
        ),
      ),
  );
  const isUnique = memoize(
    (name: string) =>
      !locals().has(name) && symbols.named(name).filter(({ container }) => container !== name).length === 1,
  );
  return ({ name }) => isUnique(name);
}
