import { describe, expect, test } from "vitest";
import { gateFailures } from "../src/index.js";
import { runRounds } from "../src/run/rounds.js";
import { resultWith } from "./evidence.js";
import { codesOf } from "./fake-tool.js";

const everyRun = (fields) => (_, runs) => {
  for (const run of runs) Object.assign(run, typeof fields === "function" ? fields(run) : fields);
};

test.each([
  ["within", "good", [0, 0, 0], {}],
  ["over", "bad", [0, 1, 1], { peak_rss_kb: 6000 }],
  ["inconclusive", "unclear", [0, 0, 1], ({ run }) => ({ wall_ms: run % 2 ? 900 : 1500 })],
  ["unmeasured", "unclear", [0, 1, 1], { peak_rss_kb: null }],
])("%s, with no gate, --gate and --strict", (verdict, tone, failures, fields) => {
  const result = resultWith(everyRun(fields));
  expect(result).toMatchObject({ verdict, conclusion: { tone } });
  expect([{}, { budget: true }, { strict: true }].map((gate) => gateFailures(result, gate).length)).toEqual(failures);
});

test("a slow warm-up changes no figure", () => {
  const { ratio, interval } = resultWith((_, runs) => Object.assign(runs[0], { wall_ms: 1e6 })).corpora[0].cells[0];
  expect([ratio.wall_ms, interval.wall_ms.high]).toEqual([1, 1]);
  expect(interval.rows_per_second.low).toBeCloseTo(ratio.canonical_rows);
});

test("repeated looks widen the intervals", () => {
  expect(resultWith(({ settings }) => Object.assign(settings, { max_runs: 60 })).confidence).toBe(0.99);
});

test.each([
  ["busy_machine", everyRun({ other_cpu_ms: 2000 })],
  ["rss_unsupported", everyRun({ peak_rss_kb: null })],
  ["processes_left_behind", everyRun({ left_behind: 1 })],
  ["cache_per_file", everyRun({ eviction: { method: "per-file", bytes: 100, resident_bytes: 0 } })],
  ["cache_not_evicted", everyRun({ eviction: { method: "per-file", bytes: 100, resident_bytes: 100 } })],
  ["cache_not_evicted", everyRun({ eviction: { method: "none", bytes: null, resident_bytes: null } })],
  ["reindex_differs", everyRun((run) => ({ steps: { warm_index: { ...run, canonical_hash: "other" } } }))],
  ["term_switched_off", ({ settings }) => Object.assign(settings.budget, { memory: null })],
  ["unverified_adapter", ({ candidate }) => Object.assign(candidate, { verified: false })],
  ["same_build", ({ baseline, candidate }) => Object.assign(candidate, { sha256: baseline.sha256 })],
])("the caveat %s appears only with its cause", (code, change) => {
  expect(codesOf(resultWith())).not.toContain(code);
  expect(codesOf(resultWith(change))).toContain(code);
});

test.each([
  ["quick commands go by the probe before the cell", { wall_ms: 10, watched_ms: 45, other_cpu_ms: 80 }, undefined],
  ["other work is spread over the time watched", { wall_ms: 10, watched_ms: 80, other_cpu_ms: 80 }, "took 1.0 cores"],
  ["other work never takes more cores than there are", { wall_ms: 100, other_cpu_ms: 800 }, "took 2.0 cores"],
])("%s", (_, fields, said) => {
  const { caveats } = resultWith(({ corpora, shards }) => {
    const [cell] = corpora[0].cells;
    cell.busy_cores_before = 0;
    shards[0].environment.logical_cpus = 2;
    for (const run of [...cell.baseline.runs, ...cell.candidate.runs]) Object.assign(run, fields);
  });
  expect(caveats.find(({ code }) => code === "busy_machine")?.message).toEqual(said && expect.stringContaining(said));
});

describe("the run loop", () => {
  test.each([
    [0, 12],
    [13, 18],
    [99, 27],
  ])("looks only where planned: decided from run %d, it makes %d", async (decidedFrom, runs) => {
    const isDecided = ({ baseline }) => baseline.runs.length >= decidedFrom;
    const arms = await runRounds({ looks: [11, 17, 26], measure: async () => ({}), isDecided });
    expect([arms.baseline.runs.length, arms.candidate.runs.length]).toEqual([runs, runs]);
  });
});

test("an empty graph is never good news, and a smaller one is named", () => {
  const withRows = (rows, ...arms) =>
    resultWith(({ corpora }) => {
      for (const arm of arms) Object.assign(corpora[0].graph[arm].rows, rows);
    });
  const lost = withRows({ nodes: 0 }, "candidate");
  expect([lost.conclusion.tone, gateFailures(lost).length, gateFailures(lost, { budget: true }).length]).toEqual([
    "bad",
    0,
    1,
  ]);
  const neither = withRows({ nodes: 0 }, "baseline", "candidate");
  expect([neither.conclusion.tone, codesOf(neither).includes("empty_graph")]).toEqual(["unclear", true]);
  expect(withRows({ total: 5000 }, "candidate").conclusion.text).toContain("down from 10374 rows to 5000");
});

test.each([
  [1050, 0],
  [5600, 1],
])("with one measured run, the gate goes by the ratio: %d ms against 1001", (wall_ms, failures) => {
  const result = resultWith(({ settings, corpora }, runs) => {
    settings.runs = 2;
    for (const arm of ["baseline", "candidate"]) corpora[0].cells[0][arm].runs.length = 2;
    runs[1].wall_ms = wall_ms;
  });
  expect([result.verdict, gateFailures(result, { budget: true }).length]).toEqual(["inconclusive", failures]);
});

test("a candidate that alone leaves its work running is not within budget", () => {
  expect(gateFailures(resultWith(everyRun({ left_behind: 1 })), { budget: true })).toContainEqual(
    expect.stringMatching(/^init is unmeasured .* only the candidate exits before/),
  );
});

test("a time to index nothing is not within budget", () => {
  const empty = resultWith(({ corpora }) => {
    for (const arm of ["baseline", "candidate"]) corpora[0].graph[arm].rows.nodes = 0;
  });
  expect(gateFailures(empty, { budget: true })).toContainEqual(expect.stringContaining("neither build finds a symbol"));
});

test.each([
  ["warm rebuild", everyRun((run) => ({ steps: { warm_index: { ...run, canonical_hash: "other" } } }))],
  ["that can be read", ({ corpora }) => Object.assign(corpora[0].graph, { candidate: null })],
])("a fault in the candidate's graph alone fails the gate: %s", (words, change) => {
  expect(gateFailures(resultWith(change), { budget: true })).toContainEqual(expect.stringContaining(words));
});
