import type { TruthOf } from "@plumbline/cases";
import { functionSuite, MEASURES } from "../callers/function-suite.js";
import type { SetScores } from "../set-suite.js";
import { SHARED_NAMES, type Suite } from "../suite.js";

const DEPTH = 3;

export const reach: Suite<TruthOf<"reach">, SetScores> = {
  ...functionSuite(DEPTH),
  job: {
    title: "What does a change reach?",
    deciding: "f1",
    ...MEASURES,
    highlights: [SHARED_NAMES],
    legend:
      "F1 counts the functions within three calls of the changed one. At least half of each answer lies beyond the first call.",
  },
  question: ({ target, file }) => ({ kind: "impact", symbol: target, file, depth: DEPTH }),
};
