import type { RanCall } from "@plumbline/cases";
import { append } from "@plumbline/safe-files";
import type { Declared } from "@plumbline/truth-readers";
import { type Context, NOTHING } from "./causes.js";
import { familyOf } from "./judged-edge.js";
import { traitsAt } from "./places.js";

/** A call that ran, and that the compiler does not have. */
export interface RanPair extends Pick<RanCall, "line" | "sure"> {
  owner: Declared | null;
  /** For a constructor, its type. */
  target: Declared;
  found: boolean;
}

/** The calls that only running shows, of those that leave one file. */
export class RanPairs {
  readonly all: RanPair[] = [];
  private readonly byOwner = new Map<Declared | null, RanPair[]>();

  constructor(
    calls: readonly RanCall[],
    private readonly context: Context,
  ) {
    const { places, callers } = context;
    for (const { caller, callee, line, sure } of calls) {
      const [owner, declared] = [places.declaration(caller), places.declaration(callee)];
      if (!declared) continue;
      const target = places.typeOrSelf(declared);
      const { pairs, decorating } = callers.get(owner) ?? NOTHING;
      if (pairs.has(target.id) || decorating.has(target.id)) continue;
      const pair = { owner, target, line, sure, found: false };
      this.all.push(pair);
      append(this.byOwner, owner, pair);
    }
  }

  /** The pair that an edge stands for. A nested function that the tool has no node for counts as a lambda. */
  meant(owner: Declared | null, callee: Declared): RanPair | undefined {
    const { places, callers } = this.context;
    const lambdas = [...(callers.get(owner) ?? NOTHING).nested.keys()].filter((inner) => !places.hasNode(inner));
    const isSignature = (target: Declared): boolean =>
      !target.local && traitsAt(target.file).overloads === "signatures" && familyOf(target) === familyOf(callee);
    const fitting = [owner, ...lambdas]
      .flatMap((each) => this.byOwner.get(each) ?? [])
      .filter(({ target }) => target === callee || isSignature(target));
    return (
      fitting.find(({ sure, target }) => sure && target === callee) ?? fitting.find(({ sure }) => sure) ?? fitting[0]
    );
  }
}
