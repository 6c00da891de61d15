import { memoize } from "@plumbline/safe-files";
import type { Code } from "../repository/code.js";
import { isSupport } from "../repository/file-roles.js";
import type { Repository } from "../repository/open.js";
import type { CodeSymbol } from "../repository/symbols.js";
import type { References } from "../uses/references.js";

/** Not an operator, and not one of Python's `__special__` names, which are called without being named. */
const PLAIN_NAME = /^(?!__)[\p{L}_$][\p{L}\p{N}_$]*$/u;
const LEAST_LENGTH_BY_NAME = 3;

/** Whether a file is the project's own product: not a test or an example, not generated, not vendored. */
export function isProduct(repository: Repository, file: string): boolean {
  return !isSupport(file) && !repository.isGenerated(file);
}

/** The symbols that a question may be about: plainly named, in product files that a compiler read or that parsed cleanly. */
export function eligibleSymbols(
  repository: Repository,
  { symbols, facts }: Code,
  references?: References,
): CodeSymbol[] {
  const isResolved = (file: string): boolean => references?.resolverOf(file) !== undefined;
  const sound = memoize(
    (file: string) => (isResolved(file) || facts.get(file)?.hasErrors === false) && isProduct(repository, file),
  );
  const inTests = ({ file, line }: CodeSymbol): boolean =>
    testModules(file).some(({ startLine, endLine }) => line >= startLine && line <= endLine);
  // Rust keeps its tests in the file that they test.
  const testModules = memoize((file: string) =>
    (facts.get(file)?.declarations ?? []).filter(({ kind, name }) => kind === "module" && /(^|_)tests?$/.test(name)),
  );
  return symbols.all.filter(
    (symbol) =>
      symbol.kind !== "module" &&
      symbol.kind !== "constructor" &&
      PLAIN_NAME.test(symbol.name) &&
      (symbol.name.length >= LEAST_LENGTH_BY_NAME || isResolved(symbol.file)) &&
      sound(symbol.file) &&
      !inTests(symbol),
  );
}

/** Holds no line number, so a symbol keeps its place in a draw when its file is edited. */
export function keyOf({ file, container, name }: CodeSymbol): string {
  return `${file}\0${container ?? ""}\0${name}`;
}
