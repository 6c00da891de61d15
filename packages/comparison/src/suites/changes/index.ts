import { type FoundChange, judgeChangesDelta } from "@plumbline/budget";
import type { TruthOf } from "@plumbline/cases";
import { scoreChanges, substringChanges } from "@plumbline/retrieval-scoring";
import { type Figures, type Measurer, omitted, precisionIfNamed, type Suite } from "../suite.js";

interface Counts {
  symbols_found: number | null;
  symbols_want: number;
  files_found: number | null;
  files_want: number;
}

interface ChangesScores extends Counts {
  precision: number | null;
  f1: number | null;
  by_ext: Record<string, Counts>;
  substring: { symbols_found: number; files_found: number } | null;
}

export const changes: Suite<TruthOf<"changes">, ChangesScores> = {
  job: {
    title: "What does this diff touch?",
    deciding: "f1",
    measures: {
      f1: { label: "F1" },
      precision: { label: "Precision" },
      symbols: { label: "Symbols found" },
      files: { label: "Files found" },
      substring_symbols: { label: "Substring symbols", minor: true },
      substring_files: { label: "Substring files", minor: true },
    },
    facets: { by_ext: "extension" },
    highlights: [],
    legend: "F1 and precision are on the changed symbols of each diff. The shares found are over all diffs.",
  },

  // The commit, not the base as written: a branch of the user's need not exist in the tool's copy.
  question: ({ base_commit }) => ({ kind: "changes", base: base_commit }),

  score(truth, answer, { whole: { skipped_files = [] } }) {
    const other_files = [...truth.other_files, ...skipped_files];
    const score = scoreChanges({ ...truth, other_files }, answer?.items ?? []);
    if (answer !== null) {
      // For a diff without source, saying that nothing changed is right, and not understanding the question is not.
      const { precision, f1 } = answer.status === "answered" ? score : { precision: 0, f1: 0 };
      return { score: f1, ...score, precision, f1, substring: substringChanges(truth, answer.raw) };
    }
    const by_ext = Object.fromEntries(Object.entries(score.by_ext).map(([ext, slot]) => [ext, unscored(slot)]));
    const figures = { score: null, ...unscored(score), precision: null, f1: null, by_ext };
    return { ...figures, missing: [], extra: [], substring: null };
  },

  mistakes: (row) => ({ ...omitted(row, row.missing), not_changed: row.extra }),

  figures(rows, measurer) {
    const { rate, pooled } = measurer;
    const { rates, ...totals } = pool(rows, measurer);
    return {
      ...totals,
      rates: {
        ...rates,
        precision: rate(rows, (row) => row.precision),
        f1: rate(rows, (row) => row.f1),
        substring_symbols: pooled(rows, (row) => [row.substring?.symbols_found, row.symbols_want]),
        substring_files: pooled(rows, (row) => [row.substring?.files_found, row.files_want]),
      },
    };
  },

  facets: () => ({}),
  breakdowns(rows, measurer) {
    const extensions = [...new Set(rows.flatMap(({ by_ext }) => Object.keys(by_ext)))].sort();
    const slots = (ext: string): Counts[] => rows.flatMap(({ by_ext }) => by_ext[ext] ?? []);
    return { by_ext: Object.fromEntries(extensions.map((ext) => [ext, pool(slots(ext), measurer)])) };
  },

  delta: {
    measure: "symbols found",
    rate: "symbols",
    describe: (row) =>
      `${row.symbols_found} of ${row.symbols_want} symbols, ${row.files_found} of ${row.files_want} files`,
    judge: (pairs) =>
      judgeChangesDelta(pairs.map((pair) => ({ symbols: change("symbols", pair), files: change("files", pair) }))),
    precision: precisionIfNamed,
  },
};

/** A case that failed found nothing, as in the rates. */
function change(of: "symbols" | "files", [old, next]: [Counts, Counts]): FoundChange {
  return { want: old[`${of}_want`], before: old[`${of}_found`] ?? 0, after: next[`${of}_found`] ?? 0 };
}

function unscored({ symbols_want, files_want }: Counts): Counts {
  return { symbols_found: null, symbols_want, files_found: null, files_want };
}

function pool(slots: Counts[], { total, pooled }: Measurer): Figures {
  return {
    symbols_found: total(slots, (slot) => slot.symbols_found),
    symbols_want: slots.reduce((sum, slot) => sum + slot.symbols_want, 0),
    files_found: total(slots, (slot) => slot.files_found),
    files_want: slots.reduce((sum, slot) => sum + slot.files_want, 0),
    rates: {
      symbols: pooled(slots, (slot) => [slot.symbols_found, slot.symbols_want]),
      files: pooled(slots, (slot) => [slot.files_found, slot.files_want]),
    },
  };
}
