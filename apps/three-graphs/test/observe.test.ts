import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { project } from "../../../packages/cases/test/project.js";
import { threeGraphsIn } from "../../../test/commands.js";

const { root: cwd } = project({
  "cart.mjs": "export function total() {}\n",
  "cart.test.mjs": 'import test from "node:test";\nimport { total } from "./cart.mjs";\ntest("a", () => total());\n',
});
const cli = (...args) => threeGraphsIn(cwd, ...args);
const observe = (...command) => cli("observe", "--repo", ".", "--out", "observed.json", "--", ...command);

it("records the tests, keeps that record when a later run sees nothing, and scores ripgrep by it", async () => {
  expect((await observe(process.execPath, "--test")).status).toBe(0);
  const record = readFileSync(join(cwd, "observed.json"), "utf8");
  const { status, stderr } = await observe(process.execPath, "--version");
  expect([status, stderr]).toEqual([2, expect.stringContaining("No test ran")]);
  expect(readFileSync(join(cwd, "observed.json"), "utf8")).toBe(record);

  const run = await cli(..."run --repo . --observed observed.json --suites tests --tools ripgrep --json".split(" "));
  expect(JSON.parse(run.stdout).tools.ripgrep.summary.tests).toMatchObject({ n: 1, rates: { f1: { value: 1 } } });
});

it("says what would measure the job when it alone is asked for", async () => {
  const { status, stderr } = await cli("truth", "--repo", ".", "--suites", "tests");
  expect([status, stderr]).toEqual([2, expect.stringContaining("three-graphs observe --repo .")]);
});
