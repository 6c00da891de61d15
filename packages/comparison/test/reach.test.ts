import { expect, it } from "vitest";
import { openMill, saying } from "./mill.js";
import { replay } from "./replay.js";

const { truthOf } = openMill();
const given = [{ kind: "reach", target: "Stone.grind", file: "src/stone.ts" }];
const truth = await truthOf({ given });
const rowOf = async (...places) => (await replay(truth, { tool: saying(...places) })).tools.tool.rows[0];
const DIRECT = ["mill.ts#turn", "mill.ts#hopper"];
const ALL = [...DIRECT, "wheel.ts#spin", "wheel.ts#race", "river.ts#flow"];

it("is asked as impact at depth 3, and expects three steps of placed calls", async () => {
  expect(await rowOf(...ALL, "mill.ts#guess")).toMatchObject({
    question: { kind: "impact", symbol: "Stone.grind", depth: 3 },
    ...{ f1: 1, want: 5, unjudged: ["src/mill.ts: guess"] },
  });
});

it("gives a tool that stops after a step no more than half", async () => {
  expect((await rowOf(...DIRECT)).recall).toBe(0.4);
});

it("charges a fourth step, and the chain of a namesake", async () => {
  expect((await rowOf(...ALL, "river.ts#rain", "wheel.ts#idle")).extra).toEqual([
    "src/river.ts: rain",
    "src/wheel.ts: idle",
  ]);
});

it("mines only targets whose answer lies at least half beyond the first step", async () => {
  const { cases } = await truthOf({ suites: ["reach"] });
  expect(cases.map(({ target }) => target)).toContain("turn");
  for (const { functions, direct_functions } of cases)
    expect(functions.length).toBeGreaterThanOrEqual(2 * direct_functions.length);
});

it("is unjudged without a compiler", async () => {
  expect((await truthOf({ given, basis: "name" })).cases).toMatchObject([{ state: "stale", unjudged: true }]);
});
