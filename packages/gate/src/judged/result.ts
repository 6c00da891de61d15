import {
  type DiffOptions,
  type Graph,
  type GraphDiffResult,
  graphDiffResult,
  withGraphs,
} from "@plumbline/canonical-graph";
import type { UsesOptions } from "@plumbline/cases";
import { type Conclusion, changeCounts, type JudgedDiff } from "@plumbline/results";
import { abridged, isUnseen, judgeDiff } from "./judge-diff.js";

const DEFAULT_MAX_EDGES = 100_000;
const TONES = { better: "good", worse: "bad", mixed: "unclear", same: "neutral" } as const;

export interface JudgedDiffOptions extends DiffOptions, UsesOptions {}

/** A stored diff of two graphs of `repo`, which also says whether the right one is better or worse than the left. */
export function judgedDiffResult(left: string, right: string, options: JudgedDiffOptions): Promise<GraphDiffResult> {
  const { maxRows = DEFAULT_MAX_EDGES, signal } = options;
  const judge = async (a: Graph, b: Graph): Promise<GraphDiffResult> => {
    const { judged, caveats } = await judgeDiff(a, b, options);
    const diff = await graphDiffResult(a, b, options);
    const text = `${verdictSentence(judged)} ${diff.conclusion.text}`;
    return {
      ...diff,
      conclusion: diff.identical ? diff.conclusion : { tone: toneOf(judged), text },
      caveats: [...diff.caveats, ...caveats],
      judged: abridged(judged, (edges) => edges.slice(0, maxRows)),
    };
  };
  return withGraphs([left, right], judge, { signal });
}

/** A change is not called good, or no change, while the compiler could not see a part of it. */
function toneOf({ verdict, edges, guesses }: JudgedDiff): Conclusion["tone"] {
  return verdict !== "worse" && [...edges, ...(guesses?.edges ?? [])].some(isUnseen) ? "unclear" : TONES[verdict];
}

export function verdictSentence(judged: JudgedDiff): string {
  const { verdict, unjudged, guesses } = judged;
  const counts = [
    ...changeCounts(judged, "edge", "edges"),
    ...(guesses ? changeCounts(guesses, "guess", "guesses") : []),
  ];
  const parts = counts.map(([, words]) => words).join(", ");
  if (verdict === "same") return `Nothing is shown to be better or worse${parts && `: ${parts}`}.`;
  const subject = unjudged + (guesses?.unjudged ?? 0) > 0 ? "The judged part of the change" : "The change";
  return `${subject} is ${verdict === "mixed" ? "mixed" : `for the ${verdict}`}: ${parts}.`;
}
