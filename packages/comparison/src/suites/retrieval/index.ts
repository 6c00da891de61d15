import type { TruthOf } from "@plumbline/cases";
import { reciprocalOf, scoreRetrieval, substringRetrieval } from "@plumbline/retrieval-scoring";
import { omitted, type Suite } from "../suite.js";

const NO_SCORE = { score: null, strict: null, soft: null, rank: null, soft_rank: null, substring: null };
/** A rank past this earns less than a fifth of a point. */
const RANKS_KEPT = 500;

interface RetrievalScores {
  strict: boolean | null;
  soft: boolean | null;
  rank: number | null;
  soft_rank: number | null;
  substring: { strict: boolean; soft: boolean; rank: number | null } | null;
}

export const retrieval: Suite<TruthOf<"retrieval">, RetrievalScores> = {
  job: {
    title: "Where is this?",
    deciding: "soft_mrr",
    measures: {
      soft_mrr: { label: "Soft MRR" },
      soft: { label: "Soft" },
      mrr: { label: "MRR" },
      strict: { label: "Strict" },
      rank1: { label: "Ranked first", minor: true },
      substring_strict: { label: "Substring strict", minor: true },
      substring_soft: { label: "Substring soft", minor: true },
      substring_mrr: { label: "Substring MRR", minor: true },
    },
    facets: { by_kind: "kind of question", by_language: "language" },
    highlights: [],
    legend: "Strict wants the expected id or file, and soft any file that spells the id. MRR is the mean of 1/rank.",
  },
  isSearch: true,
  question: ({ q }) => ({ kind: "retrieve", text: q }),
  condense: (_, answer) => ({ ...answer, items: answer.items.slice(0, RANKS_KEPT) }),

  score(truth, answer, { whole: { id_families } }) {
    if (answer === null) return { kind: truth.category, ...NO_SCORE, missing: [], extra: [] };
    const expected = { ...truth, id_families };
    const scores = scoreRetrieval(expected, answer.items);
    return {
      kind: truth.category,
      score: reciprocalOf(scores.soft_rank),
      outcome: scores.soft_rank ? `rank ${scores.soft_rank}` : "miss",
      ...scores,
      substring: substringRetrieval(expected, answer.raw),
    };
  },

  mistakes: (row, { expect }) => (row.soft ? { ranked_low: row.extra } : omitted(row, [expect])),

  figures(rows, { rate, total }) {
    const rates = {
      strict: rate(rows, (row) => row.strict),
      soft: rate(rows, (row) => row.soft),
      rank1: rate(rows, (row) => row.rank === 1),
      mrr: rate(rows, (row) => reciprocalOf(row.rank)),
      soft_mrr: rate(rows, (row) => row.score),
      substring_strict: rate(rows, (row) => row.substring?.strict),
      substring_soft: rate(rows, (row) => row.substring?.soft),
      substring_mrr: rate(rows, (row) => reciprocalOf(row.substring?.rank ?? null)),
    };
    return {
      strict: total(rows, (row) => row.strict),
      soft: total(rows, (row) => row.soft),
      rank1: total(rows, (row) => row.rank === 1),
      mrr: rates.mrr.value,
      soft_mrr: rates.soft_mrr.value,
      rates,
    };
  },

  facets: ({ category, language }) => ({ by_kind: category, by_language: language }),
  probes: ({ category, expect_type, q, expect }) =>
    category === "code" && expect_type === "file" ? [{ text: q, file: expect }] : [],

  delta: {
    measure: "MRR",
    rate: "mrr",
    describe: ({ rank }) => (rank === null ? "miss" : `rank ${rank}`),
    judge: () => ({ verdict: "no_rule", reason: "no rule covers it, so see the paired test" }),
  },
};
