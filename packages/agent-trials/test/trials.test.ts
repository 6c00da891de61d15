import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { git, listAnswerFiles } from "@plumbline/corpus-registry";
import { resultSchemas } from "@plumbline/results";
import { describe, expect, test } from "vitest";
import { runTrials } from "../src/index.js";
import { invocationsOf } from "../src/transcripts/shell.js";
import { raiseFence } from "../src/trials/fence.js";
import { openTrialFolder } from "../src/trials/trial-folder.js";
import { file, fixture, folder, jsonl, readJsonl, SHOP } from "./support.js";

process.env.PLUMBLINE_CACHE = folder();
const TOOL = fixture("whole-file-tool.mjs");
const AGENT = [process.execPath, fixture("scripted-agent.mjs")];
const task = { id: "price", prompt: "Which files mention `totalPrice`?", expect: ["src/cart.ts", "src\\pricing.ts"] };
const repo = folder(SHOP);
const tasks = file(jsonl([task]));
const run = (script, options = {}) =>
  runTrials({ repos: [repo], tools: [TOOL], tasks, repeats: 1, args: [...AGENT, ...script], ...options });
const codes = ({ caveats }) => caveats.map(({ code }) => code);
const trialOf = ({ trials }, arm) => trials.find((trial) => trial.arm === arm);
const newLog = () => join(folder(), "starts.jsonl");

test("a tool and the reference server run against no tool, each trial in a fresh copy without the answers", async () => {
  const log = newLog();
  const own = folder({
    ...SHOP,
    "tasks.jsonl": jsonl([task]),
    ".whole/stale": "",
    "cases.jsonl": jsonl([{ kind: "code", q: "totalPrice", expect: "src/pricing.ts" }]),
    "truth.json": JSON.stringify({ kind: "truth", schema_version: 1, when: "" }, null, 2),
  });
  const result = await run(["--log", log], { repos: [own], tasks: join(own, "tasks.jsonl"), tools: [TOOL, "serve"] });
  expect(
    result.trials.map(({ arm, status, offered, used, correctness }) => [arm, status, offered, used, correctness]),
  ).toEqual([
    ["without", "ok", false, false, 1],
    [TOOL, "ok", true, true, 1],
    ["serve", "ok", true, true, 1],
  ]);
  expect(result.trials.map(({ activity }) => activity.file_reads)).toEqual([2, 0, 0]);
  expect(result.trials.map(({ index_ms }) => index_ms !== null)).toEqual([false, true, true]);
  expect(result.trials[0].wall_ms).toBeGreaterThan(result.trials[0].activity.duration_ms);
  expect(result.comparisons.map(({ baseline, pairs }) => [baseline, pairs])).toEqual([
    ["without", 1],
    ["without", 1],
    ["serve", 1],
  ]);
  expect(readJsonl(log).map(({ files }) => files)).toEqual([
    [".git", "src"],
    [".git", ".whole", "src"],
    [".git", "src"],
  ]);
  expect(new Set(readJsonl(log).map(({ prompt }) => prompt)).size).toBe(1);
  expect(readdirSync(own)).toEqual([".whole", "cases.jsonl", "src", "tasks.jsonl", "truth.json"]);
  expect(codes(result)).toEqual(
    expect.arrayContaining(["custom_agent", "unverified_adapter", "answers_in_repository"]),
  );
  expect(resultSchemas.some((schema) => schema.safeParse(result).success)).toBe(true);
});

test("answers that git tracks cannot be read from a copy's history, which is kept otherwise", async () => {
  const cwd = folder({ ...SHOP, "tasks.jsonl": jsonl([{ ...task, note: "the-answer-file" }]) });
  const commit = async (path) => {
    await git(["add", path], { cwd });
    await git(["-c", "user.name=t", "-c", "user.email=t@example.invalid", "commit", "-qm", `Add ${path}`], { cwd });
  };
  const seen = async () => {
    const args = ["sh", "-c", "git log --all -p; git diff"];
    const result = await run([], { repos: [cwd], tasks: join(cwd, "tasks.jsonl"), args });
    return ["Add src", "the-answer-file", "roundCents"].map((text) => result.trials[0].reply.includes(text));
  };
  await git(["init", "-q"], { cwd });
  await commit("src");
  expect(await seen()).toEqual([true, false, true]);
  await commit("tasks.jsonl");
  expect(await seen()).toEqual([false, false, true]);
});

describe("drivers, against stand-ins", () => {
  test("claude gets a strict configuration, approval for the server and what is left of the limit", async () => {
    const log = newLog();
    const result = await run([], { agent: "claude", model: "some-model", maxCostUsd: 5, args: ["--log", log] });
    const [without, withTool] = readJsonl(log).map(({ argv }) => argv.join(" "));
    expect(without).toMatch(/^--print --output-format stream-json --verbose --mcp-config \S+ --strict-mcp-config /);
    expect(without).toContain(
      "Task --permission-mode dontAsk --no-session-persistence --model some-model --max-budget-usd 5.0000",
    );
    expect(withTool).toContain(",mcp__whole ");
    expect(withTool).toContain(`--max-budget-usd ${(5 - result.trials[0].cost_usd).toFixed(4)}`);
    expect(result.arms[1]).toMatchObject({ ok: 1, used: 1 });
    expect(result.caveats[0].message).toMatch(/Claude Code [\d.]+ and a scripted model. It is unverified with a live/);
  });

  test("codex gets the server as settings, and its cost comes from the prices", async () => {
    const log = newLog();
    const result = await run([], { agent: "codex", prices: { input: 2, cached: 1, output: 10 }, args: ["--log", log] });
    const [without, withTool] = readJsonl(log).map(({ argv }) => argv.join(" "));
    expect(without).toMatch(/^exec --json --ephemeral --skip-git-repo-check --sandbox workspace-write .* --log \S+ -$/);
    expect(without).not.toContain("mcp_servers");
    expect(withTool).toContain('-c mcp_servers.whole.default_tools_approval_mode="approve"');
    const { activity, cost_usd, used } = trialOf(result, TOOL);
    expect([used, cost_usd]).toEqual([true, ((activity.input_tokens - 1000) * 2 + 1000 + 100 * 10) / 1e6]);
    expect(codes(result)).toContain("driver_unverified");
  });

  test("a command that prints only its reply is timed and scored", async () => {
    const result = await run(["--plain", "--mcp-config", "{mcp_config}"]);
    expect(trialOf(result, TOOL)).toMatchObject({
      status: "ok",
      correctness: 1,
      activity: null,
      offered: null,
      cost_usd: null,
    });
    expect(codes(result)).toContain("no_transcript");
  });
});

describe("a trial that goes wrong", () => {
  test.each([
    [["--then", "with=crash"], {}, /exited with status 3/],
    [["--then", "with=silent"], {}, /transcript is incomplete/],
    [["--then", "with=hang", "--then", "without=crash"], { timeoutMs: 500 }, /timed out/],
    [[], { serverEnv: ["BREAK=index"] }, /could not index/],
    [[], { serverEnv: ["BREAK=server"] }, /did not connect/],
  ])("%j %j is counted and left out", async (script, options, problem) => {
    const result = await run(script, options);
    expect(trialOf(result, TOOL)).toMatchObject({
      status: "failed",
      problem: expect.stringMatching(problem),
      correctness: null,
    });
    expect(result.comparisons[0].metrics.map(({ ratio }) => ratio)).toEqual(Array(7).fill(null));
    expect(codes(result)).toContain("failed_trials");
  });

  test("the tool's command is kept from a control, which is flagged; a server can be offered and not used", async () => {
    const bin = folder({ wholefile: '#!/bin/sh\n: > "$0.ran"\n' }, 0o755);
    process.env.PATH += `:${bin}`;
    const result = await run(["--then", "without=sh:eval whole''file", "--then", "with=ignore"]);
    expect(trialOf(result, "without")).toMatchObject({
      status: "contaminated",
      problem: expect.stringMatching(/blocked/),
    });
    expect(existsSync(join(bin, "wholefile.ran"))).toBe(false);
    expect(result.arms[1]).toMatchObject({ ok: 1, offered: 1, used: 0 });
    expect(result.comparisons[0].pairs).toBe(0);
  });

  const server = { name: "graph", cliNames: ["graph", "@scope/graph-cli"], indexFolders: [".graph"] };
  test.each([
    ["bash -lc '/opt/bin/graph query x'", {}, {}, /ran graph/],
    ["npx -y @scope/graph-cli@1.2.3 query x", {}, {}, /ran @scope/],
    ["python3 -m graph", {}, {}, /ran graph/],
    ["", { ".graph/db": "" }, {}, /index folder/],
    ["", {}, { calls_by_tool: { mcp__graph__explore: 1 } }, /called mcp__graph/],
    ["", {}, { mcp_offered: ["graph"] }, /was offered/],
    ["", {}, { calls_by_tool: { mcp__codex__list_mcp_resources: 1 }, mcp_offered: ["mail"] }, null],
    ["grep -r graph src; which graph; node graph.js", {}, {}, null],
  ])("the fence sees %j %j %j, in a control only", async (script, files, activity, breach) => {
    const found = async (own) => {
      const fence = await raiseFence(join(folder(), "bin"), [server], own);
      for (const invocation of invocationsOf(script)) fence.watch(invocation);
      return fence.breach(folder(files), activity);
    };
    expect([await found(null), await found(server)]).toEqual([breach && expect.stringMatching(breach), null]);
  });

  test("the fence does not make a command that is not installed look as if it were", async () => {
    const dir = join(folder(), "bin");
    await raiseFence(dir, [{ ...server, cliNames: ["not-installed-anywhere", "git"] }], null);
    expect(readdirSync(dir)).toEqual(["git"]);
  });

  test("a repository's own JSON is not taken for answers", async () => {
    const files = { "job.json": '{"kind": "Job", "schema_version": 2, "target": "x"}', "old/trial-0001.jsonl": "" };
    const copy = folder({ ...files, "blast.jsonl": Buffer.from('\uFEFF{"kind":"trace","from":"A"}', "utf16le") });
    expect(await listAnswerFiles(copy, [])).toEqual(["blast.jsonl", "old/trial-0001.jsonl"]);
  });

  test("an arm that only fails stops the run", async () => {
    const result = await run([], { repeats: 50, args: ["false"] });
    expect([result.state, result.trials.length <= 6, result.caveats[0].code]).toEqual([
      "stopped",
      true,
      "stopped_failing",
    ]);
  });
});

describe("money", () => {
  test("a dry run mines tasks, plans them and starts nothing", async () => {
    const log = newLog();
    const result = await run(["--log", log], {
      tasks: undefined,
      repos: [repo, folder(SHOP)],
      maxTasks: 2,
      dryRun: true,
    });
    expect([result.state, result.tasks.length, result.plan.length, existsSync(log)]).toEqual(["planned", 4, 8, false]);
    expect(result.tasks.every(({ expected }) => expected !== null)).toBe(true);
  });

  test("mined tasks are callers and reach first, and their number is stated before an agent starts", async () => {
    const names = ["parseOrder", "checkOrder", "priceOrder", "shipOrder"];
    const step = (name, at) => `export function ${name}(): number {\n  return ${at ? `${names[at - 1]}()` : 1};\n}\n`;
    const imported = (at) => (at ? `import { ${names[at - 1]} } from "./${names[at - 1]}";\n` : "");
    const files = names.map((name, at) => [`src/${name}.ts`, imported(at) + step(name, at)]);
    const mined = { repos: [folder(Object.fromEntries(files))], tasks: undefined };
    const planned = await run([], { ...mined, maxTasks: 3, dryRun: true });
    expect(planned.tasks.map(({ expected }) => expected.type)).toEqual(Array(3).fill("functions"));

    const [log, said] = [newLog(), []];
    const reply = JSON.stringify({ functions: ["src/checkOrder.ts: checkOrder"] });
    const result = await run([], {
      ...mined,
      blast: file(jsonl(["callers", "reach", "impact"].map((kind) => ({ kind, target: names[0], file: files[0][0] })))),
      suites: ["callers", "reach"],
      args: ["sh", "-c", `touch ${log}; echo '${reply}'`],
      onProgress: ({ message }) => existsSync(log) || said.push(message),
    });
    expect(said).toContain("About to run 4 trials (2 tasks × 2 arms × 1 repeat), with no limit on cost");
    const scoreOf = ({ id, kind }) => [kind, result.trials.find(({ task }) => task === id).correctness];
    expect(Object.fromEntries(result.tasks.map(scoreOf))).toEqual({ callers: 1, reach: 0.5 });
  });

  test("the limit stops a run between pairs, and resuming pays for no trial twice", async () => {
    const log = newLog();
    const stopped = await run(["--log", log], { repeats: 2, maxCostUsd: 0.15 });
    expect([stopped.state, stopped.trials.length, stopped.caveats[0].code]).toEqual([
      "stopped",
      2,
      "stopped_at_max_cost",
    ]);
    expect(stopped.spent_usd).toBeLessThanOrEqual(0.15);
    const resumed = await run(["--log", log], { repeats: 2, maxCostUsd: 1, resume: true });
    expect(resumed.trials.slice(0, 2)).toEqual(stopped.trials);
    expect(readJsonl(log).map(({ arm }) => arm)).toEqual(["without", "with", "with", "without"]);

    const trialsDir = resumed.trials_dir;
    await expect(run(["--log", log], { trialsDir })).rejects.toThrow(/not empty/);
    await expect(run(["--log", log], { trialsDir, resume: true, seed: 2 })).rejects.toThrow(
      /another agent, tool, task or source/,
    );
  });

  test("an interrupted trial runs again, and its unknown cost is reported; the folder is locked meanwhile", async () => {
    const [trialsDir, flags] = [folder(), folder()];
    const script = ["--then", `without=sh:test -e ${flags}/started || { touch ${flags}/started; sleep 600; }`];
    const controller = new AbortController();
    const first = run(script, { trialsDir, signal: controller.signal });
    await expect.poll(() => existsSync(join(flags, "started")), { timeout: 60_000 }).toBe(true);
    await expect(run(script, { trialsDir, resume: true })).rejects.toThrow(/another run/);
    controller.abort();
    await expect(first).rejects.toThrow(/abort/);
    const resumed = await run(script, { trialsDir, resume: true });
    expect([resumed.state, resumed.comparisons[0].pairs]).toEqual(["finished", 1]);
    expect(codes(resumed)).toContain("cost_incomplete");
  });

  test("a folder of trials in the first release's layout opens whole", async () => {
    const stored = new URL("../../results/test/fixtures/agent-trials-v1.json", import.meta.url);
    const [trial] = JSON.parse(readFileSync(stored, "utf8")).trials;
    const dir = folder({
      "plan.json": '{"fingerprint":"abc"}\n',
      "trial-0001.json": JSON.stringify(trial, null, 2),
      "trial-0001.jsonl": "",
      "trial-0002.jsonl": "",
    });
    const { finished, interrupted, close } = await openTrialFolder({ fingerprint: "abc", dir, resume: true });
    await close();
    expect([[...finished], interrupted]).toEqual([[[0, trial]], 1]);
  });

  test("a limit that cannot be kept stops the run", async () => {
    const result = await run(["--plain"], { maxCostUsd: 1 });
    expect([result.trials.length, result.caveats[0].code]).toEqual([1, "stopped_cost_unknown"]);
  });
});

test.each([
  [{ args: [] }, /No agent was given/],
  [{ args: ["./no-such-agent"] }, /could not start/],
  [{ agent: "codex", maxCostUsd: 1 }, /needs --prices/],
  [{ tools: ["importers"] }, /has no MCP server/],
  [{ serverEnv: ["DEDUP"] }, /NAME=VALUE/],
  [{ agentEnv: ["NOT_SET_ANYWHERE"] }, /NOT_SET_ANYWHERE, which is not set/],
  [{ agentEnv: ["KEY=made-up"] }, /name alone/],
  [{ suites: ["unused"] }, /--suites takes callers, reach/],
  [{ resume: true, seed: 99 }, /no earlier run/],
  [{ repeats: 10_000 }, /limit of 10000 trials/],
  [{ tasks: file('\n{"prompt": "x", "expect": "src/Cart.ts"}') }, /:2: "src\/Cart.ts" is not a file/],
  [{ tasks: file('{"prompt": "x", "expected": []}') }, /:1: .*expected/],
  [{ tasks: file(jsonl([task, task])) }, /:2: the id "price" is used twice/],
  [{ tasks: file(jsonl(Array(1001).fill({ prompt: "x" }))) }, /:1001: more tasks than the limit/],
])("refuses %#", (options, message) => expect(run([], { tools: ["serve"], ...options })).rejects.toThrow(message));
