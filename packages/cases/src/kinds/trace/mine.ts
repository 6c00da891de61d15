import { type Draw, inTurns, interleave } from "../../mine/draw.js";
import { eligibleSymbols, keyOf } from "../../mine/eligible.js";
import { pause } from "../../repository/open.js";
import { type CodeSymbol, isCallable, isMember, isType, labelOf } from "../../repository/symbols.js";
import type { TruthContext } from "../../truth/context.js";
import { type Ends, HOPS, nonPathFinder, type Pair, type PairFinder, pathFinder } from "./pairs.js";
import type { TraceCase } from "./shapes.js";

const NON_PATH_SHARE = 0.25;
/** Each start costs a search, so a finder is given up after this many in a row that lead to no case. */
const MAX_MISSES = 300;
/** A search can pass every symbol, so a large repository gets fewer misses: this many, divided by its symbols. */
const MISS_BUDGET = 3_000_000;
const LEAST_MISSES = 20;

/**
 * Paths of each length in turn, and non-paths, both method to method and class to class.
 * A tool that always finds a path loses a quarter.
 */
export async function mineTraces(context: TruthContext, draw: Draw): Promise<TraceCase[]> {
  const { repository, code, references } = context;
  const eligible = eligibleSymbols(repository, code, references).filter(
    ({ file }) => context.basis !== "compiler" || references.resolverOf(file) !== undefined,
  );
  const levels = (): Ends[] => (["method", "class"] as const).map((level) => endsAt(level, context, eligible, draw));
  const nonPathsAt = (ends: Ends): AsyncGenerator<TraceCase> =>
    casesOf(context, ends, [nonPathFinder(context, ends, true), nonPathFinder(context, ends, false)]);
  const pathsAt = (ends: Ends, hops: number): AsyncGenerator<TraceCase> =>
    casesOf(context, ends, [pathFinder(context, ends, hops, true), pathFinder(context, ends, hops, false)]);
  const nonPaths = await inTurns(levels().map(nonPathsAt), Math.round(draw.count * NON_PATH_SHARE));
  const pathEnds = levels();
  const paths = HOPS.map((hops) => interleave(pathEnds.map((ends) => pathsAt(ends, hops))));
  return [...(await inTurns(paths, draw.count - nonPaths.length)), ...nonPaths];
}

function endsAt(level: Ends["level"], { code }: TruthContext, eligible: CodeSymbol[], draw: Draw): Ends {
  // A tool may be given names alone, so each end must be the only thing of its name.
  const all = eligible
    .filter(level === "class" ? isType : isCallable)
    .filter((symbol) => code.symbols.find(labelOf(symbol)).length === 1);
  // Methods before plain functions, which are all that some languages have.
  const methodsFirst = (symbols: CodeSymbol[]): CodeSymbol[] => symbols.toSorted((a, b) => +isMember(b) - +isMember(a));
  return {
    level,
    all: new Set(all),
    sound: new Set(eligible),
    starts: methodsFirst(draw.from(all, keyOf)),
    used: new Set(),
    ordered: (symbols) => methodsFirst(draw.shuffle(symbols, keyOf)),
  };
}

/** Tries each finder on every start. */
async function* casesOf(
  { repository, users, code }: TruthContext,
  ends: Ends,
  finders: PairFinder[],
): AsyncGenerator<TraceCase> {
  const { used } = ends;
  const maxMisses = Math.min(MAX_MISSES, Math.max(LEAST_MISSES, MISS_BUDGET / code.symbols.all.length));
  for (const find of finders) {
    let misses = 0;
    for (const start of ends.starts) {
      await pause(repository);
      const pair = used.has(start) ? "unfit" : find(start);
      if (pair === "unfit") continue;
      misses = pair ? 0 : misses + 1;
      if (misses >= maxMisses) break;
      if (!pair) continue;
      used.add(pair.from).add(pair.to);
      yield caseOf(pair, ends.level, users.isShared(pair.from) || users.isShared(pair.to));
    }
  }
}

function caseOf({ from, to, via }: Pair, level: Ends["level"], isShared: boolean): TraceCase {
  const expected = via ? ({ expect: "path", via: via.map(labelOf) } as const) : ({ expect: "none" } as const);
  const files = { from_file: from.file, to_file: to.file };
  return {
    kind: "trace",
    from: labelOf(from),
    to: labelOf(to),
    ...expected,
    ...files,
    name: isShared ? "shared" : "unique",
    mined: level,
  };
}
