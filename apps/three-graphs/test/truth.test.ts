import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { newFolder, project, saved } from "../../../packages/cases/test/project.js";
import { threeGraphsIn } from "../../../test/commands.js";

const cwd = newFolder();
const repo = project({ "core.py": "def pay_now(): pass\n", "shop.py": "pay_now()\n" }).root;
const cli = (...args) => threeGraphsIn(cwd, ...args, "--repo", repo);

it("mines case files, and reads their truth", async () => {
  const mined = await cli("mine", "--out-dir", "suite", "--seed", "7");
  expect([mined.status, mined.stdout]).toEqual([
    0,
    expect.stringMatching(/blast\.jsonl: 1 impact[\s\S]*no git history/),
  ]);
  const read = await cli(
    "truth",
    "--blast",
    "suite/blast.jsonl",
    "--cases",
    "suite/cases.jsonl",
    "--out",
    "truth.json",
  );
  expect([read.status, read.stdout]).toEqual([
    0,
    expect.stringMatching(/pay_now +unique +The function at core.py:1 is used by 1 file, by name/),
  ]);
  expect(JSON.parse(readFileSync(join(cwd, "truth.json"), "utf8")).cases).toMatchObject([
    { files: ["shop.py"], name_files: ["shop.py"], basis: "name" },
    { q: "pay_now", files: ["core.py"] },
  ]);
});

it("exits 2 on a faulty case file, with its line and no stack", async () => {
  const blast = saved('\n{"kind":"impact"}');
  const { status, stderr } = await cli("truth", "--blast", blast);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${blast}:2: "target" is missing.`)]);
  expect(stderr).not.toContain("    at ");
});
