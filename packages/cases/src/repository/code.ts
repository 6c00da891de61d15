import { append, groupBy, memoize } from "@plumbline/safe-files";
import { type FileFacts, readFiles, type SkipReason } from "@plumbline/truth-readers";
import type { Caveats } from "../caveats.js";
import { once } from "../collections.js";
import type { SourceFolder } from "./folder.js";
import { type ImportedWords, importedWords } from "./imports.js";
import { type CodeSymbol, familyOf, type SymbolTable, symbolTable } from "./symbols.js";

/** Where a name stands in code. */
export interface NameUse {
  file: string;
  family: string;
  lines: readonly number[];
}

/** What the readers found in a repository, indexed. */
export interface Code {
  facts: ReadonlyMap<string, FileFacts>;
  skipped: { file: string; reason: SkipReason }[];
  symbols: SymbolTable;
  /** Only declared names are indexed. */
  usesOf(name: string): readonly NameUse[];
  /** The uses of a symbol's name in the languages that can refer to it. */
  usesInFamily(symbol: CodeSymbol): readonly NameUse[];
  importsOf(file: string): ImportedWords;
}

export async function readCode(repository: SourceFolder): Promise<Code> {
  const { root, sources, readers, signal, onProgress } = repository;
  const { facts, skipped } = await readFiles({ root, files: sources, readers, signal, onProgress });
  const symbols = symbolTable(facts);
  const uses = once(() => {
    const index = new Map<string, NameUse[]>();
    for (const [file, { names, nameLines, language }] of facts) {
      const family = familyOf(language);
      names.forEach((name, at) => {
        if (symbols.named(name).length > 0) append(index, name, { file, family, lines: nameLines[at] ?? [] });
      });
    }
    return index;
  });
  const usesOf = (name: string): NameUse[] => uses().get(name) ?? [];
  const byFamily = memoize((name: string) => groupBy(usesOf(name), ({ family }) => family));
  return {
    facts,
    skipped,
    symbols,
    usesOf,
    usesInFamily: ({ name, family }) => byFamily(name).get(family) ?? [],
    importsOf: importedWords(repository, facts, symbols),
  };
}

export function noteUnreadCode({ facts, skipped }: Code, caveats: Caveats): void {
  for (const { file, reason } of skipped) {
    caveats.add({ code: "files_skipped", message: `Files left out of the truth as ${reason}` }, file);
  }
  for (const [file, { hasErrors }] of facts) {
    if (hasErrors)
      caveats.add({ code: "parse_errors", message: "Files that parsed with errors, so facts may be missing" }, file);
  }
}
