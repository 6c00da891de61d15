import { append } from "@plumbline/safe-files";
import type { Declared, Use } from "@plumbline/truth-readers";
import type { Places } from "./places.js";

/** One caller and one callee, however often the call is written. */
export interface TruePair {
  /** The first place that it is written. */
  use: Use;
  target: Declared;
  found: boolean;
}

/** What the compiler saw in one function, or in the top-level code of a file. */
export interface Caller {
  /** By the id of each declaration that is a right answer: twins under build tags share a pair. */
  pairs: Map<number, TruePair>;
  /** Its uses, by the name as written and by the name of their target. */
  named: Map<string, Use[]>;
  /** The functions nested in it, at any depth. */
  nested: Map<Declared, Caller>;
  /** By target, the calls in the decorators of the functions that it declares. Either function may be given as their caller. */
  decorating: Map<number, [Declared, TruePair][]>;
}

const VALUES: ReadonlySet<string | undefined> = new Set(["variable", "constant", "field"]);

/** A call of whatever a variable holds is none, since no declaration is sure to be its callee. */
export function isCall(use: Use): boolean {
  if (use.role === "new") return use.form === "direct";
  return use.role === "call" && use.form === "direct" && !VALUES.has(targetsOf(use)[0]?.kind);
}

export function targetsOf({ to }: Use): Declared[] {
  return to.in === "repository" ? to.targets : [];
}

export function noCalls(): Caller {
  return { pairs: new Map(), named: new Map(), nested: new Map(), decorating: new Map() };
}

/** Groups the uses of one file by their caller. Null stands for the file. */
export function callersIn(uses: readonly Use[], places: Places): Map<Declared | null, Caller> {
  const callers = new Map<Declared | null, Caller>();
  const callerOf = (owner: Declared | null): Caller => {
    const caller = callers.get(owner) ?? noCalls();
    if (callers.has(owner)) return caller;
    callers.set(owner, caller);
    for (const outer of places.outerCallers(owner)) if (owner) callerOf(outer).nested.set(owner, caller);
    return caller;
  };
  for (const use of uses) {
    if (use.role === "import") continue;
    const owner = places.ownerOf(use.within);
    const { pairs, named } = callerOf(owner);
    const targets = targetsOf(use).map((target) => places.typeOrSelf(target));
    const [target] = targets;
    for (const name of new Set([use.name, target?.name ?? use.name])) append(named, name, use);
    const outer = owner && use.line < owner.line ? callerOf(places.ownerOf(places.parentOf(owner))) : null;
    if (outer) append(outer.named, use.name, use);
    if (!target || !isCall(use)) continue;
    const pair = pairs.get(target.id) ?? { use, target, found: false };
    for (const { id } of targets) if (!pairs.has(id)) pairs.set(id, pair);
    if (outer && owner) for (const { id } of targets) append(outer.decorating, id, [owner, pair]);
  }
  return callers;
}
