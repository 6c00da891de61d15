import { extensionOf, groupBy, memoize } from "@plumbline/safe-files";
import { once, sorted } from "../../collections.js";
import { type Draw, inProportion } from "../../mine/draw.js";
import { eligibleSymbols, keyOf } from "../../mine/eligible.js";
import { drawMix } from "../../mine/mix.js";
import { nameIsTrusted } from "../../mine/name-doubts.js";
import { isSupport } from "../../repository/file-roles.js";
import { pause } from "../../repository/open.js";
import { type CodeSymbol, familyOf, isCallable, isMember, isType, labelOf } from "../../repository/symbols.js";
import type { TruthContext } from "../../truth/context.js";
import type { ImpactCase } from "./shapes.js";
import { tierOf } from "./truth.js";

const SHARES = { function: 0.3, method: 0.3, type: 0.25, value: 0.15 };

/** Targets in a stated mix of kinds, and within a kind in the repository's own mix of tiers. */
export async function mineImpact(context: TruthContext, draw: Draw): Promise<ImpactCase[]> {
  const { repository, code, references, users } = context;
  const isTrusted = once(() => nameIsTrusted(context));
  const dependentsOf = memoize((symbol: CodeSymbol): string[] => {
    const isResolved = references.resolverOf(symbol.file) !== undefined;
    if (!isResolved && context.basis === "compiler") return [];
    const sites = isResolved ? users.sitesOf(symbol).sure : users.isUnique(symbol) ? users.named(symbol) : [];
    // A name that is only passed on by a barrel has no user to find.
    if (sites.every(({ file, isImport }) => file === symbol.file || isImport)) return [];
    const files = sorted(sites.map(({ file }) => file)).filter(
      (file) => file !== symbol.file && !repository.isGenerated(file),
    );
    const byName = files.some((file) => !isResolved || references.resolverOf(file) === undefined);
    return byName && !isTrusted()(symbol) ? [] : files;
  });
  const pool: CodeSymbol[] = [];
  for (const [index, symbol] of eligibleSymbols(repository, code, references).entries()) {
    if (index % 1000 === 0) await pause(repository);
    if (isAskable(context, symbol) && dependentsOf(symbol).length > 0) pool.push(symbol);
  }
  const tier = (symbol: CodeSymbol): ImpactCase["tier"] => tierOf(dependentsOf(symbol).length);
  // Tools differ on whether a test is a dependent, so a target that only tests use comes last.
  const byUse = groupBy(draw.from(pool, keyOf), (symbol) => dependentsOf(symbol).every(isSupport));
  const drawn = drawMix(
    [false, true].flatMap((onlyTested) => inProportion(byUse.get(onlyTested) ?? [], tier)),
    { count: draw.count, shares: SHARES, sortOf, isShared: users.isShared, languageOf: ({ family }) => family },
  );
  const extensionsOf = memoize((family: string) =>
    sorted([...code.facts].flatMap(([file, { language }]) => (familyOf(language) === family ? extensionOf(file) : []))),
  );
  // The two filters are written only where they change the truth.
  return drawn.map((symbol) => {
    const named = code.usesInFamily(symbol);
    const isGenerated = [...named, ...references.certain(symbol)].some(({ file }) => repository.isGenerated(file));
    return {
      kind: "impact",
      target: labelOf(symbol),
      file: symbol.file,
      tier: tier(symbol),
      ...(named.length < code.usesOf(symbol.name).length && { exts: extensionsOf(symbol.family) }),
      ...(isGenerated && { skip_generated: true }),
      name: users.isShared(symbol) ? "shared" : "unique",
      mined: symbol.kind,
    };
  });
}

/** The name that the case will carry means this symbol and no other in its file. */
function isAskable({ code, references }: TruthContext, symbol: CodeSymbol): boolean {
  if (symbol.kind === "field") return false;
  const inFile = code.symbols.inFile(symbol.file);
  if (!isMember(symbol) && code.symbols.ownerOf(symbol) !== undefined && !isCallable(symbol)) return false;
  const rivals = code.symbols.named(symbol.name).length > 1 ? inFile : [];
  const isRival = (other: CodeSymbol): boolean =>
    other !== symbol && other.kind !== "module" && labelOf(other) === labelOf(symbol);
  const isHidden = symbol.family === "typescript" && symbol.declarations.every(({ exported }) => exported === false);
  return !rivals.some(isRival) && (references.resolverOf(symbol.file) !== undefined || !isHidden);
}

function sortOf(symbol: CodeSymbol): string {
  if (isCallable(symbol)) return isMember(symbol) ? "method" : "function";
  return isType(symbol) || symbol.kind === "type" ? "type" : "value";
}
