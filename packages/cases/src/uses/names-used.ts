import { groupBy, memoize } from "@plumbline/safe-files";
import type { Code } from "../repository/code.js";
import type { Repository } from "../repository/open.js";
import type { CodeSymbol } from "../repository/symbols.js";

/** The names in a symbol's own lines, with the original of each alias. */
export function namesUsed(repository: Repository, code: Code): (symbol: CodeSymbol) => ReadonlySet<string> {
  const { facts, symbols } = code;
  const usedIn = memoize((file: string) => {
    const { names = [], nameLines = [] } = facts.get(file) ?? {};
    const originals = aliasesIn(repository.readText(file));
    const declaredOn = groupBy(symbols.inFile(file), ({ line }) => line);
    const used = new Map<CodeSymbol | undefined, Set<string>>();
    names.forEach((name, at) => {
      // One line can hold several declarations, and the name may belong to any of them.
      const users = (nameLines[at] ?? []).flatMap((line) => [symbols.at(file, line), ...(declaredOn.get(line) ?? [])]);
      for (const user of users)
        used.set(user, (used.get(user) ?? new Set<string>()).add(name).add(originals.get(name) ?? name));
    });
    return used;
  });
  return (symbol) => usedIn(symbol.file).get(symbol) ?? new Set();
}

/** `import { settle as close }`, `use a::B as C` and `from a import b as c`: each new name, with its original. */
function aliasesIn(text: string): Map<string, string> {
  return new Map(
    [...text.matchAll(/\b(\w{1,200}) as (\w+)/g)].map(([, original = "", alias = ""]) => [alias, original]),
  );
}
