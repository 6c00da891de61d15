import { isSupport, type TruthOf } from "@plumbline/cases";
import { fileOfMember, type Job, type Truth } from "@plumbline/results";
import { type FunctionFinder, functionFinder, functionJudge, isFunction } from "@plumbline/retrieval-scoring";
import { type SetScores, setSuite } from "../set-suite.js";
import { omitted, type Suite } from "../suite.js";

export const MEASURES: Pick<Job, "measures" | "facets"> = {
  measures: {
    f1: { label: "F1" },
    precision: { label: "Precision" },
    recall: { label: "Recall" },
    named_precision: { label: "Precision where it names a function", minor: true },
  },
  facets: { by_name: "name", by_code: "code", by_symbol_kind: "kind of symbol", by_language: "language" },
};

const finders = new WeakMap<Truth, FunctionFinder>();

/** One for each truth, since it unpacks a file's functions only once. */
export function finderOf(whole: Truth): FunctionFinder {
  const finder = finders.get(whole) ?? functionFinder(whole.functions ?? {});
  finders.set(whole, finder);
  return finder;
}

/** The scoring of a question whose answer is the functions within `depth` calls of a target. */
export function functionSuite<Expected extends TruthOf<"callers">>(
  depth: number,
): Omit<Suite<Expected, SetScores>, "job" | "question"> {
  return {
    ...setSuite<Expected>({
      unit: "function",
      judge: (truth, { whole }) => functionJudge(truth, finderOf(whole), depth),
      isTest: (member) => isSupport(fileOfMember(member)),
    }),
    mistakes: (row) => ({
      ...omitted(row, row.missing),
      no_call: row.extra.filter(isFunction),
      no_function: row.extra.filter((member) => !isFunction(member)),
    }),
  };
}
