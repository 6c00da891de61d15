import { posix } from "node:path";
import { append, groupBy, memoize, nameParts } from "@plumbline/safe-files";
import {
  CALLABLE_KINDS,
  type Declaration,
  type DeclarationKind,
  type FileFacts,
  TYPE_KINDS,
  traitsOf,
} from "@plumbline/truth-readers";
import { only } from "../collections.js";

/** The declarations of one name in one container of one file: overloads are one symbol. */
export interface CodeSymbol {
  file: string;
  name: string;
  container: string | null;
  kind: DeclarationKind;
  /** Languages that can refer to each other are one family. */
  family: string;
  language: string;
  line: number;
  declarations: Declaration[];
}

export interface SymbolTable {
  all: CodeSymbol[];
  named(name: string): CodeSymbol[];
  inFile(file: string): CodeSymbol[];
  /** The innermost symbol around a line. */
  at(file: string, line: number): CodeSymbol | undefined;
  /** The type that a member belongs to, which may be declared in another file. */
  ownerOf(symbol: CodeSymbol): CodeSymbol | undefined;
  /** The symbols that `name`, `Container.name`, `Container::name` or `Container#name` can mean. */
  find(spelling: string): CodeSymbol[];
}

export const familyOf = (language: string): string => traitsOf(language).family;
export const isType = ({ kind }: CodeSymbol): boolean => (TYPE_KINDS as readonly string[]).includes(kind);
export const isInterface = ({ kind }: CodeSymbol): boolean => kind === "interface" || kind === "trait";
export const isCallable = ({ kind }: { kind: string }): boolean => (CALLABLE_KINDS as readonly string[]).includes(kind);
export const isMember = ({ kind, container }: CodeSymbol): boolean =>
  container !== null && (kind === "method" || kind === "constructor" || kind === "field");

/** The name that cases and chains use. */
export const labelOf = (symbol: CodeSymbol): string =>
  isMember(symbol) ? `${symbol.container}.${symbol.name}` : symbol.name;

export function symbolTable(facts: ReadonlyMap<string, FileFacts>): SymbolTable {
  const byFile = new Map([...facts].map(([file, found]) => [file, symbolsOf(file, found)]));
  const all = [...byFile.values()].flat();
  const byName = groupBy(all, ({ name }) => name);
  const named = (name: string): CodeSymbol[] => byName.get(name) ?? [];
  const inFile = (file: string): CodeSymbol[] => byFile.get(file) ?? [];
  const linesOf = memoize((file: string) => symbolsByLine(inFile(file)));
  const typesByPlace = new Map<string, CodeSymbol[]>();
  for (const symbol of all.filter(isType)) {
    for (const place of placesOf(symbol)) append(typesByPlace, `${place}\0${symbol.name}`, symbol);
  }
  return {
    all,
    named,
    inFile,
    at: (file, line) => linesOf(file)[line],
    ownerOf: memoize((symbol: CodeSymbol): CodeSymbol | undefined => {
      if (symbol.container === null || isType(symbol)) return undefined;
      const nearest = placesOf(symbol).map((place) => typesByPlace.get(`${place}\0${symbol.container}`));
      return only(nearest.find(Boolean) ?? []);
    }),
    find(spelling): CodeSymbol[] {
      if (byName.has(spelling)) return preferringOwners(named(spelling));
      const [name = "", container] = nameParts(spelling).reverse();
      return preferringOwners(
        named(name).filter((symbol) => container === undefined || symbol.container === container),
      );
    },
  };
}

export function symbolsOf(file: string, { declarations, language }: FileFacts): CodeSymbol[] {
  const visible = declarations.filter(({ local }) => !local);
  const groups = groupBy(visible, ({ container, name }) => `${container ?? ""}\0${name}`);
  return [...groups.values()].flatMap((group) => {
    // A field and its getter can share a name, as can a module and a function. The one that runs speaks for both.
    const main = group.find(({ kind }) => kind !== "field" && kind !== "module") ?? group[0];
    if (!main) return [];
    const { name, container, kind, line } = main;
    return [{ file, name, container, kind, family: familyOf(language), language, line, declarations: group }];
  });
}

/** The innermost symbol of each line, found by painting the spans from the widest to the narrowest. */
export function symbolsByLine(symbols: CodeSymbol[]): (CodeSymbol | undefined)[] {
  const spans = symbols.flatMap((symbol) => symbol.declarations.map((span) => ({ symbol, ...span })));
  const lines: (CodeSymbol | undefined)[] = [];
  for (const { symbol, startLine, endLine } of spans.sort(
    (a, b) => b.endLine - b.startLine - (a.endLine - a.startLine),
  )) {
    if (lines.length <= endLine) lines.length = endLine + 1;
    lines.fill(symbol, startLine, endLine + 1);
  }
  return lines;
}

/** Nearest first. */
function placesOf({ file, family }: CodeSymbol): string[] {
  return [file, `${family}\0${posix.dirname(file)}`, `\0${family}`];
}

/** A bare name means the class, not the constructor of the same name. */
function preferringOwners(symbols: CodeSymbol[]): CodeSymbol[] {
  const others = symbols.filter(({ name, container }) => name !== container);
  return others.length > 0 ? others : symbols;
}
