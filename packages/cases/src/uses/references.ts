import { posix } from "node:path";
import { append, groupBy, memoize } from "@plumbline/safe-files";
import { type Declared, type FileUses, type Use, type UseList, usesIn } from "@plumbline/truth-readers";
import { closure, once } from "../collections.js";
import type { Code } from "../repository/code.js";
import { type CodeSymbol, familyOf, isMember } from "../repository/symbols.js";

/** A place that names a symbol. */
export interface Site {
  file: string;
  line: number;
  /** The symbol whose text holds it. There is none around an import, or top-level code. */
  user: CodeSymbol | undefined;
  isCall: boolean;
  /** An import or a re-export. Absent where no compiler says. */
  isImport?: boolean;
}

/** The compilers' list of uses, by the symbols that cases speak of. It says nothing of files that no compiler read. */
export interface References {
  /** The name of the resolver that read a file. */
  resolverOf(file: string): string | undefined;
  /** The symbol that a declaration is, or lies in. */
  symbolOf(declared: Declared | null): CodeSymbol | undefined;
  usesWithin(symbol: CodeSymbol): Use[];
  /** The places that resolve to the symbol, under any alias. */
  certain(symbol: CodeSymbol): Site[];
  /** The places that bear its name and that the compiler could not place. */
  unplaced(symbol: CodeSymbol): Site[];
  /** The members that it overrides or implements, and those that do so to it, at any remove. */
  basesOf(symbol: CodeSymbol): CodeSymbol[];
  overridersOf(symbol: CodeSymbol): CodeSymbol[];
  /** Files with a stake in it that is no use: a prototype, an import that may lead to its file, a use of a part. */
  bystanders(symbol: CodeSymbol): string[];
  /** Whether some call of this name leads into a library. */
  isLibraryName(name: string): boolean;
}

export function indexReferences(list: UseList, code: Code): References {
  const files = new Map(list.files.map((entry) => [entry.file, entry]));
  const symbolAt = exactSymbols(code);
  const symbolOf = (declared: Declared | null | undefined): CodeSymbol | undefined =>
    declared ? (symbolAt(declared) ?? symbolOf(list.declarations[declared.parent ?? -1])) : undefined;
  const index = once(() => indexSites(list, symbolAt, symbolOf));
  const byUser = memoize((entry: FileUses) => groupBy(usesIn(list, entry), ({ within }) => symbolOf(within)));
  const pairs = list.overrides.map((pair) => pair.map((id) => symbolAt(list.declarations[id])));
  const inFamily = ({ family }: CodeSymbol, file: string): boolean =>
    familyOf(code.facts.get(file)?.language ?? "") === family;
  return {
    resolverOf: (file) => files.get(file)?.resolver,
    symbolOf,
    usesWithin(symbol): Use[] {
      const entry = files.get(symbol.file);
      return (entry && byUser(entry).get(symbol)) ?? [];
    },
    certain: (symbol) => index().certain.get(symbol) ?? [],
    unplaced: (symbol) => (index().unplaced.get(symbol.name) ?? []).filter(({ file }) => inFamily(symbol, file)),
    basesOf: followed(pairs),
    overridersOf: followed(pairs.map((pair) => pair.toReversed())),
    bystanders(symbol): string[] {
      const importers = isMember(symbol) ? [] : (index().lostImports.get(moduleOf(symbol.file)) ?? []);
      return [...(index().bystanders.get(symbol) ?? []), ...importers.filter((file) => inFamily(symbol, file))];
    },
    isLibraryName: (name) => index().libraryNames.has(name),
  };
}

type SymbolFinder = (declared: Declared | null | undefined) => CodeSymbol | undefined;

function exactSymbols({ symbols }: Code): SymbolFinder {
  const inFile = memoize(
    (file: string) => new Map(symbols.inFile(file).map((symbol) => [`${symbol.container}\0${symbol.name}`, symbol])),
  );
  return (declared) =>
    declared && !declared.local ? inFile(declared.file).get(`${declared.container}\0${declared.name}`) : undefined;
}

interface SiteIndex {
  certain: Map<CodeSymbol, Site[]>;
  unplaced: Map<string, Site[]>;
  bystanders: Map<CodeSymbol, Set<string>>;
  /** By the module's name, the files that import it by a path that could not be followed. */
  lostImports: Map<string, string[]>;
  libraryNames: Set<string>;
}

function indexSites(list: UseList, symbolAt: SymbolFinder, symbolOf: SymbolFinder): SiteIndex {
  const index: SiteIndex = {
    ...{ certain: new Map(), unplaced: new Map(), bystanders: new Map() },
    ...{ lostImports: new Map(), libraryNames: new Set() },
  };
  const addBystander = (symbol: CodeSymbol | undefined, file: string): unknown =>
    symbol && index.bystanders.set(symbol, (index.bystanders.get(symbol) ?? new Set<string>()).add(file));
  for (const entry of list.files) {
    const { file, imports } = entry;
    for (const { specifier, to } of imports) if (to === "unknown") append(index.lostImports, moduleOf(specifier), file);
    for (const { line, name, role, within, to, form, member } of usesIn(list, entry)) {
      const site = {
        file,
        line,
        user: symbolOf(within),
        isCall: role === "call" || role === "new",
        isImport: role === "import",
      };
      if (to.in === "library" && site.isCall) index.libraryNames.add(name);
      // A bare call of a parameter or a local variable is not a use of whatever else has its name.
      if (to.in === "unknown" && (form !== "variable" || member)) append(index.unplaced, name, site);
      if (to.in !== "repository") continue;
      const meant = new Set(to.targets.flatMap((target) => symbolAt(target) ?? []));
      for (const symbol of meant) {
        if (form === "prototype") addBystander(symbol, file);
        else append(index.certain, symbol, site);
      }
      for (const target of to.targets) {
        for (const symbol of meant) if (target.file !== symbol.file) addBystander(symbol, target.file);
        if (meant.size === 0 && !target.local) addBystander(symbolOf(target), file);
      }
    }
  }
  return index;
}

/** `cart` for `src/cart.ts`, `@/cart` and `src/cart/index.ts`. */
export function moduleOf(path: string): string {
  const { dir, name } = posix.parse(path);
  return /^(index|mod|__init__)$/.test(name) ? posix.basename(dir) : name;
}

/** Everything that a symbol leads to through these pairs. */
function followed(pairs: (CodeSymbol | undefined)[][]): (symbol: CodeSymbol) => CodeSymbol[] {
  const pairsFrom = groupBy(pairs, ([from]) => from);
  const next = (from: CodeSymbol): CodeSymbol[] => (pairsFrom.get(from) ?? []).flatMap(([, to]) => to ?? []);
  return memoize((symbol: CodeSymbol) => closure(symbol, next).slice(1));
}
