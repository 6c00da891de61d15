import { judgeTraceDelta } from "@plumbline/budget";
import type { TruthOf } from "@plumbline/cases";
import { scoreTrace, substringTrace } from "@plumbline/retrieval-scoring";
import { type Mistakes, nameKindOf, type Suite } from "../suite.js";

interface TraceScores {
  hit: boolean | null;
  substring: { hit: boolean } | null;
}

export const trace: Suite<TruthOf<"trace">, TraceScores> = {
  job: {
    title: "How does A reach B?",
    deciding: "hit",
    measures: { hit: { label: "Hits" }, substring_hit: { label: "Substring hits", minor: true } },
    facets: {
      by_expect: "true answer",
      by_length: "calls in the chain",
      by_name: "name",
      by_level: "level",
      by_language: "language",
    },
    highlights: [
      { label: "finds the chain, where there is one", part: ["by_expect", "path"] },
      { label: 'says "no path", where there is none', part: ["by_expect", "none"] },
    ],
    legend: "A hit names every step of a true chain, or finds no path where there is none.",
  },

  // A tool is told the files only when the case itself names them. Otherwise they would be a hint.
  question: ({ from, to, from_file, to_file, case: written }) => ({
    kind: "trace",
    from,
    to,
    ...(written.from_file ? { from_file } : {}),
    ...(written.to_file ? { to_file } : {}),
  }),

  score(truth, answer) {
    if (answer === null) return { score: null, hit: null, missing: [], extra: [], substring: null };
    const score = scoreTrace(truth, answer.items);
    // Not knowing a name, or giving up part of the way, is not the same as finding that there is no path.
    const gaveUp = answer.items.length === 0 && (answer.truncated || answer.degraded);
    const answered = answer.status === "answered" && !gaveUp;
    const substring = substringTrace(truth, answer.raw, answered && answer.items.length === 0);
    const hit = answered && score.hit;
    return { score: Number(hit), outcome: hit ? "hit" : "miss", ...score, hit, substring };
  },

  mistakes({ hit, items, missing, extra }, { chain }): Mistakes {
    if (hit) return {};
    if (chain === null) return { path_invented: extra };
    return items.length === 0 ? { no_path_found: chain } : { other_chain: [...missing, ...extra] };
  },

  figures: (rows, { rate, total }) => ({
    hit: total(rows, (row) => row.hit),
    rates: { hit: rate(rows, (row) => row.hit), substring_hit: rate(rows, (row) => row.substring?.hit) },
  }),

  facets: (truth) => ({
    by_expect: truth.chain === null ? "none" : "path",
    by_length: truth.chain && String(truth.chain.length - 1),
    by_name: nameKindOf(truth),
    by_level: truth.level,
    by_language: truth.language,
  }),
  probes: ({ from, from_file }) => [{ text: from, file: from_file }],

  suspicions(rows) {
    const invents = rows.some(({ mistakes }) => mistakes?.some(({ cause }) => cause === "path_invented"));
    if (!invents || rows.some(({ items }) => items.length === 0)) return [];
    return [{ code: "always_finds_path", message: "found a path for every pair, also where there is none." }];
  },

  delta: {
    measure: "hit rate",
    rate: "hit",
    describe: ({ hit }) => (hit ? "hit" : "miss"),
    judge: (pairs) => judgeTraceDelta(pairs.map(([old, next]) => ({ before: !!old.hit, after: !!next.hit }))),
  },
};
