import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { run } from "../apps/three-graphs/dist/index.js";
import { createLab } from "../packages/gate/test/lab.js";
import { root } from "../scripts/workspace.mjs";
import { bench } from "./commands.js";
import { codeBlocks } from "./markdown.js";

// The manual's own tool goes through all five graph commands, beside a faulty copy that each must tell from it.
const [source] = codeBlocks(readFileSync(join(root, "docs/own-tools.md"), "utf8"), "mjs");
const { write, path, dir, controls } = createLab();
const tool = write("my-tool.mjs", source);
const faulty = write(
  "faulty.mjs",
  source
    .replace("declared.has(callee)", 'declared.has(callee) && callee !== "audit"')
    .replace('"sync") index();', '"sync") question.kind === "sync" ? reply("answered") : index();'),
);
const json = async (...args) => {
  const { status, stdout } = await bench(...args, "--json");
  return { status, ...JSON.parse(stdout) };
};

test("ab --expect-graph, fingerprint and graph-diff read its edge list", async () => {
  const builds = ["--baseline", `exec:${tool}`, "--candidate", `exec:${faulty}`];
  const ab = await json("ab", ...builds, "--dir", dir, "--runs", "2", "--threads", "1", "--expect-graph", "same");
  const [{ graph }] = ab.corpora;
  expect([ab.status, graph.diff.surfaces.edges]).toEqual([1, { left_rows: 2, right_rows: 1, removed: 1, added: 0 }]);
  const [left, right] = [tool, faulty].map((program, at) => {
    cpSync(dir, path(`copy-${at}`), { recursive: true });
    execFileSync(process.execPath, [program], { cwd: path(`copy-${at}`), input: '{"kind":"index"}' });
    return path(`copy-${at}/calls.jsonl`);
  });
  expect(await json("fingerprint", left)).toMatchObject({ hash: graph.baseline.hash, graph: { format: "edge-list" } });
  expect(await json("graph-diff", left, right)).toMatchObject({ status: 1, edge_changes: { removed: 1 } });
  expect((await json("graph-diff", left, left)).status).toBe(0);
});

test("drift checks its sync", async () => {
  const drift = (program) => json("drift", "--tool", `exec:${program}`, "--edits", "add-export");
  expect(await drift(tool)).toMatchObject({ status: 0, conclusion: { tone: "good" } });
  expect(await drift(faulty)).toMatchObject({ status: 1, first_drift: 0 });
});

test("the controls judge its graph", async () => {
  const [tools, silent] = [[`exec:${tool}`, `exec:${faulty}`], { write() {} }];
  const args = ["--tools", tools.join(), "--controls", controls, "--only", "close", "--out", path("controls.json")];
  expect(await run(["controls", ...args], { stdout: silent, stderr: silent })).toBe(0);
  const [control] = JSON.parse(readFileSync(path("controls.json"), "utf8")).controls;
  expect(tools.map((spec) => control.tools[spec].graph)).toEqual(["pass", "fail"]);
});
