import { malformedCase } from "@plumbline/cases";
import type { ComparisonResult, Truth } from "@plumbline/results";
import stableStringify from "fast-json-stable-stringify";
import { planCases } from "../run/plan.js";
import { anonymize } from "./anonymize.js";
import { evidenceOf } from "./evidence.js";
import { summarize } from "./summarize.js";

export interface RescoreOptions {
  /** Another truth for the same questions about the same source, such as one on another basis. */
  truth?: Truth | undefined;
  stripPrefix?: string | undefined;
  /** For the paired tests. */
  seed?: number | undefined;
  aggregatesOnly?: boolean | undefined;
}

/** Scores a result again from its stored answers, with this release's scorer. No tool runs and no source is read. */
export function rescoreComparison(result: ComparisonResult, options: RescoreOptions = {}): ComparisonResult {
  if (result.truth === null) throw new Error("An aggregates-only result keeps no answers, so it cannot be rescored.");
  const truth = options.truth ? fitted(options.truth, result.truth, result) : result.truth;
  const damage = malformedCase(truth);
  if (damage) throw new Error(`The truth cannot be scored: ${damage}`);
  const { settings, ...observed } = evidenceOf(result, truth);
  const { seed = settings.seed, stripPrefix = settings.strip_prefix } = options;
  const evidence = { ...observed, settings: { ...settings, seed, strip_prefix: stripPrefix } };
  return (options.aggregatesOnly ? anonymize : summarize)(evidence);
}

/** `truth`, cut down to the suites that ran. It must be about the source and the questions that the tools saw. */
function fitted(truth: Truth, stored: Truth, { impact_depth: impactDepth, tools }: ComparisonResult): Truth {
  const refuse = (problem: string): never => {
    throw new Error(`The truth file ${problem}. Make one from the result's own commit and cases.`);
  };
  if (truth.commit !== stored.commit) refuse(`is for commit ${truth.commit}, and the result for ${stored.commit}`);
  if (truth.content_hash !== stored.content_hash) refuse("was read from other source than the result");
  const ran = new Set(stored.cases.map(({ kind }) => kind));
  const cut = { ...truth, cases: truth.cases.filter(({ kind }) => ran.has(kind)) };
  const questionsOf = (whole: Truth): [string, string][] =>
    planCases({ whole, impactDepth }).map(({ id, question }) => [id, stableStringify(question)]);
  const asked = new Map(questionsOf(stored));
  for (const [id, question] of questionsOf(cut))
    if (asked.get(id) !== question) refuse(`has a question that was not asked: ${question}`);
  const expected = ({ cases }: Truth, id: string): string => stableStringify(cases.find((each) => each.id === id));
  const bulky = Object.values(tools).flatMap(({ rows }) => rows.filter(({ more_wrong }) => more_wrong));
  if (bulky.some((row) => expected(cut, row.case) !== expected(stored, row.case)))
    throw new Error(
      "Some answers were too long to store whole, so only their own truth can score them. Run again with --truth.",
    );
  const ids = new Set(cut.cases.map(({ id }) => id));
  for (const [id, question] of asked) if (!ids.has(id)) refuse(`lacks a question that was asked: ${question}`);
  return cut;
}
