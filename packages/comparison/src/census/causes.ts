import type { Declared } from "@plumbline/truth-readers";
import { type Caller, isCall, noCalls, type TruePair, targetsOf } from "./callers.js";
import { type End, type Finding, familyOf, unjudged } from "./judged-edge.js";
import { type PlacedNode, type Places, traitsAt } from "./places.js";

export const NOTHING: Caller = noCalls();

/** What is known of one file. */
export interface Context {
  file: string;
  places: Places;
  callers: Map<Declared | null, Caller>;
  /** What it imports by name. */
  imported: Set<Declared>;
  /** The true pairs, with the overloads of each name as one. */
  families: Map<string, TruePair>;
  /** The targets that the tool gave each caller, by their name. */
  claims: Map<Declared | null, Map<string, PlacedNode[]>>;
}

export function familyKey(owner: Declared | null, target: End): string {
  return `${owner ? familyOf(owner) : ""} ${familyOf(target)}`;
}

function areOverloads(one: End, other: End): boolean {
  const shareScope = !(one.local || other.local) || one.parent === other.parent;
  return familyOf(one) === familyOf(other) && shareScope && traitsAt(one.file).overloads !== "none";
}

/** What tells two declarations of one name apart. */
function confusionOf(one: End, other: End): string {
  const areMethods = one.kind === "method" && other.kind === "method";
  return areMethods && (one.container !== other.container || (one.file === other.file && one.parent !== other.parent))
    ? "other_type"
    : "namesake";
}

/** A tool may credit a nested function's code to the one around it, so that code is looked at too. */
function withNested(owner: Declared | null, { callers }: Context): Caller[] {
  const caller = callers.get(owner) ?? NOTHING;
  return [caller, ...caller.nested.values()];
}

/** Why an edge that is no true pair may still not be false. `callee` is its target as the tool gave it. */
export function excuse(owner: Declared | null, callee: PlacedNode, context: Context): Finding | null {
  const { places, file } = context;
  const { relation } = places;
  const caller = relation.callerAt(file, owner);
  const { declared, end } = callee;
  if (declared) {
    const doubt = relation.judge(caller, declared) ?? relation.judge(caller, places.typeOrSelf(declared));
    return doubt && unjudged(doubt === "sure" ? "function_value" : doubt);
  }
  if (end.line === null) return null;
  const targets = withNested(owner, context).flatMap(({ named }) => named.get(end.name)?.flatMap(targetsOf) ?? []);
  const mayBePrototype = traitsAt(end.file).prototypes && targets.length > 0;
  const isItsOwn = end.file === file && owner !== null && places.callerAt(callee) === owner;
  if (mayBePrototype || isItsOwn || targets.some((target) => target.file === end.file)) return unjudged("unplaced");
  const doubt = relation.judgeUnlisted(caller, end.file, end.name);
  return doubt && unjudged(doubt);
}

export function blame(owner: Declared | null, to: End, site: number | null, context: Context): Finding {
  const uses = withNested(owner, context).flatMap(({ named }) => named.get(to.name) ?? []);
  const calls = uses.filter((use) => isCall(use) && use.to.in !== "unknown");
  const overload = context.families.get(familyKey(owner, to));
  if (calls.length === 0 && overload && overload.use.within !== owner) {
    return { verdict: "wrong", cause: "other_caller", site: overload.use.line };
  }
  const use = calls.find(({ line }) => line === site) ?? calls.find((each) => each === overload?.use) ?? calls[0];
  if (!use) return { verdict: "wrong", cause: to === owner ? "self_loop" : uses.length > 0 ? "other" : "not_written" };
  const [target] = targetsOf(use);
  const facts = { verdict: "wrong", site: use.line, instead: target ?? "library" } as const;
  if (target && areOverloads(target, to)) return { ...facts, cause: "wrong_overload" };
  if (to === owner) return { ...facts, cause: "self_loop" };
  if (!target) return { ...facts, cause: "library_namesake" };
  if (use.chained) return { ...facts, cause: "chained_call" };
  return {
    ...facts,
    cause:
      target.name === to.name ? confusionOf(target, to) : context.imported.has(target) ? "renamed_import" : "other",
  };
}

/** The first cause that fits, from the most particular. */
export function whyMissing(
  owner: Declared | null,
  pair: TruePair,
  context: Context,
): Pick<Finding, "cause" | "instead"> {
  const { use, target } = pair;
  const { places, claims } = context;
  const claimsOf = (caller: Declared | null): PlacedNode[] => claims.get(caller)?.get(target.name) ?? [];
  const rivals = claimsOf(owner);
  const overload = rivals.find(({ end }) => areOverloads(end, target));
  if (overload) return { cause: "wrong_overload", instead: overload.end };
  const implementation = rivals.find(({ declared }) => declared && places.relation.basesOf(declared).includes(target));
  if (implementation) return { cause: "implementation", instead: implementation.end };
  const instead = rivals[0]?.end ?? null;
  if (places.outerCallers(owner).some((outer) => claimsOf(outer).some(({ declared }) => declared === target))) {
    return { cause: "outer_caller", instead };
  }
  if (!places.hasNode(target) || (owner && !places.hasNode(owner))) return { cause: "node_missing", instead };
  if (target === owner) return { cause: "recursion", instead };
  if (use.name !== target.name && use.role === "call")
    return { cause: context.imported.has(target) ? "renamed_import" : "other", instead };
  if (use.chained) return { cause: "chained_call", instead };
  if (instead) return { cause: confusionOf(target, instead), instead };
  return { cause: owner === null ? "top_level" : use.member ? "member_call" : "not_linked", instead };
}
