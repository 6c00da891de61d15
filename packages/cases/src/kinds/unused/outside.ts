import { memoize } from "@plumbline/safe-files";
import { type Declared, traitsOf } from "@plumbline/truth-readers";
import { eligibleSymbols } from "../../mine/eligible.js";
import { isInterface } from "../../repository/symbols.js";
import type { TruthContext } from "../../truth/context.js";

/** The runtime calls these, or a serializer does by their name. */
const ENTRY_POINTS = /^(main|init|read(Object(NoData)?|Resolve)|write(Object|Replace))$/i;
/** A decorator, an annotation or an attribute can hand a function to a framework. */
const MARKED = /^\s*(@|#?\[)/;

/**
 * Whether a function that has no use may run all the same: as an export, an override, an entry point or a test, by a
 * call that the compiler could not place, or by its name in a string.
 */
export function mayBeReachedOtherwise(context: TruthContext): (declared: Declared) => boolean {
  const { repository, code, references, users, proseOf, functions } = context;
  const eligible = new Set(eligibleSymbols(repository, code, references));
  const wordsIn = memoize((file: string) => repository.linesOf(file).map((line) => line.split(/[^\p{L}\p{N}_$]+/u)));
  return (declared) => {
    const { file, name, line, startLine, local } = declared;
    const symbol = local ? undefined : references.symbolOf(declared);
    if (!symbol || !eligible.has(symbol) || references.resolverOf(file) === undefined) return true;
    if (symbol.declarations.length > 1 || symbol.declarations[0]?.exported !== false) return true;
    if (ENTRY_POINTS.test(name) || traitsOf(symbol.language).specialMethods?.test(name)) return true;
    // A method of an interface is part of its type, even if nothing calls it.
    if (isInterface(code.symbols.ownerOf(symbol) ?? symbol)) return true;
    if (references.basesOf(symbol).length + references.overridersOf(symbol).length > 0) return true;
    const lines = repository.linesOf(file);
    if (lines.slice(startLine - 1, line).some((text) => MARKED.test(text))) return true;
    const isQuoted = (words: string[], at: number): boolean =>
      words.includes(name) && ["'", '"', "`"].some((quote) => lines[at]?.includes(`${quote}${name}${quote}`));
    if (wordsIn(file).some(isQuoted) || proseOf(name).length > 0 || users.unresolved(symbol).length > 0) return true;
    // Code that no compiler read does not hold the name, and a computed name cannot pick a function that is no member.
    return functions()
      .relation.unjudgedCallers(declared)
      .some(({ doubt, isBlind }) => doubt !== "no_compiler" && !(isBlind && declared.kind === "function"));
  };
}
