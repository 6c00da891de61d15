import type { Draw } from "../../mine/draw.js";
import { eligibleSymbols, keyOf } from "../../mine/eligible.js";
import { drawMix } from "../../mine/mix.js";
import { type CodeSymbol, isCallable, isMember, labelOf } from "../../repository/symbols.js";
import type { TruthContext } from "../../truth/context.js";
import type { FunctionCase, Upstream } from "./shapes.js";
import { directCallers, expectedOf } from "./truth.js";

const SHARES = { method: 0.5, function: 0.5 };
/** No agent reads a longer list, and every tool would be scored on where it cuts. */
export const MAX_FUNCTIONS = 200;
const MAX_UNJUDGED = 2000;

export async function mineCallers(context: TruthContext, draw: Draw): Promise<FunctionCase[]> {
  return mineFunctions(context, draw, "callers", (symbol) => {
    const upstream = directCallers(context, [symbol]);
    const { size } = expectedOf(context, [symbol], upstream.sure);
    return size > 0 && size <= MAX_FUNCTIONS && isSettled(context, upstream);
  });
}

/** Functions and methods in equal parts, of those that something calls and that `accepts` takes. */
export function mineFunctions(
  context: TruthContext,
  draw: Draw,
  kind: string,
  accepts: (symbol: CodeSymbol) => boolean,
): FunctionCase[] {
  const { references } = context;
  const isCalled = (symbol: CodeSymbol): boolean =>
    references.resolverOf(symbol.file) === undefined
      ? context.basis !== "compiler"
      : references.certain(symbol).some(({ isCall, user }) => isCall && user !== undefined && user !== symbol);
  return drawFunctions(context, draw, kind, { isCandidate: isCalled, accepts });
}

/** Functions and methods in equal parts. `isCandidate` is put to every one, and `accepts` only to those that are drawn. */
export function drawFunctions(
  { repository, code, references, users }: TruthContext,
  draw: Draw,
  kind: string,
  {
    isCandidate,
    accepts = () => true,
  }: { isCandidate(symbol: CodeSymbol): boolean; accepts?(symbol: CodeSymbol): boolean },
): FunctionCase[] {
  // The name that the case will carry must mean this function and no other in its file.
  const isAlone = (symbol: CodeSymbol): boolean =>
    code.symbols.inFile(symbol.file).every((other) => other === symbol || labelOf(other) !== labelOf(symbol));
  const pool = eligibleSymbols(repository, code, references).filter(
    (symbol) => isCallable(symbol) && isCandidate(symbol),
  );
  return drawMix(draw.from(pool, keyOf), {
    count: draw.count,
    shares: SHARES,
    sortOf: (symbol) => (isMember(symbol) ? "method" : "function"),
    isShared: users.isShared,
    languageOf: ({ family }) => family,
    accepts: (symbol) => isAlone(symbol) && accepts(symbol),
  }).map((symbol) => ({
    ...{ kind, target: labelOf(symbol), file: symbol.file },
    ...{ name: users.isShared(symbol) ? "shared" : "unique", mined: symbol.kind },
  }));
}

/** Where the source leaves most functions open, an answer that lists them all could not be faulted. */
export function isSettled({ functions }: TruthContext, { unjudged }: Upstream): boolean {
  const open = new Set(unjudged.flatMap(({ declared }) => (declared ? functions().memberOf(declared) : [])));
  return open.size <= Math.min(MAX_UNJUDGED, functions().count / 2);
}
