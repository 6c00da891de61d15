import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { commit, folder, run } from "../../../packages/corpus-registry/test/support.js";
import { createLab as createGateLab } from "../../../packages/gate/test/lab.js";
import { createLab } from "../../../packages/timing/test/fake-tool.js";

const SCRIPT = fileURLToPath(new URL("../../../.github/bench-action.mjs", import.meta.url));

/** Runs the action's measuring step as a runner would. */
function step(lab, inputs) {
  const files = { GITHUB_OUTPUT: lab.write("output", ""), GITHUB_STEP_SUMMARY: lab.write("summary", "") };
  const variables = Object.entries({ GATE: "false", ...inputs }).map(([name, value]) => [`BENCH_${name}`, value]);
  const env = { ...process.env, ...files, ...Object.fromEntries(variables), RUNNER_TEMP: lab.root };
  const { status } = spawnSync(process.execPath, [SCRIPT], { cwd: lab.root, env });
  const [output, summary] = Object.values(files).map((file) => readFileSync(file, "utf8"));
  return { status, summary, outputs: Object.fromEntries(output.split("\n").map((line) => line.split("="))) };
}

test("the action runs shards, merges them, and posts the report even when the gate fails", () => {
  const lab = createLab();
  lab.options();
  const inputs = { COMMAND: "ab", BASELINE: "./old", CANDIDATE: "./new", DIR: "corpus", THREADS: "1,2", RUNS: "2" };
  const shard = (index) => step(lab, { ...inputs, SHARD: `${index}/2`, ARGS: "--diff-description\r\n$(touch ran)\n" });
  expect(shard(1)).toMatchObject({ status: 0, summary: expect.stringContaining("Shard 1 of 2") });
  expect(step(lab, { COMMAND: "merge", SHARDS_DIR: "." })).toMatchObject({
    status: 2,
    summary: expect.stringContaining("no report"),
  });
  expect(shard(2).status).toBe(0);
  const { status, summary, outputs } = step(lab, { COMMAND: "merge", SHARDS_DIR: ".", GATE: "true", ARGS: "--strict" });
  expect([status, outputs.verdict]).toEqual([1, "inconclusive"]);
  expect(summary).toBe(readFileSync(`${outputs["out-dir"]}/report.md`, "utf8"));
  expect(readdirSync(outputs["out-dir"]).sort()).toEqual(["benchmark.json", "report.html", "report.md", "result.json"]);
  expect(existsSync(lab.path("ran"))).toBe(false);
});

const gateLab = createGateLab();
const [BASELINE, CANDIDATE] = [gateLab.tool("old", ["pay"]), gateLab.tool("new", ["close"])];

test.each([
  [{ COMMAND: "check", GATES: "graph" }, "### The candidate fails on graph"],
  [{ COMMAND: "ab", RUNS: "2", THREADS: "1", GATE: "false", ARGS: "--expect-graph=same" }, undefined],
])("the verdict of %j agrees with its exit status", (inputs, comment) => {
  const { status, outputs } = step(gateLab, { BASELINE, CANDIDATE, DIR: "repo", GATE: "true", ...inputs });
  expect([status, outputs.verdict]).toEqual([1, "fail"]);
  expect(outputs["comment-file"] && readFileSync(outputs["comment-file"], "utf8")).toEqual(
    comment ? expect.stringContaining(comment) : "",
  );
  if (comment) expect(readFileSync(`${outputs["out-dir"]}/losses.txt`, "utf8")).toMatch(/^lost app.ts:pay -> \S+\n$/);
});

test("a mistyped gate is refused, not taken for false", () => {
  expect(step(createLab(), { COMMAND: "ab", GATE: "yes" })).toMatchObject({
    status: 2,
    summary: expect.stringContaining("true or false"),
    outputs: { verdict: "unjudged" },
  });
});

test("the manual's workflow takes as its baseline what the pull request was merged into", () => {
  const [origin, runner] = [folder(), folder()];
  const opened = commit(origin, { "a.txt": "" });
  commit(origin, { "landed-meanwhile.txt": "" });
  run(origin, "checkout", "-q", "-b", "pull", opened);
  commit(origin, { "pull-request.txt": "" });
  run(origin, "checkout", "-q", "main");
  run(origin, "merge", "-q", "--no-edit", "pull");
  const workflow = readFileSync(new URL("../../../docs/ci.md", import.meta.url), "utf8");
  const [, depth, command] = /path: head, fetch-depth: (\d+).*\n +- run: git (.*)/.exec(workflow) ?? [];
  expect(command).toBeDefined();
  run(runner, "clone", "-q", `--depth=${depth}`, `file://${origin}`, "head");
  run(runner, ...command.split(" "));
  const [base, head] = ["base", "head"].map((build) => readdirSync(`${runner}/${build}`));
  expect(head.filter((file) => !base.includes(file))).toEqual(["pull-request.txt"]);
});
