import { expect, test } from "vitest";
import { judgedDiffResult } from "../src/index.js";
import { createLab } from "./lab.js";

const { list, dir: repo } = createLab();
const NONE = { true_gained: 0, true_lost: 0, false_added: 0, false_removed: 0, unjudged: 0 };

test.each([
  [["pay"], ["pay", "close"], "better", "good", { true_gained: 1 }],
  [["pay", "decoy"], ["pay"], "better", "good", { false_removed: 1 }],
  [["pay"], ["decoy"], "worse", "bad", { true_lost: 1, false_added: 1 }],
  [["pay"], ["close"], "mixed", "unclear", { true_lost: 1, true_gained: 1 }],
  [["pay"], ["pay", "pay"], "same", "neutral", {}],
  [["pay"], ["pay", "close", "ruby"], "better", "unclear", { true_gained: 1, unjudged: 1 }],
  [["pay"], ["pay", "falseGuess"], "worse", "bad", { guesses: { false_added: 1 } }],
  [["pay"], ["pay", "trueGuess"], "better", "good", { guesses: { true_gained: 1 } }],
  [["pay", "close"], ["pay", "trueGuess"], "worse", "bad", { true_lost: 1, guesses: NONE }],
  [["pay", "falseGuess"], ["pay", "decoy"], "worse", "bad", { false_added: 1, guesses: NONE }],
  [["pay"], ["pay", "ruby"], "same", "unclear", { unjudged: 1 }],
])("from %j to %j is %s", async (left, right, verdict, tone, counts) => {
  const result = await judgedDiffResult(list(...left), list(...right), { repo });
  expect(result).toMatchObject({ identical: false, conclusion: { tone }, judged: { verdict, ...NONE, ...counts } });
});

test("each changed edge has its line of source, losses first, and a short list leaves the counts exact", async () => {
  const { judged } = await judgedDiffResult(list("close", "decoy"), list("pay"), { repo, maxRows: 2 });
  expect(judged).toMatchObject({ true_lost: 1, true_gained: 1, false_removed: 1 });
  expect(judged.edges).toMatchObject([
    { change: "true_lost", from: { name: "close" }, site: 6, source: "audit();" },
    { change: "true_gained", to: { file: "ledger.ts", line: 1 }, site: 3 },
  ]);
});
