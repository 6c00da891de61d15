import { type CodeSymbol, isInterface, isType } from "../../repository/symbols.js";
import { chainsBetween, distancesFrom } from "../../truth/chains.js";
import type { TruthContext } from "../../truth/context.js";
import { mayBeJoined } from "./truth.js";

/** The lengths of mined chains, in calls. Each has something between its ends. */
export const HOPS: readonly number[] = [2, 3, 4];
const MAX_HOPS = 4;
const TRIES_PER_START = 8;

/** What traces are drawn from at one level. */
export interface Ends {
  level: "class" | "method";
  all: ReadonlySet<CodeSymbol>;
  /** What a chain may pass through. */
  sound: ReadonlySet<CodeSymbol>;
  /** This draw's share of `all`, in its order. */
  starts: CodeSymbol[];
  ordered(symbols: CodeSymbol[]): CodeSymbol[];
  /** The ends of the cases so far. No symbol is the end of two paths, or of two non-paths. */
  used: Set<CodeSymbol>;
}

export interface Pair {
  from: CodeSymbol;
  to: CodeSymbol;
  /** Absent when there is no path. */
  via?: CodeSymbol[];
}

/** `unfit` is a start that was not worth a search, and null one whose search found nothing. */
export type PairFinder = (start: CodeSymbol) => Pair | "unfit" | null;

/**
 * Chains of so many sure steps, with no possible shortcut that a tool could fairly take.
 * With `pure`, a chain of classes may not pass through a plain function.
 */
export function pathFinder(context: TruthContext, ends: Ends, hops: number, pure: boolean): PairFinder {
  const { level, sound } = ends;
  const next = context.graph().successors(level, "sure");
  const mayStep = context.graph().successors(level, "possible");
  // A tool may take a nested class for a part of the class around it.
  const nests = (chain: CodeSymbol[]): boolean =>
    chain.some((hop) => isType(hop) && chain.some(({ name }) => name === hop.container));
  return (start) => {
    const far = [...distancesFrom(start, next, hops)].filter(([, distance]) => distance === hops);
    if (far.length === 0) return "unfit";
    const nearer = distancesFrom(start, mayStep, hops - 1);
    for (const goal of partnersOf(
      start,
      far.filter(([goal]) => !nearer.has(goal)),
      ends,
    )) {
      const [chain = []] = chainsBetween(start, goal, next, hops);
      const via = chain.slice(1, -1);
      const plain = via.every((hop) => sound.has(hop) && (level === "method" || !pure || isType(hop)));
      if (plain && !nests(chain)) return { from: start, to: goal, via };
    }
    return null;
  };
}

/**
 * A real chain asked backwards, where no possible step leads back: the two are related, so a tool that ignores
 * direction is caught. With `busy`, the first must call something, so that the answer takes a search.
 */
export function nonPathFinder(context: TruthContext, ends: Ends, busy: boolean): PairFinder {
  const { level } = ends;
  const next = context.graph().successors(level, "sure");
  const mayStep = context.graph().successors(level, "possible");
  return (start) => {
    if (next(start).length === 0) return "unfit";
    // Where a call of an interface lands is not in its own text.
    const reached = [...distancesFrom(start, next, MAX_HOPS)].filter(
      ([other]) => !isInterface(context.code.symbols.ownerOf(other) ?? other) && (!busy || next(other).length > 0),
    );
    const from = partnersOf(start, reached, ends).find((other) => !mayBeJoined(context, other, start, mayStep));
    return from ? { from, to: start } : null;
  };
}

function partnersOf(start: CodeSymbol, reached: [CodeSymbol, number][], ends: Ends): CodeSymbol[] {
  const fit = reached
    .map(([other]) => other)
    .filter((other) => ends.all.has(other) && !ends.used.has(other) && other.file !== start.file);
  return ends.ordered(fit).slice(0, TRIES_PER_START);
}
