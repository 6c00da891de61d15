import { chmodSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readUses, trueCalls } from "@plumbline/cases";
import { renderHtml, renderMarkdown } from "@plumbline/report";
import { faultsOf, readResult } from "@plumbline/results";
import { describe, expect, it } from "vitest";
import { takeCensus } from "../src/census/census.js";
import { FaultList } from "../src/census/faults.js";
import { collectGraph, packGraph } from "../src/census/graph.js";
import { evaluateTool, judgeCalls, LineMismatchError, rescoreComparison, runComparison } from "../src/index.js";
import { openShop } from "./shop.js";

const shop = openShop();
shop.commit({
  "src/shapes.ts": `export interface Shape {
  area(): number;
}
export class Square implements Shape {
  constructor() {}
  area() { return 1; }
  trim() { return " ".trim(); }
}
export class Field {
  area() { return 2; }
}
export function make() { return new Square(); }
export function half() { return 0.5; }
class Loose extends String {}
export class Looser extends Loose {
  trim() { return ""; }
}
`,
  "src/use.ts": `import { Field, half as halved, make, type Shape } from "./shapes";
export function measure(shape: Shape) { return shape.area(); }
export function survey(field: Field) { return field.area(); }
export function chain() { return make().area(); }
export function renamed() { return halved(); }
export function text(name: string) { return name.trim(); }
export function blind(thing: any) { return thing.area(); }
export function passes() { return [1].map(make); }
export function outer() {
  function inner() { return make(); }
  return inner;
}
make();
`,
  "tool.rb": "def run\n  walk\nend\ndef walk\nend\n",
});
const uses = await readUses({ repo: shop.repo });
const calls = [...trueCalls(uses)];

/** `Square.area`, or a file's path. */
function node(label: string) {
  const found = uses.declarations.find(({ container, name }) => [`${container}.${name}`, name].includes(label));
  const { file = label, name = label, line = 1 } = found ?? {};
  return { file, name, line, end_line: null, is_file: !found };
}
const edge = (from: string, to: string, more = {}) => ({
  from: node(from),
  to: node(to),
  kind: "calls",
  native_kind: "",
  ...more,
});
const censusOf = async (edges) =>
  takeCensus(uses, { status: "read", message: null, packed: packGraph(await collectGraph(edges)) }).summary;
async function judge(edges, truth = uses) {
  const all = [];
  for await (const each of judgeCalls(truth, edges)) all.push(each);
  return all;
}

describe("the judge", () => {
  it.each([
    ["measure", "Shape.area", "right", null],
    ["src/use.ts", "make", "right", null],
    ["renamed", "half", "right", null],
    ["make", "Square", "right", null],
    ["make", "Square.constructor", "right", null],
    ["measure", "Square.area", "unjudged", "implementation"],
    ["text", "Looser.trim", "unjudged", "implementation"],
    ["blind", "Field.area", "unjudged", "unresolved"],
    ["passes", "make", "unjudged", "function_value"],
    ["run", "walk", "unjudged", "no_compiler"],
    ["text", "Square.trim", "wrong", "library_namesake"],
    ["survey", "Square.area", "wrong", "other_type"],
    ["chain", "Field.area", "wrong", "chained_call"],
    ["Square.trim", "Square.trim", "wrong", "self_loop"],
    ["measure", "half", "wrong", "not_written"],
  ])("%s calls %s: %s, %s", async (from, to, verdict, cause) => {
    expect((await judge([edge(from, to)])).filter((each) => each.verdict !== "missing")).toMatchObject([
      { verdict, cause },
    ]);
  });

  it("says why a call is missing, and what the tool has in its place", async () => {
    const nodes = uses.declarations
      .filter(({ name }) => name !== "formatCoins")
      .map(({ container, name }) => (container ? `${container}.${name}` : name));
    const edges = [
      ...nodes.map((label) => edge(label, label, { kind: "other" })),
      edge("measure", "Square.area"),
      edge("survey", "Square.area"),
    ];
    const missing = (await judge(edges)).filter(({ verdict, kind }) => verdict === "missing" && kind === "calls");
    expect(
      Object.fromEntries(
        missing.map(({ from, to, cause, instead }) => [`${from.name} ${to.name}`, [cause, instead?.line]]),
      ),
    ).toMatchObject({
      "measure area": ["implementation", 6],
      "survey area": ["other_type", 6],
      "chain area": ["chained_call", undefined],
      "renamed half": ["renamed_import", undefined],
      "use.ts make": ["top_level", undefined],
      "pay formatCoins": ["node_missing", undefined],
    });
  });

  it("takes a nested function for a lambda only if the tool has no node for it", async () => {
    const verdicts = async (edges) =>
      (await judge(edges)).filter(({ from }) => /inner|outer/.test(from.name)).map(({ verdict }) => verdict);
    expect(await verdicts([edge("outer", "make")])).toEqual(["right"]);
    expect(await verdicts([edge("outer", "make"), edge("outer", "inner", { kind: "other" })])).toEqual([
      "unjudged",
      "missing",
    ]);
  });

  it("does not judge an implementation of the library method that is called", async () => {
    const files = uses.files.map((each) =>
      each.file === "src/use.ts" ? { ...each, dispatches: [[6, "Text.trim"]] } : each,
    );
    const { id } = uses.declarations.find(({ name }) => name === "trim");
    const verdict = async (method: string) =>
      (await judge([edge("text", "Square.trim")], { ...uses, files, libraryOverrides: [[id, method]] })).find(
        ({ from }) => from.name === "text",
      ).verdict;
    expect([await verdict("Text.trim"), await verdict("Hedge.trim")]).toEqual(["unjudged", "wrong"]);
  });

  it("gives a guess neither credit nor blame", async () => {
    const guesses = [
      edge("survey", "Field.area", { synthesized: true }),
      edge("survey", "half", { synthesized: true }),
    ];
    expect(await censusOf(guesses)).toMatchObject({ right: 0, wrong: 0, unjudged: 1 });
  });

  it("calls the wrong overload wrong, and right once overloads are merged", async () => {
    const overload = {
      ...uses.declarations.find(({ name }) => name === "half"),
      id: uses.declarations.length,
      line: 20,
      startLine: 20,
      endLine: 20,
    };
    const truth = { ...uses, declarations: [...uses.declarations, overload] };
    const packed = packGraph(await collectGraph([edge("renamed", "half", { to: { ...node("half"), line: 20 } })]));
    expect(takeCensus(truth, { status: "read", message: null, packed }).summary).toMatchObject({
      right: 0,
      causes: { wrong: { wrong_overload: 1 }, missing: { wrong_overload: 1 } },
      overloads_merged: { right: 1, wrong: 0 },
    });
  });

  it("finds no overload in Rust, where a namesake in one type is another trait's", async () => {
    const inRust = (value) => JSON.parse(JSON.stringify(value).replace(/\.ts"/g, '.rs"'));
    const lines = { line: 20, startLine: 20, endLine: 20 };
    const twin = { ...uses.declarations.find(({ name }) => name === "half"), id: uses.declarations.length, ...lines };
    const truth = inRust({ ...uses, declarations: [...uses.declarations, twin] });
    const stored = inRust([edge("renamed", "half", { to: { ...node("half"), line: 20 } })]);
    const packed = packGraph(await collectGraph(stored));
    const { causes } = takeCensus(truth, { status: "read", message: null, packed }).summary;
    expect([causes.wrong, causes.missing.wrong_overload]).toEqual([{ namesake: 1 }, undefined]);
  });

  it("takes a call in a decorator from the decorated function or from the code around it", async () => {
    const declarations = uses.declarations.map((each) =>
      each.name === "survey" ? { ...each, line: each.line + 1 } : each,
    );
    for (const from of ["survey", "src/use.ts"]) {
      const found = await judge([edge(from, "Field.area")], { ...uses, declarations });
      expect(found.filter(({ verdict }) => verdict !== "missing")).toMatchObject([
        { verdict: "right", from: { name: "survey" } },
      ]);
    }
  });

  it("takes an overload's signature for the body that follows it", async () => {
    const signature = {
      ...uses.declarations.find(({ name }) => name === "survey"),
      id: uses.declarations.length,
      line: 1,
      startLine: 1,
      endLine: 1,
    };
    const found = await judge([edge("survey", "Field.area", { from: { ...node("survey"), line: 1 } })], {
      ...uses,
      declarations: [...uses.declarations, signature],
    });
    expect(found.filter(({ from }) => from.name === "survey")).toMatchObject([{ verdict: "right", from: { line: 3 } }]);
  });

  it("takes either twin under build tags as the caller", async () => {
    const twin = {
      ...uses.declarations.find(({ name }) => name === "survey"),
      id: uses.declarations.length,
      line: 20,
      startLine: 20,
      endLine: 20,
    };
    const verdict = async (inactive) => {
      const truth = {
        ...uses,
        declarations: [...uses.declarations, twin],
        files: uses.files.map((each) => ({ ...each, inactive })),
      };
      return (await judge([edge("survey", "Field.area", { from: { ...node("survey"), line: 20 } })], truth)).find(
        ({ from }) => from.name === "survey",
      );
    };
    expect([await verdict([[19, 21]]), await verdict([])]).toMatchObject([
      { verdict: "right" },
      { verdict: "wrong", cause: "other_caller" },
    ]);
  });

  it("scores imports and inheritance apart from calls", async () => {
    const { by_kind, right, wrong } = await censusOf([
      edge("src/use.ts", "make", { kind: "imports" }),
      edge("src/use.ts", "src/vault.ts", { kind: "imports" }),
      edge("Square", "Shape", { kind: "extends" }),
      edge("Field", "Shape", { kind: "implements" }),
    ]);
    expect([right, wrong]).toEqual([0, 0]);
    expect(by_kind).toMatchObject({
      imports: { right: 1, wrong: 1, missing: 5 },
      inheritance: { right: 1, wrong: 1, missing: 1 },
    });
  });

  it.each([-1, 1])("refuses lines that are off by %d", async (by) => {
    const shift = (end) => ({ ...end, line: end.line + by });
    const shifted = calls.map((call) => ({ ...call, from: shift(call.from), to: shift(call.to) }));
    await expect(judge(shifted)).rejects.toThrow(LineMismatchError);
    expect(await censusOf(shifted)).toMatchObject({
      state: "failed",
      recall: null,
      message: expect.stringMatching(by < 0 ? /1 line too early/ : /1 line too late/),
    });
  });
});

describe("a tool that stores", () => {
  const plain = calls.filter(({ kind }) => kind === "calls");

  it("the true calls scores 100%, however often it stores them", async () => {
    const { by_kind, ...summary } = await censusOf([...calls, ...calls]);
    expect(summary).toMatchObject({ right: plain.length, wrong: 0, missing: 0, unjudged: 0, precision: 1, recall: 1 });
    expect([plain.length, by_kind.constructions.f1]).toEqual([11, 1]);
  });

  it("half of them loses recall alone", async () => {
    expect(await censusOf(plain.slice(0, 5))).toMatchObject({ precision: 1, recall: 5 / 11 });
  });

  it("every possible pair loses precision alone", async () => {
    const ends = uses.declarations
      .filter(({ kind }) => /function|method/.test(kind))
      .map((each) => ({ ...each, is_file: false }));
    const summary = await censusOf([
      ...calls,
      ...ends.flatMap((from) => ends.map((to) => ({ from, to, kind: "calls" }))),
    ]);
    expect([summary.recall, summary.precision < 0.05]).toEqual([1, true]);
  });

  it("the calls reversed scores nothing", async () => {
    expect(await censusOf(plain.map((call) => ({ ...call, from: call.to, to: call.from })))).toMatchObject({
      precision: 0,
      recall: 0,
    });
  });

  it("nothing has no precision, and without a compiler nothing is judged", async () => {
    expect(await censusOf([])).toMatchObject({ state: "measured", precision: null, recall: 0 });
    const stored = { status: "read", message: null, packed: packGraph(await collectGraph(plain)) };
    expect(takeCensus({ ...uses, files: [] }, stored).summary).toMatchObject({
      state: "unjudged",
      recall: null,
      unjudged: 11,
    });
  });
});

// Never make this fixture again: it is what holds the packed uses and graphs of stored results to their format.
it("rescores a census that was stored earlier", async () => {
  const stored = await readResult(
    fileURLToPath(new URL("fixtures/stored-census.json", import.meta.url)),
    "three-graphs",
  );
  const { edges } = rescoreComparison(stored).tools["exec:./graph.sh"].summary;
  expect(edges).toMatchObject({
    right: 10,
    wrong: 1,
    missing: 1,
    causes: { wrong: { other_type: 1 } },
    by_kind: { imports: { missing: 6 } },
  });
});

it("keeps examples of a rare cause when there are too many faults to store", () => {
  const faults = new FaultList();
  const fault = (cause, line) => ({
    kind: "calls",
    verdict: "wrong",
    cause,
    from: { file: "a", line, name: "f" },
    to: node("make"),
    instead: null,
    site: null,
  });
  for (let line = 1; line <= 30_000; line++) faults.add(fault(line > 29_997 ? "self_loop" : "not_written", line));
  expect(faults.stored().groups.map(({ total, edges }) => [total, edges.length])).toEqual([
    [29_997, 19_997],
    [3, 3],
  ]);
});

describe("with a real tool's process", () => {
  const line = ({ from, to, kind }) => ({
    from: from.is_file ? { file: from.file, name: from.name } : { file: from.file, name: from.name, line: from.line },
    to: { file: to.file, name: to.name, line: to.line },
    kind,
  });
  const list = shop.jsonl(
    "edges.jsonl",
    [...calls.filter(({ from }) => from.name !== "survey"), edge("survey", "Square.area")].map(line),
  );
  const script = shop.write(
    "graph.sh",
    `#!/bin/sh
case "$(cat)" in
  *'"edges"'*) cp ${list} out.jsonl; echo '{"status":"answered","file":"out.jsonl"}' ;;
  *'"callers"'*) echo '{"status":"answered","items":[{"file":"src/use.ts","symbol":"survey"},{"file":"docs/rules.md"}]}' ;;
  *) echo '{"status":"unsupported"}' ;;
esac
`,
  );
  chmodSync(script, 0o755);
  const spec = `exec:${script}`;
  const running = runComparison({ repo: shop.repo, suites: ["edges"], tools: [spec, "ripgrep"] });

  it("a run stores the census with its evidence, and rescores it without the source", async () => {
    const result = await readResult(shop.write("census.json", JSON.stringify(await running)), "three-graphs");
    expect(result.tools.ripgrep.summary.edges).toMatchObject({ state: "unsupported", right: null });
    expect(result.tools[spec].summary.edges).toMatchObject({ right: 10, wrong: 1, missing: 1, precision: 10 / 11 });
    expect(
      faultsOf(result.tools[spec].faults, result.excerpts).find(({ verdict }) => verdict === "wrong"),
    ).toMatchObject({
      site: { file: "src/use.ts", line: 3, text: expect.stringContaining("field.area()") },
      compiler: { line: 10, text: "area() { return 2; }" },
      tool: { line: 6, text: "area() { return 1; }" },
    });
    expect(await renderHtml(result)).toContain("area() { return 2; }");
    const tampered = structuredClone(result);
    tampered.tools[spec].summary.edges.right = 99;
    expect(rescoreComparison(tampered)).toEqual(result);
  });

  it.each([
    (result) => Object.assign(result.uses, { overrides: "[]" }),
    (result) => Object.assign(result.uses, { files: ["{"] }),
    (result) =>
      Object.assign(result.tools[spec].graph, { packed: '{"files":[],"nodes":[],"edges":[0,1,0,0],"unplaced":0}' }),
  ])("a damaged census is refused, not scored", async (damage) => {
    const result = structuredClone(await running);
    damage(result);
    expect(() => rescoreComparison(result)).toThrow(/census is damaged.*Run the comparison again/);
  });

  it("an aggregates-only result keeps its figures and none of its evidence", async () => {
    const full = await running;
    const shared = rescoreComparison(full, { aggregatesOnly: true });
    expect(shared.tools["custom-1"].summary.edges).toEqual(full.tools[spec].summary.edges);
    expect(JSON.stringify(shared) + renderMarkdown(shared)).not.toMatch(/acme|survey|Square|shapes|\.ts\b/);
  });

  it("an evaluation takes the same census, sets ripgrep beside the tool, and is held back by a false call", async () => {
    const rule = { automatic: { min_graph_controls: null, min_query_controls: null, max_ignored_opt_outs: null } };
    const controls = shop
      .write("controls/only/main.lua", "function a() end\nfunction b() a() end\n")
      .replace(/\/only\/.*/, "");
    shop.write(
      "controls/only/control.json",
      JSON.stringify({ about: "A call.", require: [{ from: "main.lua:2", to: "main.lua:1" }] }),
    );
    const evaluation = await evaluateTool({
      repo: shop.repo,
      tool: spec,
      symbols: ["Field.area"],
      rule,
      controls,
      auditTelemetry: false,
    });
    expect(evaluation.census.edges).toEqual((await running).tools[spec].summary.edges);
    expect(evaluation.caller_scores).toEqual([
      { spec, recall: 1, precision: 1 },
      { spec: "ripgrep", recall: 1, precision: 0.5 },
    ]);
    expect(evaluation.checks.filter(({ outcome }) => outcome !== "pass").map(({ name }) => name)).toEqual([
      "automatic: min_call_recall",
      "automatic: min_call_precision",
    ]);
    expect(evaluation.conclusion.text).toMatch(/^Optional.*91% of stored calls that are true.*ripgrep finds 100%/);
  });
});
