import type { Check } from "@plumbline/budget";
import {
  type Caveat,
  type ComparisonDelta,
  type ComparisonResult,
  type Conclusion,
  caveatIf,
  listed,
  measureLabel,
  type SuiteDelta,
  type ToolDelta,
  type Truth,
  toolCaveats,
} from "@plumbline/results";
import { compareRates } from "@plumbline/retrieval-scoring";
import { baselineAmong } from "../recommend/contest.js";
import { evidenceOf } from "../scoring/evidence.js";
import { unitsOf } from "../scoring/score-tool.js";
import { censusesOf } from "../scoring/summarize.js";
import { checkComparable } from "./comparable.js";
import { onlyTool, pairTools, type Side } from "./pair-tools.js";
import { type CountedSide, callScores, precisionCheck, precisionDeltas, precisionText } from "./precision.js";
import { pairRows, suiteDelta } from "./suite-delta.js";

const NOTABLE_FALL = 0.05;

export interface DeltaOptions {
  /** The spec of the one tool to take from each result. By default, tools are paired by spec and then by name. */
  oldTool?: string | undefined;
  newTool?: string | undefined;
  /** Also fail on a detectable fall in precision. */
  precision?: boolean | undefined;
}

/** Says whether the change between two results counts. Throws if they differ in more than their tools. */
export function deltaOf(old: ComparisonResult, next: ComparisonResult, options: DeltaOptions = {}): ComparisonDelta {
  checkComparable(old, next);
  const { pairs, unpaired } = pairTools(toolsUnderTest(old, options.oldTool), toolsUnderTest(next, options.newTool));
  // Calls that ran raise precision, so they count only if both sides have the same ones.
  const ran = old.uses?.ran === next.uses?.ran ? old.uses?.ran : undefined;
  const [oldCensuses, newCensuses] = [old, next].map(
    ({ uses, ...result }) =>
      result.truth && censusesOf(evidenceOf({ ...result, uses: uses && { ...uses, ran } }, result.truth)),
  );
  const tools = pairs.map(([before, after]) =>
    toolDelta(
      { ...before, census: oldCensuses?.get(before.spec) },
      { ...after, census: newCensuses?.get(after.spec) },
      next,
    ),
  );
  const checks = tools.flatMap(({ new: { spec }, suites, precision = [] }) => [
    ...suites.flatMap((suite) => checkOf(spec, suite)),
    ...(options.precision ? precision.map((delta) => precisionCheck(spec, delta)) : []),
  ]);
  return {
    kind: "three-graphs-delta",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: conclude(tools, checks),
    caveats: [...pairingCaveats(tools, unpaired, options), ...tools.flatMap(testCaveats)],
    commit: next.commit,
    old_when: old.when,
    new_when: next.when,
    against: checks.some(({ outcome }) => outcome !== "pass"),
    checks,
    tools,
  };
}

/** ripgrep is in every comparison, and would pair with itself in place of two builds that have different names. */
function toolsUnderTest({ tools }: ComparisonResult, spec: string | undefined): ComparisonResult["tools"] {
  const others = Object.entries(tools).filter(([each]) => each !== baselineAmong(tools));
  return spec !== undefined || others.length === 0 ? onlyTool(tools, spec) : Object.fromEntries(others);
}

function toolDelta(old: CountedSide, next: CountedSide, { jobs, seed, truth }: ComparisonResult): ToolDelta {
  const names = jobs.map(({ name }) => name);
  const suites = names.flatMap((suite) => suiteDelta(suite, old.tool, next.tool) ?? []);
  const scores = suites.flatMap(({ suite, verdict }) => {
    if (verdict === "unmeasured") return [];
    const pairs = pairRows(suite, old.tool, next.tool);
    const sides = { old: pairs.map(([row]) => row), new: pairs.map(([, row]) => row) };
    return Object.entries(sides).map(([tool, rows]) => ({
      measure: suite,
      tool,
      ...unitsOf(suite, rows, truth as Truth),
    }));
  });
  const calls = [...callScores(old, next, "f1"), ...callScores(old, next, "recall")];
  const comparison = compareRates([...scores, ...calls], { seed });
  const precision = precisionDeltas(old, next, names, seed);
  return { old: sideOf(old), new: sideOf(next), suites, precision, comparison };
}

/** A suite that has lost its score does not pass. One that never had a score, or has no rule, is not checked. */
function checkOf(spec: string, { suite, verdict, reason, old }: SuiteDelta): Check[] {
  if (verdict === "no_rule" || (verdict === "unmeasured" && old.value === null)) return [];
  const outcome = verdict === "regressed" ? "fail" : verdict === "unmeasured" ? verdict : "pass";
  return [{ name: `answers: ${suite}`, outcome, because: `${spec} on ${suite}: ${reason}.` }];
}

function conclude(tools: ToolDelta[], checks: Check[]): Conclusion {
  const worse = checks.filter(({ outcome }) => outcome !== "pass").map(({ because }) => because);
  const better = tools.flatMap(({ new: { spec }, suites }) =>
    suites.flatMap(({ suite, verdict, reason }) => (verdict === "improved" ? `${spec} on ${suite} (${reason})` : [])),
  );
  if (worse.length > 0) return { tone: "bad", text: `Regressed: ${worse.join(" ")}` };
  const losses = tools.flatMap(lossesOf);
  if (losses.length > 0) {
    const rules = better.length > 0 ? `Recall rose for ${listed(better)}` : "No rule on recall is broken";
    const hint = tools.some(({ precision }) => precision?.some(({ verdict }) => verdict === "fell"))
      ? " Give --precision to fail on that."
      : "";
    return { tone: "unclear", text: `${losses.join(" ")}${hint} ${rules}.` };
  }
  if (better.length > 0)
    return { tone: "good", text: `The change counts for ${listed(better)}, and no blast rule is broken.` };
  return checks.length === 0
    ? { tone: "unclear", text: "No blast suite was measured in both results, so no rule applies." }
    : { tone: "neutral", text: "No blast change counts: nothing moved by more than the rules ignore." };
}

/** What got worse without breaking a rule: any detectable fall, and a wide fall in precision even on few cases. */
function lossesOf({ new: { spec }, precision = [], comparison }: ToolDelta): string[] {
  const fallen = precision.filter(
    ({ verdict, old, new: next }) => verdict === "fell" || (old.value ?? 0) - (next.value ?? 0) >= NOTABLE_FALL,
  );
  if (fallen.length > 0) return fallen.map((delta) => precisionText(spec, delta));
  const worse = worseMeasures(comparison);
  return worse.length === 0 ? [] : [`${spec} is detectably worse on ${listed(worse)}.`];
}

export function sideOf({ spec, tool }: Side<Omit<ToolDelta["old"], "spec">>): ToolDelta["old"] {
  return { spec, version: tool.version, via: tool.via, verified: tool.verified };
}

export function pairingCaveats(
  pairs: Pick<ToolDelta, "old" | "new">[],
  unpaired: string[],
  options: DeltaOptions,
): Caveat[] {
  const all = pairs
    .flatMap((pair) => [pair.old, pair.new])
    .flatMap(({ spec, via, verified }) => toolCaveats(spec, via, verified));
  const caveats = new Map(all.map((caveat) => [caveat.message, caveat]));
  const message = `Not compared, as only one result has it: ${listed(unpaired)}.`;
  const chosen = options.oldTool !== undefined || options.newTool !== undefined;
  return [...caveats.values(), ...caveatIf(unpaired.length > 0 && !chosen, "unpaired_tools", message)];
}

function testCaveats({ new: { spec }, comparison }: ToolDelta): Caveat[] {
  return worseMeasures(comparison).map((measure) => ({
    code: "worse_by_paired_test",
    message: `${spec} is detectably worse on ${measure} by the paired test, which also weighs precision and rank. The rules do not.`,
  }));
}

function worseMeasures({ tests }: ToolDelta["comparison"]): string[] {
  return tests.flatMap(({ measure, left, verdict }) =>
    left === "old" && verdict === "left_higher" ? measureLabel(measure) : [],
  );
}
