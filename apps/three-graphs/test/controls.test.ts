import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createScratchDir } from "@plumbline/safe-files";
import { afterAll, expect, test, vi } from "vitest";
import { threeGraphsIn } from "../../../test/commands.js";

const TOOL = `exec:${fileURLToPath(new URL("fixtures/callers-tool.mjs", import.meta.url))}`;
const scratch = createScratchDir("test");
const control = join(scratch.path, "controls", "late-caller");
const repo = join(scratch.path, "repo");
afterAll(() => scratch.remove());

for (const dir of [control, repo]) {
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "alarm.ts"), "export class Alarm {\n  static ring() {}\n}\n");
  writeFileSync(join(dir, "clock.ts"), 'import { Alarm } from "./alarm";\nexport function tick() { Alarm.ring(); }\n');
}
writeFileSync(
  join(control, "control.json"),
  JSON.stringify({
    added_later: ["clock.ts"],
    require: [{ from: "clock.ts:2", to: "alarm.ts:2" }],
    callers: [{ symbol: "ring", file: "alarm.ts", files: ["clock.ts"] }],
  }),
);

async function run(fault: string, ...args: string[]) {
  vi.stubEnv("FAULT", fault);
  const done = await threeGraphsIn(scratch.path, ...args, "--controls", "controls", "--gate", "--out", "out.json");
  return { ...done, result: () => JSON.parse(readFileSync(join(scratch.path, "out.json"), "utf8")) };
}

test.each([
  ["none", 0, "unsupported", "pass", "n/a / pass"],
  ["stale", 1, "unsupported", "fail", "missing clock.ts"],
  ["crash", 2, "error", "error", "Indexing failed"],
  ["mute", 1, "unsupported", "unsupported", "supports none"],
])("controls: a tool with the fault %s exits %i", async (fault, code, graph, query, words) => {
  const { status, stdout, result } = await run(fault, "controls", "--tools", TOOL);
  expect(stdout.replace(/\s+/g, " ")).toContain(words);
  expect(status).toBe(code);
  expect(result().controls).toMatchObject([{ id: "late-caller", tools: { [TOOL]: { graph, query } } }]);
});

test.each([
  ["none", 0],
  ["stale", 1],
  ["crash", 125],
  ["mute", 125],
])("controls --bisect-run: a tool with the fault %s exits %i", async (fault, code) => {
  vi.stubEnv("FAULT", fault);
  const args = ["controls", "--tools", TOOL, "--controls", control, "--bisect-run"];
  expect((await threeGraphsIn(scratch.path, ...args)).status).toBe(code);
});

const evaluate = (fault: string, ...args: string[]) => run(fault, "evaluate", "--tool", TOOL, "--repo", repo, ...args);

test("evaluate holds back a tool for what could not be measured, unless the rule is changed", async () => {
  const held = await evaluate("none");
  expect(held.status).toBe(1);
  expect(held.result()).toMatchObject({
    decision: { verdict: "optional" },
    callers: [{ symbol: "Alarm.ring", expected: ["clock.ts: tick"], returned: ["clock.ts: tick"] }],
    measured: { nodes: null },
    left_behind: { files: ["index.json"] },
    telemetry: { status: "not_audited" },
  });
  writeFileSync(
    join(scratch.path, "rule.json"),
    '{"automatic": {"min_graph_controls": null, "max_ignored_opt_outs": null}}',
  );
  expect((await evaluate("none", "--rule", "rule.json")).status).toBe(0);
  expect((await evaluate("blind")).result().conclusion.text).toMatch(/^Not usable.*0% of expected callers/);
  expect(readdirSync(repo)).toEqual(["alarm.ts", "clock.ts"]);
});

test("evaluate gives no verdict on a failed index, failed queries or a faulty rule", async () => {
  expect(await evaluate("garbled")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Every callers query failed"),
  });
  expect(await evaluate("crash")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("could not index"),
  });
  writeFileSync(join(scratch.path, "bad.json"), '{"optional": {\n"min_caller_recall": 50}}');
  expect((await evaluate("none", "--rule", "bad.json")).stderr).toMatch(/bad.json:2: .*a share from 0 to 1/);
});
