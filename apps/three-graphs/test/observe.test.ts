import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, it } from "vitest";
import { project } from "../../../packages/cases/test/project.js";

const bin = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const { root: cwd } = project({
  "cart.mjs": "export function total() {}\n",
  "cart.test.mjs": 'import test from "node:test";\nimport { total } from "./cart.mjs";\ntest("a", () => total());\n',
});
const cli = (...args) => execa(process.execPath, [bin, ...args], { cwd, reject: false });
const observe = (...command) => cli("observe", "--repo", ".", "--out", "observed.json", "--", ...command);

it("records the tests, keeps that record when a later run sees nothing, and scores ripgrep by it", async () => {
  expect((await observe(process.execPath, "--test")).exitCode).toBe(0);
  const record = readFileSync(join(cwd, "observed.json"), "utf8");
  const { exitCode, stderr } = await observe(process.execPath, "--version");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("No test ran")]);
  expect(readFileSync(join(cwd, "observed.json"), "utf8")).toBe(record);

  const run = await cli(..."run --repo . --observed observed.json --suites tests --tools ripgrep --json".split(" "));
  expect(JSON.parse(run.stdout).tools.ripgrep.summary.tests).toMatchObject({ n: 1, rates: { f1: { value: 1 } } });
});

it("says what would measure the job when it alone is asked for", async () => {
  const { exitCode, stderr } = await cli("truth", "--repo", ".", "--suites", "tests");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("three-graphs observe --repo .")]);
});
