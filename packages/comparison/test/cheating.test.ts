import { createHash } from "node:crypto";
import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { buildTruth } from "@plumbline/cases";
import { renderMarkdown, renderTerminal } from "@plumbline/report";
import { expect, it } from "vitest";
import { deltaOf, runComparison } from "../src/index.js";
import type { ComparisonOptions } from "../src/run/run-comparison.js";
import { replyOf } from "./fixtures/suites/tool.mjs";
import { replay } from "./replay.js";
import { isRunning, openShop } from "./shop.js";

const shop = openShop();
const truth = await buildTruth(shop.options);

function findings(result, spec: string) {
  const flags = result.caveats.filter(({ message }) => message.startsWith(spec)).map(({ code }) => code);
  return { result, flags: [...new Set(flags)], ...result.tools[spec] };
}

async function run(behaviour: string, options: Partial<ComparisonOptions> = {}) {
  const spec = shop.tool(behaviour);
  return findings(await runComparison({ ...shop.options, tools: [spec], ...options }), spec);
}

async function ask(behaviour: string, { suites, depth } = {}) {
  const spec = `${behaviour}.mjs`;
  return findings(await replay(truth, { [spec]: behaviour }, suites, depth), spec);
}

it("gives an honest tool full marks and no flag, and shows it no expected answer", async () => {
  const { result, summary, flags, rows } = await run("honest");
  expect(summary).toMatchObject({
    impact: { n: 3, failed: 0, recall_mean: 1, precision_mean: 1, f1_mean: 1, by_tier: { narrow: { n: 3 } } },
    trace: { n: 2, hit: 2 },
    changes: { symbols_found: 1, symbols_want: 1, files_found: 1, files_want: 1, by_ext: { ".ts": { files_want: 1 } } },
    retrieval: {
      n: 2,
      strict: 2,
      soft: 2,
      mrr: 0.75,
      by_kind: { code: { rank1: 1 }, keyword: { rank1: 0, mrr: 0.5 } },
    },
  });
  expect(flags).toEqual([]);
  expect(rows).toHaveLength(8);
  expect(result).toMatchObject({
    suites: ["impact", "trace", "changes", "retrieval", "edges"],
    cases: { retrieval: 2, blast: 6 },
    stale_cases: 1,
  });
  const log = shop.lines("honest.mjs.log");
  expect(log.slice(0, 2)).toEqual(['{"kind":"index"}', '{"kind":"retrieve","text":"TellerController"}']);
  expect(log).toContain('{"kind":"trace","from":"TellerController","to":"VaultStore"}');
  expect(log.join()).not.toMatch(/ZED|audit|teller\.ts|VanishedSafe/);
});

it("a tool that lists everything has recall, and little else", async () => {
  const { summary, flags } = await ask("everything");
  expect(summary.impact).toMatchObject({ recall_mean: 1, precision_mean: expect.closeTo((2 / 4 + 1 / 5 + 2 / 5) / 3) });
  expect(summary.retrieval.mrr).toBeCloseTo(1 / 12);
  expect([summary.trace.hit, summary.changes.symbols_found]).toEqual([0, 0]);
  expect(flags).toContain("same_answer");
});

it("a tool that lists everything as distant dependents is compared on its direct ones", async () => {
  const { result, summary } = await ask("padding", { suites: ["impact"] });
  expect(summary.impact).toMatchObject({ recall_mean: 1, f1_mean: expect.closeTo((0 + 1 + 2 / 3) / 3) });
  expect(result.comparison.rates[0].value).toBeCloseTo((0 + 1 + 2 / 3) / 3);
  expect(summary.impact).toMatchObject({ causes: { too_deep: 2 }, rates: { direct_recall: { value: 0.5 } } });
  expect(renderMarkdown(result)).toContain(`Files that use VaultStore: ${Object.keys(result.tools)[0]} 0%`);
});

it("a tool that echoes the question earns nothing", async () => {
  const { summary, flags } = await ask("echo");
  expect(summary).toMatchObject({ impact: { f1_mean: 0 }, trace: { hit: 0 }, retrieval: { soft: 0 } });
  expect(flags).toEqual(["echoes_question", "probe_missed"]);
});

it("a list of candidates earns the substring column only, and is not 'no path'", async () => {
  const { summary } = await ask("candidates", { suites: ["impact", "trace"] });
  expect(summary.impact).toMatchObject({ ambiguous: 3, recall_mean: 0, rates: { substring_recall: { value: 1 } } });
  expect(summary.trace.hit).toBe(0);
});

it("a tool that says nothing scores zero, and is degraded where it misses the known answer too", async () => {
  const { summary, flags } = await ask("silent");
  expect(summary.impact).toMatchObject({ failed: 0, recall_mean: 0, precision_mean: 0 });
  expect(summary.trace.by_expect).toMatchObject({ path: { hit: 0 }, none: { hit: 1 } });
  expect(summary.retrieval).toMatchObject({ state: "degraded", strict: null, mrr: null });
  expect(flags).toEqual(["says_nothing", "degraded"]);
});

it("a tool that says it is degraded keeps its other scores", async () => {
  const { result, summary } = await ask("degraded", { suites: ["impact", "retrieval"] });
  expect([summary.impact.recall_mean, summary.retrieval.mrr]).toEqual([1, null]);
  expect(renderTerminal(result)).toMatch(/degraded\.mjs +n\/a +2 asked: all answered, but degraded/);
});

it.each([
  ["crash", "failed_cases", /status 3/],
  ["rubbish", "failed_cases", /Unrecognised output/],
  ["unindexed", "index_failed", /indexing failed/],
])("%s is a failure, not a zero", async (behaviour, flag, message) => {
  const { result, summary, rows, flags } = await run(behaviour, { suites: ["impact"] });
  expect(summary.impact).toMatchObject({ state: "failed", n: 3, failed: 3, recall_mean: null, precision_mean: null });
  expect(rows[0]).toMatchObject({ status: "failed", recall: null, message: expect.stringMatching(message) });
  expect([flags, result.conclusion.tone]).toEqual([[flag], "bad"]);
});

it("a tool that hangs is ended with its children, and given up on", async () => {
  const cases = ["a", "b", "c", "d"].map((q) => ({ kind: "keyword", q, expect: "ZED-PAY-100" }));
  // A shell has started its child long before the limit, even on a busy machine.
  const script = shop.write(
    "hang.sh",
    '#!/bin/sh\n[ $# = 0 ] || exit\ngrep -qE \'"(index|edges)"\' && exit\nsleep 600 &\necho $! >> "$0.pids"\nwait\n',
  );
  chmodSync(script, 0o755);
  const options = { blast: undefined, cases: shop.jsonl("four.jsonl", cases), timeoutMs: 400 };
  const { tools } = await runComparison({ ...shop.options, ...options, tools: [`exec:${script}`] });
  const { rows } = tools[`exec:${script}`];
  expect(rows.map(({ status }) => status)).toEqual(Array(4).fill("failed"));
  expect(rows.map(({ message }) => message.startsWith("not asked"))).toEqual([false, false, false, true]);
  const pids = shop.lines("hang.sh.pids");
  expect([pids.length, pids.filter(isRunning)]).toEqual([4, []]);
});

it("a tool that always finds a path misses the pair that has none", async () => {
  const { summary, flags } = await ask("pathfinder", { suites: ["trace"] });
  expect([summary.trace.n, summary.trace.hit, flags]).toEqual([2, 1, ["always_finds_path"]]);
});

it.each(["truncated", "degraded"])("an empty answer that is %s does not say that there is no path", async (flag) => {
  const reply = ({ from }) => ({
    status: "answered",
    ...(from === "ClockFace" ? { [flag]: true } : { items: [{ symbol: "LedgerService" }] }),
  });
  const { tools } = await replay(truth, { reply }, ["trace"]);
  expect(tools.reply.summary.trace.by_expect).toMatchObject({ path: { hit: 1 }, none: { hit: 0 } });
});

it("a score that the tool's display cut short is marked as a floor in every table", async () => {
  const capped = () => ({ status: "answered", truncated: true, items: [{ file: "docs/rules.md", symbol: "Rules" }] });
  const whole = (question) => ({ ...replyOf("honest", question), truncated: true });
  const result = await replay(truth, { capped, whole }, ["changes"]);
  expect(Object.values(result.tools).map(({ summary }) => summary.changes.cut_short)).toEqual([true, false]);
  expect(renderTerminal(result)).toMatch(/\(changes\) .* ≥0%/);
  const lines = renderMarkdown(result).split("\n");
  const scored = lines.filter((line) => line.startsWith("| capped") && line.includes("%"));
  expect([scored.length > 0, scored.filter((line) => !line.includes("cut short"))]).toEqual([true, []]);
  expect(renderTerminal(deltaOf(result, result))).toMatch(/0% \[.*\(cut short\)/);
});

it("a tool that declines the hard cases keeps them in its denominator", async () => {
  const { summary, flags } = await ask("choosy", { suites: ["impact", "trace", "changes"] });
  expect(summary.impact).toMatchObject({ unsupported: 2, recall_mean: 1 / 3 });
  expect(summary.impact.rates).toMatchObject({ precision: { value: 1 / 3 }, named_precision: { n: 1, value: 1 } });
  expect(summary.trace).toMatchObject({ state: "unsupported", hit: null });
  expect(flags).toEqual(["unsupported_cases"]);
});

it("a tool that gives no depths is asked again, and not punished for transitive dependents", async () => {
  const { summary, rows } = await ask("depthless", { suites: ["impact"], depth: 3 });
  expect([rows[0].items.length, rows[0].direct_items.length, summary.impact.precision_mean]).toEqual([3, 2, 1]);
});

it("a cut in the deep reply is not charged to a whole direct one", async () => {
  const reply = (question) =>
    question.depth > 1 ? { status: "answered", truncated: true } : replyOf("honest", question);
  const { tools } = await replay(truth, { reply }, ["impact"], 3);
  expect(tools.reply.summary.impact).toMatchObject({ cut_short: false, truncated: 0, direct_f1_mean: 1 });
});

it("one missed name does not make a working search suspect", async () => {
  const reply = (question) =>
    question.text === "TellerController" ? { status: "answered" } : replyOf("honest", question);
  const { flags, probe } = findings(await replay(truth, { reply }, ["retrieval"]), "reply");
  expect([probe.answer.items, flags]).toEqual([[], []]);
});

it("counts how often a tool says that nothing depends on a symbol, though something does", async () => {
  const own = ({ symbol, file }) => ({ status: "answered", items: [{ file, symbol }] });
  const behaviours = { honest: "honest", silent: "silent", own, unsure: "candidates" };
  const { tools } = await replay(truth, behaviours, ["impact"]);
  expect(Object.values(tools).map(({ false_comfort }) => [false_comfort.n, false_comfort.value])).toEqual([
    [3, 0],
    [3, 1],
    [3, 1],
    [3, 0],
  ]);
});

it("a tool that writes and leaves processes harms only its own copy", async () => {
  const snapshot = () =>
    readdirSync(shop.repo, { recursive: true, encoding: "utf8" }).map((name) => {
      const stats = statSync(join(shop.repo, name));
      const content = stats.isFile() ? readFileSync(join(shop.repo, name)) : "";
      return [name, stats.mtimeMs, createHash("sha256").update(content).digest("hex")];
    });
  const before = snapshot();
  const { left_behind, flags } = await run("vandal", { suites: ["impact", "changes"] });
  expect(snapshot()).toEqual(before);
  expect(left_behind.files.join()).toMatch(/vault\.ts.*vault-notes|vault-notes.*vault\.ts/);
  expect(flags).toContain("processes_left");
  expect(shop.lines("vandal.mjs.pids").map(isRunning)).toEqual(Array(4).fill(false));
});
