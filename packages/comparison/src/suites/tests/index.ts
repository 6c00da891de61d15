import type { TruthOf } from "@plumbline/cases";
import { type SetScores, setSuite } from "../set-suite.js";
import { omitted, type Suite } from "../suite.js";

type Expected = TruthOf<"tests">;

const sets = setSuite<Expected>({
  unit: "file",
  judge({ files, file: own, unjudged_files }, { whole }) {
    const unjudged = new Set([...unjudged_files, ...(whole.observed?.unrun_files ?? [])]);
    return {
      wanted: files,
      // A test counts at any depth. The function's own file is the target, unless it holds tests.
      memberOf: ({ file }) => (file === "" || (file === own && !files.includes(own)) ? undefined : file),
      isUnjudged: (file) => unjudged.has(file),
    };
  },
  isTest: () => true,
});

export const tests: Suite<Expected, SetScores> = {
  ...sets,
  job: {
    title: "Which test files run this function?",
    deciding: "f1",
    measures: {
      f1: { label: "F1" },
      complete: { label: "Misses no test" },
      precision: { label: "Precision" },
      recall: { label: "Recall" },
      named_precision: { label: "Precision where it names a file", minor: true },
    },
    facets: { by_name: "name", by_symbol_kind: "kind of symbol", by_language: "language" },
    highlights: [{ label: "misses no test", measure: "complete" }],
    legend:
      "F1 counts the test files that a tool names, against those that ran the function. One missed test can be a broken build, so the share of answers that miss none stands beside it.",
  },
  question: ({ target, file }) => ({ kind: "tests", symbol: target, file }),
  figures(rows, measurer) {
    const withTests = rows.filter(({ want }) => want > 0);
    const complete = measurer.rate(withTests, ({ found, want }) => (found === null ? null : found === want));
    return { rates: { ...sets.figures(rows, measurer).rates, complete } };
  },
  breakdowns: () => ({}),
  mistakes: (row) => ({ ...omitted(row, row.missing), did_not_run: row.extra }),
};
