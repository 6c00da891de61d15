import type { Declared } from "@plumbline/truth-readers";
import type { Caller, TruePair } from "./callers.js";
import { type Context, NOTHING } from "./causes.js";
import { type FileSource, familyOf } from "./judged-edge.js";
import { isType, type PlacedNode, traitsAt } from "./places.js";

// Tools differ in which node they give as a caller. These find the caller that an edge can fairly be taken to mean.

/** Of the overloads of the tool's caller, the one that holds the site. */
export function overloadAt(owner: Declared | null, site: number | null, { places }: Context): Declared | null {
  const holdsSite = ({ startLine, endLine }: Declared): boolean =>
    site !== null && startLine <= site && site <= endLine;
  if (!owner || site === null || holdsSite(owner)) return owner;
  const isOverload = (other: Declared): boolean => other.kind === owner.kind && familyOf(other) === familyOf(owner);
  return places.named(owner.file, owner.name).find((other) => isOverload(other) && holdsSite(other)) ?? owner;
}

/** A signature stands for the body that follows it. */
export function bodyOf(owner: Declared | null, { callers }: Context): Declared | null {
  if (!owner || traitsAt(owner.file).overloads !== "signatures" || owner.local || callers.get(owner)?.pairs.size)
    return owner;
  const isBody = (other: Declared | null): boolean =>
    other?.name === owner.name && other.parent === owner.parent && other.line > owner.line;
  return [...callers.keys()].findLast(isBody) ?? owner;
}

/** A function that the compiler did not build stands for its twin under the other build tag. */
export function compiledVersionOf(
  owner: Declared | null,
  source: FileSource | null,
  { callers }: Context,
): Declared | null {
  const isInactive = ({ line }: Declared): boolean =>
    source?.inactive.some(([first, last]) => first <= line && line <= last) ?? false;
  if (!owner || !isInactive(owner)) return owner;
  return (
    [...callers.keys()].find(
      (twin) => twin?.name === owner.name && twin.container === owner.container && !isInactive(twin),
    ) ?? owner
  );
}

/**
 * The true pairs that an edge stands for. A function that the tool has no node for counts as a lambda, if it is
 * nested in the caller or held in a property of it.
 */
export function pairsMeant(
  from: PlacedNode,
  owner: Declared | null,
  callee: number,
  { file, callers, places }: Context,
): [Declared | null, TruePair][] {
  const caller = callers.get(owner) ?? NOTHING;
  const holder = from.declared && isType(from.declared) && traitsAt(file).storedMethods ? from.declared.id : undefined;
  const inProperties =
    holder === undefined
      ? []
      : [...callers].filter((entry): entry is [Declared, Caller] => entry[0]?.parent === holder);
  const lambdas = [...caller.nested, ...inProperties].filter(
    ([inner]) => !places.hasNode(inner) && !traitsAt(inner.file).anonymousClasses,
  );
  return [[owner, caller] as const, ...lambdas].flatMap(
    ([each, { pairs, decorating }]): [Declared | null, TruePair][] => {
      const pair = pairs.get(callee);
      const decorated = decorating.get(callee) ?? [];
      return pair ? [[each, pair], ...decorated] : decorated;
    },
  );
}
