import { type ComparisonResult, counted, type ScoredTruthCase, type Truth } from "@plumbline/results";
import stableStringify from "fast-json-stable-stringify";
import { casesToAsk } from "../suites/index.js";

/** Throws unless only the tools differ between two results. The message names everything else that does. */
export function checkComparable(old: ComparisonResult, next: ComparisonResult): void {
  if (old.truth === null || next.truth === null) {
    throw new Error("An aggregates-only result keeps no cases, and a delta is judged case by case. Give full results.");
  }
  const problems = [...sourceDifferences(old.truth, next.truth), ...caseDifferences(old.truth, next.truth)];
  if (old.uses && next.uses && problems.length === 0 && compilersCalls(old) !== compilersCalls(next)) {
    problems.push("truth: the true calls. Run both with the same compilers, or leave the suite edges out of one.");
  }
  if (old.impact_depth !== next.impact_depth && old.cases.impact) {
    problems.push(
      `questions: impact at depth ${old.impact_depth} and ${next.impact_depth}. Give both runs the same --impact-depth.`,
    );
  }
  if (old.scorer_version !== next.scorer_version) {
    problems.push(`scorer: version ${old.scorer_version} and version ${next.scorer_version}. Rescore both first.`);
  }
  if (problems.length > 0) {
    throw new Error(["These results cannot be compared. They differ in", ...problems].join("\n- "));
  }
}

function compilersCalls({ uses }: ComparisonResult): string {
  return stableStringify({ ...uses, ran: undefined });
}

function sourceDifferences(old: Truth, next: Truth): string[] {
  if (old.commit !== next.commit) {
    return [`commit: ${old.commit ?? "none"} and ${next.commit ?? "none"}. Run both at the same one.`];
  }
  return old.content_hash === next.content_hash ? [] : ["source: files were edited between the runs. Run both again."];
}

function caseDifferences(old: Truth, next: Truth): string[] {
  const [before, after] = [byId(old), byId(next)];
  const shared = [...before.keys()].filter((id) => after.has(id));
  const changed = shared.filter((id) => before.get(id) !== after.get(id));
  const problems: string[] = [];
  if (shared.length !== before.size || shared.length !== after.size) {
    const only = `${before.size - shared.length} only in the old and ${after.size - shared.length} only in the new`;
    problems.push(`cases: ${only}. Ask the same suites, with the same files or seed.`);
  } else if (casesToAsk(old).length !== casesToAsk(next).length) {
    problems.push("cases: one of them asks some twice. Use the same files.");
  }
  if (old.truth_version !== next.truth_version) {
    problems.push(`truth: version ${old.truth_version} and version ${next.truth_version}. Rescore with --truth.`);
  } else if (changed.length > 0 || scoringContext(old) !== scoringContext(next)) {
    const what =
      changed.length > 0 ? `the expected answer of ${counted(changed.length, "case")}` : "readers or id families";
    problems.push(`truth: ${what}. Give both runs the same --truth.`);
  }
  return problems;
}

function byId(truth: Truth): Map<string, string> {
  // A note in the case file changes nothing that is asked or expected.
  const expected = ({ case: _, title: __, summary: ___, ...rest }: ScoredTruthCase): string => stableStringify(rest);
  return new Map(casesToAsk(truth).map((each) => [each.id, expected(each)]));
}

function scoringContext({ extensions, id_families }: Truth): string {
  return stableStringify([extensions.toSorted(), id_families.toSorted()]);
}
