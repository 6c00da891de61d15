import type { TruthOf } from "@plumbline/cases";
import type { SetScores } from "../set-suite.js";
import { SHARED_NAMES, type Suite } from "../suite.js";
import { functionSuite, MEASURES } from "./function-suite.js";

export const callers: Suite<TruthOf<"callers">, SetScores> = {
  ...functionSuite(1),
  job: {
    title: "Which functions call this one?",
    deciding: "f1",
    ...MEASURES,
    highlights: [SHARED_NAMES],
    legend:
      "F1 counts the functions that a tool names, each by a line in it or by its symbol. A bare file earns nothing.",
  },
  question: ({ target, file }) => ({ kind: "callers", symbol: target, file }),
};
