import { expect, it } from "vitest";
import { openMill, saying } from "./mill.js";
import { replay } from "./replay.js";

const { truthOf } = openMill();
const given = [{ kind: "callers", target: "Stone.grind", file: "src/stone.ts" }];
const truth = await truthOf({ given });
const rowOf = async (...places) => (await replay(truth, { tool: saying(...places) })).tools.tool.rows[0];

it("expects the functions that the compiler places a call in, and leaves an unplaced one open", () => {
  expect(truth.cases[0]).toMatchObject({
    functions: ["src/mill.ts: hopper", "src/mill.ts: turn"],
    unjudged_functions: ["src/mill.ts: guess", "src/river.ts: pick"],
    shared_name: true,
    sites: { "src/mill.ts: turn": { file: "src/mill.ts", line: 3, text: "stone.grind();" } },
  });
});

it.each([
  ["a line of the call", ["mill.ts:3", "mill.ts:13"]],
  ["the first line", ["mill.ts:2", "mill.ts:11"]],
  ["a symbol", ["mill.ts#turn", "mill.ts#hopper"]],
  ["a qualified symbol", ["mill.ts#mill::turn()", "mill.ts#hopper.feed"]],
  ["a symbol with the line of its comment", ["mill.ts:1#turn", "mill.ts#feed"]],
  ["both, beside what is unjudged", ["mill.ts:3", "mill.ts:13", "mill.ts:9", "boot.ts:2", "stone.ts:2", "notes.md"]],
])("gives full marks for naming the callers by %s", async (_, places) => {
  expect(await rowOf(...places)).toMatchObject({ f1: 1, found: 2, extra: [] });
});

it("gives nothing for bare files", async () => {
  expect(await rowOf("mill.ts", "boot.ts")).toMatchObject({ f1: 0, found: 0, false_comfort: false });
});

it("charges the caller of a namesake, in a function or at the top level", async () => {
  expect(await rowOf("mill.ts:3", "mill.ts:13", "mill.ts:6", "other.ts:2")).toMatchObject({
    precision: 0.5,
    mistakes: [
      { cause: "no_call", names: ["src/mill.ts: crush"] },
      { cause: "no_function", names: ["src/other.ts: (no function)"] },
    ],
  });
});

it("counts an empty answer as false comfort", async () => {
  const { tools } = await replay(truth, { silent: saying(), honest: saying("mill.ts:3") });
  expect([tools.silent.false_comfort.value, tools.honest.false_comfort.value]).toEqual([1, 0]);
});

it("does not take a right caller that bears the target's name for an empty answer", async () => {
  const relay = await truthOf({ given: [{ kind: "callers", target: "Gate.open", file: "src/gate.ts" }] });
  const [row] = (await replay(relay, { tool: saying("gate.ts:4#open") })).tools.tool.rows;
  expect(row).toMatchObject({ f1: 1, false_comfort: false });
});

it("marks a score as a floor only if the cut, and not the padding, cost it a point", async () => {
  const cut = (wrong) => () => ({
    ...saying("mill.ts:3", ...Array.from({ length: wrong }, (_, at) => `many.ts:${at + 1}`))(),
    truncated: true,
  });
  const { tools } = await replay(truth, { exact: cut(0), padded: cut(400) });
  expect([tools.exact.summary.callers.cut_short, tools.padded.summary.callers.cut_short]).toEqual([true, false]);
});

it("leaves a decorated method open, since the decorator is called by the code around it", async () => {
  const { cases } = await truthOf({ given: [{ kind: "callers", target: "timed", file: "src/bell.ts" }] });
  expect(cases).toMatchObject([
    { functions: ["src/bell.ts: Bell.toll"], unjudged_functions: ["src/bell.ts: Bell.ring", "src/river.ts: pick"] },
  ]);
});

it("mines called functions and methods, a shared name first", async () => {
  const { cases } = await truthOf({ suites: ["callers"], sizes: { callers: 3 } });
  expect([cases.length, cases[0].shared_name]).toEqual([3, true]);
  for (const { functions } of cases) expect(functions).not.toEqual([]);
});

it("goes by receivers and imports without a compiler, and leaves every other use of the name open", async () => {
  const both = [...given, { kind: "callers", target: "turn", file: "src/mill.ts" }];
  expect((await truthOf({ given: both, basis: "name" })).cases).toMatchObject([
    { basis: "name", unjudged_functions: expect.arrayContaining(["src/mill.ts: crush", "src/mill.ts: guess"]) },
    { basis: "name", functions: ["src/wheel.ts: race", "src/wheel.ts: spin"], unjudged_functions: [] },
  ]);
});

it("says that a class has no callers to ask for", async () => {
  const { cases } = await truthOf({ given: [{ ...given[0], target: "Stone" }] });
  expect(cases).toMatchObject([{ state: "stale", reason: expect.stringContaining("is a class, and no function") }]);
});
