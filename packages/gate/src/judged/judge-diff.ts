import type { Graph } from "@plumbline/canonical-graph";
import { describeResolution, readUses, type UsesOptions } from "@plumbline/cases";
import type { Caveat, JudgedChange, JudgedChanges, JudgedDiff, JudgedTotal } from "@plumbline/results";
import type { UseList } from "@plumbline/truth-readers";
import { type Differences, differencesOf } from "./differences.js";
import { placeNamer } from "./names.js";
import { withSourceLines } from "./source-lines.js";

const LOSSES_FIRST = ["true_lost", "false_added", "true_gained", "false_removed", "unjudged"] as const;
/** With these causes the compiler has read the use, and the edge is one fair reading of it. */
const DEBATABLE = new Set<string | null>(["implementation", "outer_caller", "function_value", "implicit"]);

export interface Judgement extends Pick<Differences, "references"> {
  judged: JudgedDiff;
  caveats: Caveat[];
  uses: UseList;
}

/** Holds each edge that only one of two graphs has against the compiler's view of the repository. It lists them all. */
export async function judgeDiff(left: Graph, right: Graph, options: UsesOptions): Promise<Judgement> {
  const uses = await readUses(options);
  const nameOf = placeNamer(uses.declarations);
  const named = (place: JudgedChange["from"]): JudgedChange["from"] => {
    const { qualified } = nameOf(place);
    return qualified === place.name ? place : { ...place, qualified_name: qualified };
  };
  const described = async (changes: JudgedChange[]): Promise<JudgedChanges> => {
    const counts = { true_gained: 0, true_lost: 0, false_added: 0, false_removed: 0, unjudged: 0 };
    for (const { change } of changes) counts[change] += 1;
    const edges = changes.map((edge) => ({ ...edge, from: named(edge.from), to: named(edge.to) })).sort(inReadingOrder);
    return { ...counts, edges: await withSourceLines(edges, options.repo) };
  };
  const stated = await differencesOf(uses, { left, right }, { withGuesses: false });
  const all = stated.hasGuesses ? await differencesOf(uses, { left, right }, { withGuesses: true }) : undefined;
  const facts = await described([...stated.changes.values()]);
  const guesses =
    all && (await described([...all.changes].flatMap(([key, edge]) => (stated.changes.has(key) ? [] : edge))));
  const totals = [...stated.totals.values(), ...(all ? [guessesIn(all, stated)] : [])];
  const gains = [facts, guesses].some((each) => each && each.true_gained + each.false_removed > 0);
  // A guess at a true edge earns nothing in a census, so to drop one is no loss.
  const losses = facts.true_lost + facts.false_added + (guesses?.false_added ?? 0) > 0;
  const verdict = losses ? (gains ? "mixed" : "worse") : gains ? "better" : "same";
  const { languages, caveats } = describeResolution(uses);
  const judged: JudgedDiff = { verdict, ...facts, ...(guesses && { guesses }), totals, languages };
  return { judged, caveats, uses, references: stated.references };
}

/** Whether the compiler could not see what a changed edge claims, so that it may be a loss. */
export function isUnseen({ change, cause }: JudgedChange): boolean {
  return change === "unjudged" && !DEBATABLE.has(cause);
}

/** The same diff with shorter lists. The counts stay exact. */
export function abridged(judged: JudgedDiff, cut: (edges: JudgedChange[]) => JudgedChange[]): JudgedDiff {
  const { edges, guesses } = judged;
  return { ...judged, edges: cut(edges), ...(guesses && { guesses: { ...guesses, edges: cut(guesses.edges) } }) };
}

function guessesIn(all: Differences, stated: Differences): JudgedTotal {
  const of = (side: "before" | "after"): JudgedTotal["before"] => {
    const [right = 0, wrong = 0] = (["right", "wrong"] as const).map((verdict) =>
      [...all.totals.values()].reduce(
        (sum, total) => sum + total[side][verdict] - (stated.totals.get(total.kind)?.[side][verdict] ?? 0),
        0,
      ),
    );
    return { right, wrong, missing: 0 };
  };
  return { kind: "guesses", before: of("before"), after: of("after") };
}

function inReadingOrder(a: JudgedChange, b: JudgedChange): number {
  return (
    LOSSES_FIRST.indexOf(a.change) - LOSSES_FIRST.indexOf(b.change) ||
    Number(isUnseen(b)) - Number(isUnseen(a)) ||
    a.from.file.localeCompare(b.from.file, "en") ||
    (a.site ?? a.from.line ?? 0) - (b.site ?? b.from.line ?? 0)
  );
}
