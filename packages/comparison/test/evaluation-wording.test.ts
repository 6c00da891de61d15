import { expect, test } from "vitest";
import { concludeOn } from "../src/controls/evaluation/findings.js";

test.each([
  [0.987, 1, "99%"],
  [0.998, 1, "99%"],
  [0.896, 0.9, "89%"],
  [0.886, 0.9, "89%"],
])("a recall of %d under a limit of %d reads %s", (measured, limit, text) => {
  const term = { level: "automatic", name: "min_caller_recall", bound: "min", measured, limit, holds: false };
  const conclusion = concludeOn("tool", { callers: [] }, { verdict: "optional", terms: [term] });
  expect(conclusion.text).toContain(`(${text} of expected callers returned)`);
});
