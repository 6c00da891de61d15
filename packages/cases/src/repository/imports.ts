import { memoize } from "@plumbline/safe-files";
import { type FileFacts, traitsOf } from "@plumbline/truth-readers";
import { once } from "../collections.js";
import type { SourceFolder } from "./folder.js";
import type { SymbolTable } from "./symbols.js";

const MANIFEST = /(^|\/)(go\.mod|Cargo\.toml|package\.json|pubspec\.yaml)$/;
const PACKAGE_NAME = /^(?:module +|[ \t]*"?name"? *[:=] *"?)([@\w./-]+)/m;
const RELATIVE = /^([./#~]|@\/|(crate|self|super)\b)/;

/** The words of a file's imports: the parts of their specifiers, and the names on their lines. */
export interface ImportedWords {
  all: ReadonlySet<string>;
  /** Those that only come from outside the repository. */
  foreign: ReadonlySet<string>;
}

export function importedWords(
  repository: SourceFolder,
  facts: ReadonlyMap<string, FileFacts>,
  symbols: SymbolTable,
): (file: string) => ImportedWords {
  const parts = once(
    () =>
      new Set([
        ...repository.sources.flatMap((file) => file.split(/[./]/)),
        ...symbols.all.flatMap(({ kind, name }) => (kind === "module" ? name.split(/\W+/) : [])),
      ]),
  );
  const packages = once(() =>
    repository.files
      .filter((file) => MANIFEST.test(file))
      .flatMap((file) => PACKAGE_NAME.exec(repository.readText(file))?.[1] ?? [])
      .flatMap((name) => [name, name.replaceAll("-", "_")]),
  );

  /** By a relative path, a package that the repository publishes, or its own folders and modules. */
  function isOwn(specifier: string, { language, imports, declarations }: FileFacts): boolean {
    const path = specifier.replace(/^package:/, "");
    const inPackage = (name: string): boolean => path.startsWith(name) && !/[\w-]/.test(path[name.length] ?? "");
    if (RELATIVE.test(path) || packages().some(inPackage)) return true;
    const segments = path.split(/::|[./\\]/);
    const [root] = segments;
    const { ownImports } = traitsOf(language);
    // Go's "context" is the standard package even beside a context.go. In Rust, only a module of this file is ours.
    if (ownImports === "never") return false;
    if (ownImports === "module") {
      return (
        imports.some((other) => other.specifier === `self::${root}`) || declarations.some(({ name }) => name === root)
      );
    }
    // A tsconfig alias, such as `@app/auth/auth.service`, ends in a name that the repository has.
    if (ownImports === "alias") return path.includes("/") && parts().has(segments.at(-1) ?? "");
    // `com`, `org` and `java` are folders of most Java projects, so a dotted path must match further in.
    const needed = /^(com|org|io|net|java|javax)\./.test(path) ? 3 : 1;
    return segments.slice(0, needed).every((segment) => parts().has(segment));
  }

  return memoize((file: string) => {
    const own = new Set<string>();
    const outside = new Set<string>();
    const found = facts.get(file);
    if (!found) return { all: own, foreign: outside };
    const sideOfLine = new Map<number, Set<string>>();
    for (const { specifier, line } of found.imports) {
      const side = isOwn(specifier, found) ? own : outside;
      sideOfLine.set(line, side);
      for (const word of specifier.split(/[^\w$]+/)) side.add(word);
    }
    found.names.forEach((name, at) => {
      for (const line of found.nameLines[at] ?? []) sideOfLine.get(line)?.add(name);
    });
    return { all: new Set([...own, ...outside]), foreign: new Set([...outside].filter((word) => !own.has(word))) };
  });
}
