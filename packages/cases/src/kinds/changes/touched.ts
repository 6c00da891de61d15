import type { FileFacts } from "@plumbline/truth-readers";
import { sorted } from "../../collections.js";
import type { Hunk, LineRange } from "../../diff/parse.js";
import { type CodeSymbol, symbolsByLine, symbolsOf } from "../../repository/symbols.js";

export interface Touched {
  /** The declarations that enclose a hunk, still exist, and read differently now. */
  touched: string[];
  /** Others that a tool may fairly name: their containers, what is nested in them, and what was deleted. */
  around: string[];
}

/** A file on one side of a diff. It has no facts where it does not exist or cannot be read. */
export interface Version {
  text: string;
  facts: FileFacts | undefined;
}

/** Added lines belong to the declarations of the new text, and removed lines to those of the old. */
export function touchedSymbols(hunks: Hunk[], before: Version, after: Version): Touched {
  const [old, present] = [sideOf(before), sideOf(after)];
  const added = hunks.map((hunk) => hunk.added);
  const removed = hunks.map((hunk) => hunk.removed);
  const hit = [...new Set([...enclosing(present.symbols, added), ...enclosing(old.symbols, removed)])];
  // A diff may pair a new function's closing brace with its neighbour's. The neighbour has not changed.
  const changed = hit.filter((symbol) => ![undefined, old.sourceOf(symbol)].includes(present.sourceOf(symbol)));
  const touched = new Set(changed.map(({ name }) => name));
  const overlapping = (after.facts?.declarations ?? []).filter(({ startLine, endLine }) =>
    overlaps(added, startLine, endLine),
  );
  const near = [...hit, ...overlapping].flatMap(({ name, container }) =>
    container === null ? [name] : [name, container],
  );
  return { touched: sorted(touched), around: sorted(near).filter((name) => !touched.has(name)) };
}

/** `sourceOf` takes a symbol of either side, and is undefined when this side has none of its name. */
function sideOf({ text, facts }: Version): { symbols: CodeSymbol[]; sourceOf(symbol: CodeSymbol): string | undefined } {
  const keyOf = ({ container, name }: CodeSymbol): string => `${container}\0${name}`;
  const symbols = facts ? symbolsOf("", facts) : [];
  const byKey = new Map(symbols.map((symbol) => [keyOf(symbol), symbol.declarations]));
  const lines = text.split("\n");
  return {
    symbols,
    sourceOf: (symbol) =>
      byKey
        .get(keyOf(symbol))
        ?.flatMap(({ startLine, endLine }) => lines.slice(startLine - 1, endLine))
        .join("\n"),
  };
}

/**
 * The innermost declaration of each line. The blank lines and comments that come with a new method lie in its
 * class, so a container gives way to a member of the same hunk unless the hunk holds its own name too.
 */
function enclosing(symbols: CodeSymbol[], ranges: LineRange[]): CodeSymbol[] {
  const byLine = symbolsByLine(symbols.filter(({ kind }) => kind !== "module"));
  return ranges.flatMap(({ start, count }) => {
    const hit = [...new Set(byLine.slice(start, start + count))].filter((symbol) => symbol !== undefined);
    const containers = new Set(hit.map(({ container }) => container));
    return hit.filter(({ name, kind, line }) => {
      return kind === "constructor" || !containers.has(name) || (line >= start && line < start + count);
    });
  });
}

/** `ranges` ascend, so the first that ends at or after `first` is found by bisection. A deletion sits after its `start`. */
function overlaps(ranges: LineRange[], first: number, last: number): boolean {
  let low = 0;
  for (let high = ranges.length; low < high; ) {
    const middle = (low + high) >> 1;
    const { start = 0, count = 0 } = ranges[middle] ?? {};
    if (start + Math.max(count, 1) <= first) low = middle + 1;
    else high = middle;
  }
  return (ranges[low]?.start ?? Infinity) <= last;
}
