import type { ComparisonAnswer } from "@plumbline/results";
import { hashOf } from "../hash.js";
import { casesToAsk, suiteNamed } from "../suites/index.js";
import type { Setting } from "../suites/suite.js";
import type { PlannedQuestion } from "./ask.js";

export interface PlannedCase extends PlannedQuestion {
  id: string;
  /** The name of its suite. */
  lane: string;
  /** Names the question and its truth, so that an answer is reused only for the same. */
  key: string;
  condense(answer: ComparisonAnswer): ComparisonAnswer;
}

export function planCases(setting: Setting): PlannedCase[] {
  return casesToAsk(setting.whole).map((truth) => {
    const suite = suiteNamed(truth.kind);
    const question = suite.question(truth, setting);
    return {
      id: truth.id,
      lane: truth.kind,
      question,
      direct: suite.directQuestion?.(question),
      key: hashOf([question, { ...truth, case: null }]),
      condense: (answer) => suite.condense?.(truth, answer, setting) ?? answer,
    };
  });
}
