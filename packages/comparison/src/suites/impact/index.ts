import { isSupport, type TruthOf } from "@plumbline/cases";
import type { ComparisonRow } from "@plumbline/results";
import {
  fileJudge,
  type ImpactExpectation,
  type ImpactScore,
  scoreImpact,
  substringImpact,
} from "@plumbline/retrieval-scoring";
import { moreWrong, type SetScores, setSuite } from "../set-suite.js";
import { nameKindOf, omitted, type Setting, SHARED_NAMES, type Suite } from "../suite.js";

type Expected = TruthOf<"impact">;

/** `found` and `recall` count a dependent at any depth, and `f1` only the ones that are called direct. */
interface ImpactScores extends SetScores, Pick<ImpactScore, "too_deep" | "indirect"> {
  direct_f1: number | null;
  substring: { recall: number } | null;
}
type Row = ComparisonRow & ImpactScores;

/** Some tools index no constants or variables, and their search is not broken for that. */
const VALUES = ["constant", "variable", "field", "macro"];

const sets = setSuite<Expected>({
  unit: "file",
  judge: (truth, setting) => fileJudge(expectation(truth, setting)),
  isTest: isSupport,
});

export const impact: Suite<Expected, ImpactScores> = {
  ...sets,
  job: {
    title: "Which files use this symbol?",
    deciding: "f1",
    measures: {
      f1: { label: "F1" },
      precision: { label: "Precision" },
      direct_recall: { label: "Recall" },
      indirect_recall: { label: "Indirect recall" },
      indirect_precision: { label: "Indirect precision" },
      named_precision: { label: "Precision where it names a file", minor: true },
      recall: { label: "Recall at any depth", minor: true },
      substring_recall: { label: "Substring recall", minor: true },
    },
    facets: {
      by_name: "name",
      by_code: "code",
      by_symbol_kind: "kind of symbol",
      by_tier: "tier",
      by_language: "language",
    },
    highlights: [SHARED_NAMES],
    legend: "F1 counts the files that a tool names as direct dependents. An empty answer has a precision of 0.",
  },
  question: ({ target, file }, { impactDepth }) => ({ kind: "impact", symbol: target, file, depth: impactDepth }),
  directQuestion: (question) =>
    question.kind === "impact" && question.depth > 1 ? { ...question, depth: 1 } : undefined,

  score(truth, answer, setting) {
    const direct = { ...sets.score(truth, answer, setting), tier: truth.tier };
    const expected = expectation(truth, setting);
    const given = {
      items: answer?.items ?? [],
      direct: answer?.direct_items,
      more_wrong: answer ? moreWrong(answer) : 0,
    };
    const { recall, found, missing, too_deep = [], indirect } = scoreImpact(expected, given);
    const deeper = { direct_f1: direct.f1, ...(indirect && { indirect }) };
    if (answer === null) return { ...direct, ...deeper, substring: null };
    const anyDepth = { recall: direct.recall === null ? null : recall, found, missing, too_deep };
    return { ...direct, ...deeper, ...anyDepth, substring: substringImpact(expected, answer.raw) };
  },

  mistakes(row, { indirect_files, name_files }) {
    const { missing, too_deep = [], extra } = row;
    const [indirect, naming] = [new Set(indirect_files), new Set(name_files)];
    return {
      ...omitted(row, missing),
      too_deep,
      namesake: extra.filter((file) => naming.has(file)),
      indirect: extra.filter((file) => !naming.has(file) && indirect.has(file)),
      no_use: extra.filter((file) => !naming.has(file) && !indirect.has(file)),
    };
  },

  figures(rows, measurer) {
    const { rate, pooled } = measurer;
    const { rates } = sets.figures(rows, measurer);
    const withDependents = rows.filter(({ want }) => want > 0);
    const layers = rows.flatMap(({ indirect }) => indirect ?? []);
    const [f1, recall, precision] = [rates.f1, rates.recall, rates.precision].map((each) => each?.value);
    return {
      ...{ recall_mean: recall, precision_mean: precision, f1_mean: f1, direct_f1_mean: f1 },
      rates: {
        ...rates,
        direct_f1: rate(rows, (row) => row.f1),
        direct_recall: rate(withDependents, (row) => (asDirect(row).found ?? 0) / row.want),
        indirect_recall: pooled(layers, ({ found, want }) => [found, want]),
        indirect_precision: pooled(layers, ({ right, wrong }) => [right, right + wrong]),
        substring_recall: rate(withDependents, (row) => row.substring?.recall),
      },
    };
  },

  facets: (truth) => ({
    by_name: nameKindOf(truth),
    by_symbol_kind: truth.symbol_kind,
    by_tier: truth.tier,
    by_language: truth.language,
  }),
  probes: ({ target, file, symbol_kind }) => (VALUES.includes(symbol_kind) ? [] : [{ text: target, file }]),
  delta: {
    ...sets.delta,
    rate: "direct_recall",
    describe: (row) => sets.delta.describe(asDirect(row)),
    judge: (pairs) => sets.delta.judge(pairs.map(([old, next]) => [asDirect(old), asDirect(next)])),
  },
};

/** The deeper layers are scored only if they were asked for. */
function expectation(truth: Expected, { whole, impactDepth }: Setting): ImpactExpectation {
  return {
    ...truth,
    extensions: truth.exts ?? whole.extensions,
    skipped_files: whole.skipped_files,
    indirect_depths: impactDepth > 1 ? truth.indirect_depths : undefined,
  };
}

function asDirect(row: Row): Row {
  return { ...row, found: (row.found ?? 0) - (row.too_deep?.length ?? 0) };
}
