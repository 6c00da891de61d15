import { buildTruth, readCalls, trueCalls } from "@plumbline/cases";
import { renderTerminal } from "@plumbline/report";
import { describe, expect, it } from "vitest";
import { project, saved } from "../../cases/test/project.js";
import { observeTests } from "../../test-recorder/src/index.js";
import { takeCensus } from "../src/census/census.js";
import { collectGraph, packGraph } from "../src/census/graph.js";
import { packUses, unpackUses } from "../src/census/stored-uses.js";
import { replay } from "./replay.js";

const FILES = {
  "package.json": '{ "scripts": { "test": "vitest" } }',
  "cart.ts": `export function total() { return tax(); }
export function tax() { return 1; }
export function apply(step: () => number) { return step(); }
export function order() { return [1].map(rank); }
export function rank() { return 2; }
export function idle() { return rank(); }
export function setUp() { return 3; }
`,
  ...Object.fromEntries(["a", "b", "c", "unrun"].map((name) => [`${name}.test.ts`, ""])),
};
const { root: repo, write } = project(FILES);
const NAMES = ["total", "tax", "apply", "order", "rank", "idle", "setUp"];

/** A record in which each test file ran these functions, and these calls were made. */
async function recordOf(ran, calls = []) {
  const section = (name) => `SF:cart.ts\nFN:${NAMES.indexOf(name) + 1},${name}\nFNDA:1,${name}\nend_of_record\n`;
  const lcov = Object.entries(ran).map(([test, names]) => `TN:${test}\n${names.map(section).join("")}`);
  const record = await observeTests({ repo, coverage: saved(lcov.join(""), "lcov.info") });
  const at = (name) => record.places.findIndex(({ line }) => line === NAMES.indexOf(name) + 1);
  record.calls = calls.map(([from, to]) => `${at(from)} ${at(to)} ${NAMES.indexOf(from) + 1} 0`);
  return saved(JSON.stringify(record), "observed.json");
}
const RAN = {
  "": ["setUp"],
  "a.test.ts": ["total", "tax", "setUp"],
  "b.test.ts": ["tax"],
  "c.test.ts": ["apply", "order", "rank"],
};
const observed = await recordOf(RAN, [
  ["total", "tax"],
  ["apply", "tax"],
  ["apply", "total"],
  ["order", "rank"],
]);

describe("the tests job", async () => {
  const given = [{ kind: "tests", target: "tax", file: "cart.ts" }];
  const truth = await buildTruth({ repo, observed, given });
  const naming =
    (...files) =>
    () => ({ status: "answered", items: files.map((file) => ({ file, depth: 3 })) });

  it("counts a test at any depth, charges one that ran without it, and leaves open one that did not run", async () => {
    const { tools } = await replay(truth, {
      whole: naming("a.test.ts", "b.test.ts", "c.test.ts", "unrun.test.ts"),
      half: naming("a.test.ts"),
    });
    expect(tools.whole.rows[0]).toMatchObject({ f1: 0.8, extra: ["c.test.ts"], unjudged: ["unrun.test.ts"] });
    expect(Object.values(tools).map(({ summary }) => summary.tests.rates.complete.value)).toEqual([1, 0]);
  });

  it("mines what tests ran, and nothing that ran at import", async () => {
    const { cases } = await buildTruth({ repo, observed, suites: ["tests"] });
    expect(cases.map(({ target }) => target).sort()).toEqual(["apply", "order", "rank", "tax", "total"]);
  });

  it("does not take the cached truth of another record", async () => {
    const other = await buildTruth({ repo, observed: await recordOf({ "c.test.ts": ["tax"] }), given });
    expect([truth, other].map(({ cases }) => cases[0].files)).toEqual([["a.test.ts", "b.test.ts"], ["c.test.ts"]]);
  });

  it("is not measured without a record, which is no caveat, and names the command", async () => {
    const [alone, both] = [
      await buildTruth({ repo, suites: ["callers"] }),
      await buildTruth({ repo, suites: ["callers", "tests"] }),
    ];
    expect(both.caveats).toEqual(alone.caveats);
    const screen = renderTerminal(await replay(both, { tool: naming() }), { firstScreen: true, width: 500 });
    expect(screen).toContain(`three-graphs observe --repo ${repo} --out observed.json -- npm test`);
  });

  it("refuses a stale record", async () => {
    write({ "cart.ts": `\n${FILES["cart.ts"]}` });
    await expect(buildTruth({ repo, observed, given })).rejects.toThrow("this record is stale");
    write(FILES);
  });
});

describe("the census", async () => {
  const [known, compiled] = [await readCalls({ repo, observed }), await readCalls({ repo })];
  const node = (name) => ({ file: "cart.ts", name, line: NAMES.indexOf(name) + 1, end_line: null, is_file: false });
  const pairs = [
    ["total", "tax"],
    ["apply", "tax"],
    ["order", "rank"],
    ["tax", "idle"],
  ];
  const graph = await collectGraph(
    pairs.map(([from, to]) => ({ from: node(from), to: node(to), kind: "calls", site: null })),
  );
  const censusBy = (truth) =>
    takeCensus(unpackUses(packUses(truth)), { status: "read", packed: packGraph(graph) }).summary;

  it("counts a call that ran as right, and keeps recall to the compiler's calls", () => {
    expect(censusBy(compiled)).toMatchObject({ right: 1, wrong: 2, missing: 1, unjudged: 1, recall: 0.5 });
    const summary = censusBy(known);
    expect(summary).toMatchObject({ right: 2, wrong: 1, missing: 1, unjudged: 1, recall: 0.5, precision: 2 / 3 });
    expect(summary.observed).toMatchObject({ calls: 2, found: 1, recall: { value: 0.5 } });
    for (const f1 of [summary.f1, summary.rates.f1.value]) expect(f1).toBeCloseTo(4 / 7);
  });

  it("lists the calls that only running shows, but no callback of a built-in", () => {
    const added = [...trueCalls(known)].filter(({ native_kind }) => native_kind === "observed");
    expect(added.map(({ from, to }) => `${from.name} ${to.name}`).sort()).toEqual(["apply tax", "apply total"]);
  });
});
