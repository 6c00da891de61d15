import type { Declared } from "@plumbline/truth-readers";
import { sorted } from "../../collections.js";
import type { TruthContext } from "../../truth/context.js";
import { mayBeReachedOtherwise } from "./outside.js";
import type { UnusedTruth } from "./shapes.js";

/** A call of a function or a use of it as a value. `by` is null in top-level code. */
interface Usage {
  file: string;
  line: number;
  by: Declared | null;
}

/** A function is in use if the compiler shows a use, and unused only if nothing else could reach it. */
export function judgeFunctions(context: TruthContext): UnusedTruth {
  const { byFile, memberOf, relation, usesOf } = context.functions();
  const isOpen = mayBeReachedOtherwise(context);
  const all = [...byFile.values()].flat();
  const usages = new Map(
    all.map((declared): [Declared, Usage[]] => [
      declared,
      usesOf(declared)
        .filter(({ role }) => role !== "import")
        .map(({ file, line, within }) => ({ file, line, by: relation.callerAt(file, within).declared }))
        .filter(({ by }) => by !== declared),
    ]),
  );
  const unused = new Set(all.filter((each) => usesOf(each).every(({ within }) => within === each) && !isOpen(each)));
  // What only unused code uses goes with it, so a tool that says so is not wrong.
  const doomed = new Set(unused);
  const isAlive = ({ by }: Usage): boolean => by === null || !doomed.has(by);
  for (let size = 0; size < doomed.size; ) {
    size = doomed.size;
    for (const [declared, own] of usages) if (own.length > 0 && !own.some(isAlive)) doomed.add(declared);
  }

  const numbers = new Map<string, number>();
  let used = 0;
  const verdictOf = (declared: Declared): string => {
    const usage = usages.get(declared)?.find(isAlive);
    if (!usage) return unused.has(declared) ? "-" : "?";
    used += 1;
    if (!numbers.has(usage.file)) numbers.set(usage.file, numbers.size);
    return `${numbers.get(usage.file)}:${usage.line}`;
  };
  const verdicts = Object.fromEntries([...byFile].map(([file, own]) => [file, own.map(verdictOf).join(" ")]));
  return {
    basis: "compiler",
    functions: sorted([...unused].map(memberOf)),
    used,
    unjudged: all.length - used - unused.size,
    using_files: [...numbers.keys()],
    verdicts,
  };
}
