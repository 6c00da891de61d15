import { expect, it } from "vitest";
import { deltaOf } from "../src/index.js";
import { openMill, saying } from "./mill.js";
import { replay } from "./replay.js";

const truth = await openMill().truthOf({ suites: ["unused"] });
const resultOf = (...places) => replay(truth, { tool: saying(...places) });

it("finds the private functions that nothing else uses", () => {
  expect(truth.cases).toMatchObject([{ functions: ["src/mill.ts: forgotten", "src/mill.ts: loops"] }]);
});

it.each([
  ["a private function with no use", "mill.ts#forgotten", "right"],
  ["one that only calls itself, named by a line", "mill.ts:24", "right"],
  ["one that is called", "mill.ts#turn", "wrong"],
  ["a method that is called", "stone.ts#Stone.grind", "wrong"],
  ["one that is used as a value", "mill.ts#handedOn", "wrong"],
  ["an export", "river.ts#dry", "unjudged"],
  ["a public method", "stone.ts#dress", "unjudged"],
  ["one that is named in a string", "mill.ts#lookedUp", "unjudged"],
  ["one that only unused code calls", "mill.ts#onlyForgotten", "unjudged"],
  ["a variable in a function that is used", "mill.ts:3#stone", "unjudged"],
  ["a whole file", "mill.ts", "unjudged"],
])("a claim about %s", async (_, place, verdict) => {
  const { summary } = (await resultOf(place)).tools.tool;
  expect(summary.unused).toMatchObject({ right: 0, wrong: 0, unjudged: 0, [verdict]: 1 });
});

it("is decided by precision, and shows the use that refutes a claim", async () => {
  const careful = saying("mill.ts#forgotten");
  const rash = saying("mill.ts#forgotten", "mill.ts#loops", "mill.ts#turn", "wheel.ts#spin");
  const { tools, recommendation } = await replay(truth, { rash, careful });
  expect(tools.rash.summary.unused.rates).toMatchObject({ precision: { value: 0.5 }, recall: { value: 1 } });
  expect(tools.rash.rows[0].sites["src/wheel.ts: spin"]).toEqual({ file: "src/river.ts", line: 3 });
  expect(recommendation.jobs).toMatchObject([{ job: "unused", pick: "careful" }]);
});

it("gives no score, and no pick, for claims of which none can be judged", async () => {
  const { tools, recommendation } = await resultOf("river.ts#dry");
  expect([tools.tool.summary.unused.rates.precision.value, recommendation.jobs[0].pick]).toEqual([null, null]);
});

it("counts one more live function called unused as a regression", async () => {
  const [before, after] = [await resultOf("mill.ts#loops"), await resultOf("mill.ts#loops", "mill.ts#turn")];
  expect([deltaOf(before, after).against, deltaOf(after, before).against]).toEqual([true, false]);
});
