import { append } from "@plumbline/safe-files";
import type { FoundUse, Place, ResolvedFile, Resolver, Sources } from "../uses/resolver.js";
import { nameOf, readScipDocuments, type ScipDocument } from "./scip-documents.js";
import { syntaxOf } from "./syntax.js";

/** The last descriptor of a constructor, as the Java, TypeScript and .NET indexers spell it. */
const CONSTRUCTOR = /(?<=#)`(?:<init>|<constructor>|\.ctor)`\([^()]*\)\.$/;

/** Reads uses from a SCIP index. An index does not mark calls, so they are the reader's, joined by position. */
export function scipResolver(path: string, languages: string[]): Resolver {
  return {
    name: "scip",
    languages,
    open: async (sources) => filesOf(await readScipDocuments(path, sources), sources),
  };
}

function* filesOf(documents: Map<string, ScipDocument>, sources: Sources): Generator<ResolvedFile> {
  const definitions = new Map<string, Place[]>();
  /** Symbols that are in the repository at a place that is not known, or that a member of it implements. */
  const unsure = new Set<string>();
  const keyOf = (file: string, symbol: string): string => (symbol.startsWith("local ") ? `${file} ${symbol}` : symbol);
  for (const [file, { mentions, implemented, current }] of documents) {
    const lines = sources.read(file)?.split("\n") ?? [];
    for (const [, base] of implemented) if (base.endsWith(").")) unsure.add(base);
    for (const { symbol, line, column, defines } of mentions) {
      if (!defines) continue;
      const written = wordAt(lines[line - 1], column);
      const name = (CONSTRUCTOR.test(symbol) ? written : nameOf(symbol)) ?? written ?? "";
      if (current) append(definitions, keyOf(file, symbol), { file, line, column, name });
      else unsure.add(symbol);
    }
  }
  const destination = (file: string, symbol: string): FoundUse["to"] => {
    const type = CONSTRUCTOR.test(symbol) ? definitions.get(symbol.replace(CONSTRUCTOR, "")) : undefined;
    const places = [...(type ?? []), ...(definitions.get(keyOf(file, symbol)) ?? [])];
    if (places.length > 0 || symbol.startsWith("local ")) return places;
    return unsure.has(symbol) ? "unknown" : "library";
  };
  for (const [file, { mentions, implemented, current }] of documents) {
    const facts = sources.facts.get(file);
    if (!current || !facts) continue;
    const lines = sources.read(file)?.split("\n") ?? [];
    const syntaxAt = syntaxOf(facts, lines);
    const uses = new Map<string, FoundUse>();
    for (const { symbol, line, column, defines, imports } of mentions) {
      if (defines) continue;
      const to = destination(file, symbol);
      const written = wordAt(lines[line - 1], column);
      const name = (Array.isArray(to) ? written : undefined) ?? nameOf(symbol) ?? written ?? "";
      const syntax = syntaxAt(name, line, column);
      const role = imports ? "import" : CONSTRUCTOR.test(symbol) ? "new" : syntax.role;
      uses.set(`${line} ${column} ${symbol}`, { name, line, column, to, ...syntax, role });
    }
    const overrides = implemented.flatMap(([member, base]): [Place, Place][] => {
      const [from, to] = [member, base].map((symbol) => definitions.get(keyOf(file, symbol))?.[0]);
      return from && to && !member.endsWith("#") ? [[from, to]] : [];
    });
    yield { file, uses: [...uses.values()], overrides };
  }
}

/** The name that begins at a column. An index may count columns in bytes, so after other letters none is believed. */
function wordAt(line: string | undefined, column: number): string | undefined {
  if (line === undefined || /[^ -~\t]/.test(line.slice(0, column))) return undefined;
  return /^#?[\p{L}\p{N}_$]+/u.exec(line.slice(column))?.[0];
}
