import type { TruthOf } from "@plumbline/cases";
import { type ComparisonRow, fileOfMember, type Rate } from "@plumbline/results";

import type { Suite } from "../suite.js";
import { judgeClaims } from "./claims.js";

const SITES_KEPT = 50;

/** The counts are null in a row that was not scored. */
interface UnusedScores {
  right: number | null;
  wrong: number | null;
  unjudged: number | null;
  want: number;
  precision: number | null;
  /** The claims that are right. The wrong ones are `extra`. */
  confirmed: string[];
}
type Row = ComparisonRow & UnusedScores;

export const unused: Suite<TruthOf<"unused">, UnusedScores> = {
  job: {
    title: "What can I delete?",
    deciding: "precision",
    measures: { precision: { label: "Precision" }, recall: { label: "Recall" } },
    facets: {},
    highlights: [],
    legend:
      "A claim is wrong if the compiler shows a use, and unjudged for what may be used from outside: exports, overrides, entry points and tests. Precision is over the claims that are right or wrong.",
  },
  question: () => ({ kind: "unused" }),

  score(truth, answer, { whole }) {
    const want = truth.functions.length;
    if (answer === null) {
      const counts = { right: null, wrong: null, unjudged: null, want };
      return { score: null, precision: null, ...counts, confirmed: [], missing: [], extra: [] };
    }
    const { right, wrong, unjudged } = judgeClaims(truth, whole, answer.items);
    const precision = right.size + wrong.size > 0 ? right.size / (right.size + wrong.size) : null;
    return {
      ...{ score: precision, precision, right: right.size, wrong: wrong.size, unjudged: unjudged.size, want },
      outcome: `${right.size} right, ${wrong.size} wrong, ${unjudged.size} unjudged`,
      confirmed: [...right].sort(),
      missing: truth.functions.filter((member) => !right.has(member)),
      extra: [...wrong.keys()].sort(),
      sites: Object.fromEntries([...wrong].slice(0, SITES_KEPT)),
    };
  },

  mistakes: ({ missing, extra }) => ({ live_code: extra, left_out: missing }),

  figures(rows, { total, pooled }) {
    const rightAmong = (misses: "extra" | "missing"): Rate => {
      const files = rows.flatMap((row) => [...byFile(row.confirmed, row[misses]).values()]);
      return pooled(files, (counts) => counts);
    };
    return {
      right: total(rows, (row) => row.right),
      wrong: total(rows, (row) => row.wrong),
      unjudged: total(rows, (row) => row.unjudged),
      rates: { precision: rightAmong("extra"), recall: rightAmong("missing") },
    };
  },
  facets: () => ({}),

  // The claims about one file rise and fall together, so a file is the unit of the paired test.
  units(rows, whole) {
    const counts = rows.flatMap((row) => {
      const claims = byFile(row.confirmed, row.extra);
      return Object.keys(whole.functions ?? {}).map((file) => claims.get(file) ?? ([0, 0] as const));
    });
    return { scores: counts.map(([right, all]) => (all > 0 ? right / all : 0)), weights: counts.map(([, all]) => all) };
  },

  delta: {
    measure: "precision",
    rate: "precision",
    describe: ({ right, wrong }) => `${right ?? 0} right, ${wrong ?? 0} wrong`,
    judge: judgeChange,
  },
};

/** For each file, its hits, and its hits and misses together. */
function byFile(hits: string[], misses: string[]): Map<string, [number, number]> {
  const counts = new Map<string, [number, number]>();
  for (const [at, member] of [...hits, ...misses].entries()) {
    const [found, all] = counts.get(fileOfMember(member)) ?? [0, 0];
    counts.set(fileOfMember(member), [found + Number(at < hits.length), all + 1]);
  }
  return counts;
}

/** Every claim is judged, so there is no sampling noise: one more live function called dead is worse. */
function judgeChange(pairs: [old: Row, next: Row][]): ReturnType<Suite["delta"]["judge"]> {
  const gained = (key: "extra" | "confirmed", from: 0 | 1): number =>
    pairs.flatMap((pair) => {
      const had = new Set(pair[from][key]);
      return pair[from === 0 ? 1 : 0][key].filter((member) => !had.has(member));
    }).length;
  const [accused, cleared] = [gained("extra", 0), gained("extra", 1)];
  const [found, lost] = [gained("confirmed", 0), gained("confirmed", 1)];
  const reason = `Live functions called unused: ${accused} more, ${cleared} fewer. Unused ones found: ${found} more, ${lost} fewer.`;
  const change = cleared - accused + found - lost;
  return { verdict: accused > cleared || change < 0 ? "regressed" : change > 0 ? "improved" : "unchanged", reason };
}
