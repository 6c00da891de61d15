import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildTruth } from "@plumbline/cases";
import { renderHtml, renderMarkdown, renderTerminal } from "@plumbline/report";
import { type ComparisonResult, readResult } from "@plumbline/results";
import { SCORER_VERSION } from "@plumbline/retrieval-scoring";
import { resolveTool } from "@plumbline/tool-adapters";
import { beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { deltaOf, rescoreComparison, runComparison } from "../src/index.js";
import { journalOf } from "../src/run/earlier-runs.js";
import { replay } from "./replay.js";
import { openShop } from "./shop.js";

const shop = openShop();
const [honest, worse, elsewhere, crash] = ["honest", "worse", "elsewhere", "crash"].map(shop.tool);
const stored = (result: unknown) => readResult(shop.write("result.json", JSON.stringify(result)), "three-graphs");
const only = (spec: string): ComparisonResult => structuredClone({ ...full, tools: { [spec]: full.tools[spec] } });
const reports = async (result) => [renderTerminal(result), renderMarkdown(result), await renderHtml(result)];
let full: ComparisonResult;

beforeAll(async () => {
  const failing = () => ({ status: "failed", message: "The tool exited with status 3." });
  const behaviours = { [honest]: "honest", [worse]: "worse", [elsewhere]: "elsewhere", [crash]: failing };
  full = await stored(await replay(await buildTruth(shop.options), behaviours));
});

describe("a result", () => {
  it("does not call a lead on few cases certain, and says that the cases are too few", () => {
    expect(full.recommendation).toMatchObject({ pick: honest, runner_up: worse, basis: "provisional", wins: [] });
    expect(full.conclusion).toMatchObject({ tone: "unclear", text: expect.stringContaining("too few to be sure") });
    expect(full.caveats.map(({ code }) => code)).toContain("too_few_cases");
  });

  it("warns that name truth favours text search, and only where impact rests on it", async () => {
    const warning = ({ caveats }) => caveats.find(({ code }) => code === "name_truth")?.message;
    expect(warning(full)).toContain("3 of 3 cases");
    expect(
      warning(await replay(await buildTruth({ ...shop.options, basis: "compiler" }), { honest: "honest" })),
    ).toBeUndefined();
  });

  it("opens every miss", async () => {
    expect(full.tools[worse].rows[0]).toMatchObject({ question: { symbol: "VaultStore" }, missing: ["src/audit.ts"] });
    const html = await renderHtml(full);
    expect(html).toContain("<span>Files that use VaultStore</span>");
    expect(html).toMatch(/<dt>Missed by [^<]*<\/dt><dd>src\/audit\.ts:\d+<code>[^<]*VaultStore/);
    const links = [...html.matchAll(/href="#([^"]+)"/g)].map(([, id]) => id);
    expect(links.length).toBeGreaterThan(8);
    expect(links.filter((id) => !html.includes(`id="${id}"`))).toEqual([]);
  });

  it("marks an unverified adapter in every report", async () => {
    const result = only(honest);
    result.tools[honest].verified = false;
    const rescored = rescoreComparison(result);
    for (const shown of [rescored, deltaOf(rescored, rescored)]) {
      expect(shown.caveats.map(({ code }) => code)).toContain("unverified_adapter");
      for (const text of await reports(shown)) expect(text).toContain("honest.mjs (unverified)");
    }
  });

  it("is refused when a row has no score", async () => {
    const result = only(honest);
    Reflect.deleteProperty(result.tools[honest].rows.at(-1), "score");
    await expect(stored(result)).rejects.toThrow(/rows\.7\.score: /);
  });
});

describe("rescore", () => {
  it("makes the same result from the answers alone", () => {
    const tampered = structuredClone(full);
    tampered.tools[worse].summary.impact.recall_mean = 1;
    Object.assign(tampered.tools[worse].rows[0], { recall: 1, missing: [] });
    expect(rescoreComparison(tampered)).toEqual(full);
  });

  it("strips a prefix from the tool that has one, and from no other", () => {
    const recall = (result: ComparisonResult, spec: string) => result.tools[spec].summary.impact.recall_mean;
    expect([recall(full, elsewhere), full.caveats.some(({ code }) => code === "path_prefix")]).toEqual([0, true]);
    expect(recall(rescoreComparison(full, { stripPrefix: ".\\worktree\\" }), elsewhere)).toBe(1);
    expect(recall(rescoreComparison(full, { stripPrefix: "src" }), honest)).toBe(1);
  });

  it("takes another truth only for the same questions and commit", async () => {
    const truth = await buildTruth(shop.options);
    const widened = structuredClone(truth);
    widened.cases[1].files.push("src/clock.ts");
    expect(rescoreComparison(full, { truth: widened }).tools[honest].rows[1].recall).toBe(0.5);
    expect(() => rescoreComparison(full, { truth: { ...truth, commit: "abc" } })).toThrow(/commit abc/);
    expect(() => rescoreComparison(full, { truth: { ...truth, cases: truth.cases.slice(1) } })).toThrow(
      /lacks a question/,
    );
  });
});

describe("delta", () => {
  const verdicts = (old: string, next: string) => {
    const { against, tools } = deltaOf(only(old), only(next));
    return [against, ...tools[0].suites.map(({ verdict }) => verdict)];
  };

  it("applies the rules to each suite, and does not pass what is no longer measured", () => {
    expect(verdicts(honest, worse)).toEqual([true, "regressed", "unchanged", "unchanged", "no_rule"]);
    expect(verdicts(worse, honest)).toEqual([false, "improved", "unchanged", "unchanged", "no_rule"]);
    expect(verdicts(honest, crash)).toEqual([true, ...Array(4).fill("unmeasured")]);
  });

  it("gives a check for each suite that has a rule", () => {
    const outcomes = (next: string) => deltaOf(only(honest), only(next)).checks.map(({ outcome }) => outcome);
    expect([outcomes(worse), outcomes(crash)]).toEqual([["fail", "pass", "pass"], Array(4).fill("unmeasured")]);
  });

  it("pairs cases by id, and tools by spec or by choice", () => {
    const reordered = structuredClone(full);
    reordered.tools[worse].rows.reverse();
    expect(deltaOf(full, reordered).conclusion.tone).toBe("neutral");
    const { tools } = deltaOf(full, full, { oldTool: honest, newTool: worse });
    expect(tools[0].suites[0].moved).toMatchObject([{ question: "VaultStore", new: "1 of 2 files, 0 extra" }]);
    const beside = (spec: string) => ({ ...full, tools: { ...only(honest).tools, ...only(spec).tools } });
    expect(deltaOf(beside(worse), beside(crash))).toMatchObject({
      against: false,
      caveats: [{ code: "unpaired_tools" }],
    });
    expect(() => deltaOf(full, full, { oldTool: "other" })).toThrow(/has no tool "other"/);
  });

  it.each([
    ["commit", (result) => Object.assign(result.truth, { commit: "abc" })],
    ["source", (result) => Object.assign(result.truth, { content_hash: "abc" })],
    ["cases", (result) => result.truth.cases.pop()],
    ["truth", (result) => result.truth.cases[0].files.pop()],
    ["truth", (result) => result.truth.truth_version++],
    ["scorer", (result) => result.scorer_version++],
  ])("refuses results that differ in %s, and says so", (what, change) => {
    const changed = only(honest);
    change(changed);
    expect(() => deltaOf(only(honest), changed)).toThrow(new RegExp(`differ in\\n- ${what}: [^\\n]+$`));
  });
});

describe("an earlier run", () => {
  const options = { ...shop.options, suites: ["impact"], tools: ["ripgrep"], jobs: 1 } as const;
  beforeEach(() => rmSync(join(shop.root, "cache/journals"), { recursive: true, force: true }));
  const resumed = async (more = {}) => (await runComparison({ ...options, ...more })).tools.ripgrep.resumed;
  async function interrupt(tool = "ripgrep") {
    const controller = new AbortController();
    const onProgress = ({ message, done }) => message.startsWith(tool) && done === 2 && controller.abort();
    const run = runComparison({ ...options, tools: [tool], signal: controller.signal, onProgress });
    await expect(run).rejects.toThrow(/abort/i);
  }

  it("is resumed where it was interrupted, to the same scores", async () => {
    await interrupt();
    const { ripgrep } = (await runComparison(options)).tools;
    expect([ripgrep.resumed, ripgrep.rows.length]).toEqual([2, 3]);
    const afresh = (await runComparison({ ...options, fresh: true })).tools.ripgrep;
    expect([afresh.resumed, afresh.summary.impact.rates]).toEqual([0, ripgrep.summary.impact.rates]);
  });

  it("leaves only the new questions to ask when a tool or a suite is added", async () => {
    const first = (await runComparison(options)).tools.ripgrep;
    const { tools } = await runComparison({ ...options, suites: ["impact", "changes"], tools: [honest, "ripgrep"] });
    expect([tools.ripgrep.resumed, tools.ripgrep.rows.length, tools[honest].resumed]).toEqual([3, 4, 0]);
    expect(tools.ripgrep.rows.slice(0, 3)).toEqual(first.rows);
  });

  it("is not resumed for a script, which may start any build", async () => {
    await interrupt(worse);
    expect((await runComparison({ ...options, tools: [worse] })).tools[worse].resumed).toBe(0);
  });

  it("is kept apart from one that started the tool with another environment", async () => {
    const journal = async () => journalOf(await resolveTool(honest, {}), "the same source");
    await (await journal()).save("answer", {});
    vi.stubEnv("SHOP_TOOL_MODE", "thorough");
    expect((await journal()).has("answer")).toBe(false);
    vi.stubEnv("SHOP_TOOL_MODE", undefined);
    expect((await journal()).has("answer")).toBe(true);
  });

  it("is not resumed under another time limit, or once the source has changed", async () => {
    await interrupt();
    expect(await resumed({ timeoutMs: 99_000 })).toBe(0);
    expect(await resumed()).toBe(2);
    shop.write("acme-bank/src/new.ts", "export {};\n");
    expect(await resumed()).toBe(0);
  });
});

it("stops when the source is edited between one tool and the next", async () => {
  const onProgress = ({ message }) => message.startsWith(honest) && shop.write("acme-bank/src/new.ts", "let edited;\n");
  const run = runComparison({ ...shop.options, suites: ["changes"], tools: [honest, worse], onProgress });
  await expect(run).rejects.toThrow(/new\.ts changed during the run/);
});

it("keeps case files and earlier results out of a tool's copy", async () => {
  const cases = shop.write("acme-bank/bench/own.txt", '{"q": "ClockFace", "kind": "code", "expect": "src/clock.ts"}');
  shop.write("acme-bank/earlier.json", JSON.stringify({ ...full, note: "ClockFace" }, null, 2));
  const { tools, caveats } = await runComparison({ ...shop.options, blast: undefined, cases, tools: ["ripgrep"] });
  expect(tools.ripgrep).toMatchObject({ rows: [{ items: [{ file: "src/clock.ts" }] }], left_behind: { files: [] } });
  expect(caveats.at(-1).message).toMatch(/bench\/own\.txt, earlier\.json/);
});

it("does not charge a tool for a file that the truth skipped, and counts such files", async () => {
  shop.write("acme-bank/src/huge.ts", `formatCoins();\n${"//\n".repeat(2 ** 20)}`);
  const truth = await buildTruth(shop.options);
  const reply = () => ({ status: "answered", items: [{ file: "src/huge.ts", depth: 1 }] });
  const { tools, caveats } = await replay(truth, { reply }, ["impact"]);
  expect(tools.reply.rows[2]).toMatchObject({ extra: [], unjudged: ["src/huge.ts"] });
  expect(caveats.find(({ code }) => code === "skipped_files_unjudged").message).toContain("1 source file");
  rmSync(join(shop.repo, "src/huge.ts"));
});

it("rescores a result of the first scorer", async () => {
  const old = await readResult(
    fileURLToPath(new URL("../../results/test/fixtures/three-graphs-v1.json", import.meta.url)),
    "three-graphs",
  );
  const rescored = await stored(rescoreComparison(old));
  expect([old.scorer_version, rescored.scorer_version, rescored.cases]).toEqual([1, SCORER_VERSION, old.cases]);
  expect(Object.keys(old.tools)).toContain(rescored.recommendation.pick);
});

it("gives no credit for an empty diff to a tool that did not answer", async () => {
  const blast = shop.jsonl("empty-diff.jsonl", [{ kind: "changes", base: "HEAD" }]);
  const truth = await buildTruth({ ...shop.options, cases: undefined, blast });
  const { tools } = await replay(truth, { unsure: "candidates", silent: "silent" });
  expect([tools.unsure.rows[0].f1, tools.silent.rows[0].f1]).toEqual([0, 1]);
});
