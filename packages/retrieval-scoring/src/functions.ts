import { type FunctionSpan, fileOfMember, memberName, unpackFunctions } from "@plumbline/results";
import { type AnswerItem, endsWith, partsOf } from "./answer.js";
import type { SetJudge } from "./sets.js";

/** What stands for an item that names a file, a class or top-level code. */
const NO_FUNCTION = "(no function)";

/** The functions that an item may name, the likeliest first. Undefined for a file that the truth did not read. */
export type FunctionFinder = (item: AnswerItem) => FunctionSpan[] | undefined;

export interface FunctionExpectation {
  /** The function that is asked about, which is neither right nor wrong in an answer. */
  itself: readonly string[];
  functions: readonly string[];
  /** Neither expected nor wrong. */
  unjudged_functions: readonly string[];
  /** The files in which a place that is no function is neither right nor wrong, besides those of the functions above. */
  related_files: readonly string[];
}

/** `table` is the `functions` of a truth. */
export function functionFinder(table: Readonly<Record<string, string>>): FunctionFinder {
  const unpacked = new Map<string, FunctionSpan[]>();
  return ({ file, line, symbol }) => {
    if (!Object.hasOwn(table, file)) return undefined;
    const spans = unpacked.get(file) ?? unpackFunctions(table[file] ?? "");
    unpacked.set(file, spans);
    const around = spans
      .filter(({ start, end }) => line !== undefined && start <= line && line <= end)
      .sort((a, b) => a.end - a.start - (b.end - b.start));
    if (around.length === 0) return bearing(symbol, spans);
    // Several functions can share a line, and then the symbol says which is meant.
    const named = bearing(symbol, around);
    return named.length > 0 ? named : around.slice(0, 1);
  };
}

/** Those that have the symbol's name. A qualifier narrows them if it is an owner, and may as well be a module. */
export function bearing(symbol: string | undefined, spans: readonly FunctionSpan[]): FunctionSpan[] {
  const parts = symbol === undefined ? [] : partsOf(symbol).map((part) => part.replace(/^\(\*?|\)$|<.*>$/g, ""));
  const named = spans.filter(({ label }) => endsWith(parts, partsOf(label).slice(-1)));
  const owned = named.filter(({ label }) => endsWith(parts, partsOf(label)));
  if (owned.length === 0) return named;
  const longest = Math.max(...owned.map(({ label }) => label.length));
  return owned.filter(({ label }) => label.length === longest);
}

/** Judges an answer by function. A nested function counts as the outermost one around it. */
export function functionJudge(truth: FunctionExpectation, find: FunctionFinder, depth: number = Infinity): SetJudge {
  const wanted = new Set(truth.functions);
  const unjudged = new Set(truth.unjudged_functions);
  const related = new Set([...truth.related_files, ...[...truth.itself, ...wanted, ...unjudged].map(fileOfMember)]);
  return {
    wanted: truth.functions,
    memberOf(item) {
      if (item.file === "" || (item.depth ?? 1) > depth) return undefined;
      const members = (find(item) ?? []).map(({ label, outer }) => memberName(item.file, outer ?? label));
      // A name that two functions of a file share is taken to mean the one that is right.
      const member =
        members.find((each) => wanted.has(each)) ??
        members.find((each) => unjudged.has(each) || truth.itself.includes(each)) ??
        members[0] ??
        memberName(item.file, NO_FUNCTION);
      return truth.itself.includes(member) ? undefined : member;
    },
    isUnjudged(member) {
      const file = fileOfMember(member);
      return unjudged.has(member) || (!isFunction(member) && (related.has(file) || !find({ file })));
    },
  };
}

export function isFunction(member: string): boolean {
  return !member.endsWith(NO_FUNCTION);
}
