import { deltaOf } from "@plumbline/comparison";
import {
  type ComparisonResult,
  type ComparisonRow,
  counted,
  type SuiteDelta,
  type ToolDelta,
} from "@plumbline/results";
import { type Loss, lossLine } from "./accept.js";
import { type Arm, type Finding, type Trial, unjudged, unsupported } from "./finding.js";

/** Fails on whatever the delta of two builds' answers holds against the candidate, in any suite that it reports. */
export function answersGate(
  { evidence, caveats }: Trial,
  corpus: string,
  { baseline, candidate }: Record<Arm, ComparisonResult | null | undefined>,
): Finding[] {
  if (!baseline || !candidate) {
    const because = `${corpus} gives no question to ask. Choose another corpus, or leave answers out of --gates.`;
    return [unjudged("answers", `answers: ${corpus}`, because)];
  }
  const delta = deltaOf(baseline, candidate, { precision: true });
  evidence.answers.push({ corpus, delta });
  caveats.push(...(candidate.truth?.caveats ?? []));
  const suites = delta.tools.flatMap((tool) => tool.suites);
  const lessPrecise = suites.filter(({ suite }) =>
    delta.tools[0]?.precision?.some(({ measure, verdict }) => verdict === "fell" && measure.startsWith(`${suite}_`)),
  );
  const gained = gainedCases(baseline, candidate);
  const ruled = delta.checks ?? [];
  const unruled = delta.tools.flatMap((tool) =>
    tool.suites.flatMap((suite) =>
      ruled.some(({ name }) => name === nameOf(suite)) ? [] : checkWithoutRule(suite, tool),
    ),
  );
  const findings = [...ruled, ...unruled].map(({ name, outcome, because }): Finding => {
    const suite = suites.find((each) => nameOf(each) === name);
    const check = { gate: "answers", name: `${name} on ${corpus}`, because } as const;
    const isScoreLost = suite !== undefined && suite.old.value !== null && suite.new.value === null;
    const covers = (line: string): boolean =>
      suite !== undefined && `${line}:`.startsWith(`${topicOf(suite, corpus)}:`);
    if (outcome === "unmeasured" && !isScoreLost)
      return { ...check, outcome, error: true, losses: suite ? lossesIn(suite, corpus, gained) : [], covers };
    if (outcome !== "fail" && !isScoreLost) return { ...check, outcome, covers };
    const losses = (suite ? [suite] : lessPrecise).flatMap((each) => lossesIn(each, corpus, gained));
    return { ...check, outcome: "fail", losses, covers };
  });
  return findings.length > 0
    ? findings
    : [unsupported("answers", `answers: ${corpus}`, "The baseline answers no question.")];
}

/** A suite that no rule covers fails on a detectable fall. One that the candidate crashes on has not passed. */
function checkWithoutRule(suite: SuiteDelta, { comparison }: ToolDelta): Omit<Finding, "gate">[] {
  const name = nameOf(suite);
  if (suite.old.value === null) {
    const because = `Neither build has a score on ${suite.suite}, and the candidate fails ${counted(suite.failed[1], "question")}.`;
    return suite.new.value === null && suite.failed[1] > 0 ? [{ name, outcome: "unmeasured", because }] : [];
  }
  const test = comparison.tests.find(({ measure }) => measure === suite.suite);
  const fell = test?.left === "old" && test.verdict === "left_higher";
  const because = `The score on ${suite.suite} ${fell ? "fell" : "did not fall"} by more than chance.`;
  return [{ name, outcome: fell ? "fail" : "pass", because }];
}

/** Each line names one case and both of its scores, so it accepts no other case and no deeper fall. */
function lossesIn(suite: SuiteDelta, corpus: string, gained: ReadonlySet<string>): Loss[] {
  const { moved, failed, unsupported } = suite;
  const fallen = moved.filter((each) => !gained.has(each.case));
  // A suite that fails on gains alone still needs lines that can accept it.
  const changes = (fallen.length > 0 ? fallen : moved).map(
    (each) => `${each.question} (${each.case}): ${each.old} -> ${each.new}`,
  );
  const noScore = `no score, with ${failed[1]} failed and ${unsupported[1]} unsupported`;
  return (suite.new.value === null ? [noScore] : changes).map((change) => ({
    line: lossLine(`${topicOf(suite, corpus)}:`, change),
  }));
}

/** The cases whose score rose while neither recall nor precision fell. They need no line. */
function gainedCases(baseline: ComparisonResult, candidate: ComparisonResult): Set<string> {
  const rowsOf = ({ tools }: ComparisonResult): ComparisonRow[] => Object.values(tools).flatMap(({ rows }) => rows);
  const before = new Map(rowsOf(baseline).map((row) => [row.case, row]));
  const gains = rowsOf(candidate).filter((row) => {
    const rise = (key: "score" | "recall" | "precision"): number =>
      Number(row[key] ?? 0) - Number(before.get(row.case)?.[key] ?? 0);
    return rise("score") > 0 && rise("recall") >= 0 && rise("precision") >= 0;
  });
  return new Set(gains.map((row) => row.case));
}

function nameOf({ suite }: SuiteDelta): string {
  return `answers: ${suite}`;
}

function topicOf({ suite }: SuiteDelta, corpus: string): string {
  return lossLine("answers", suite, "on", corpus);
}
