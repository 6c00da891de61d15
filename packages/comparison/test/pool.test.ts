import { renderTerminal } from "@plumbline/report";
import { expect, it } from "vitest";
import { poolResults, rescoreComparison } from "../src/index.js";
import { finder, NO_INDEX, simulate, simulatedTruth } from "./simulated.js";

async function on(name: string, language: string, size: number, chances: Record<string, number>) {
  const tools = Object.entries(chances).map(([spec, chance]) => [
    spec,
    [finder(chance), spec === "ripgrep" ? NO_INDEX : {}],
  ]);
  return {
    name,
    result: await simulate(simulatedTruth(size, { corpus: name, language }), Object.fromEntries(tools), { when: name }),
  };
}
const small = await on("small", "go", 10, { codegraph: 1, ripgrep: 0 });
const large = await on("large", "go", 100, { codegraph: 1, ripgrep: 1 });
const other = await on("other", "python", 10, { codegraph: 0, ripgrep: 1, graphify: 1 });
const impact = ({ measures }) => Object.fromEntries(measures[0].rates.map(({ tool, value }) => [tool, value]));

it("weighs each repository the same, and picks for each language", () => {
  const pool = poolResults([small, large, other]);
  expect(pool.languages.map((group) => [group.language, group.recommendation.pick, impact(group)])).toEqual([
    ["go", "codegraph", { codegraph: 1, ripgrep: 0.5 }],
    ["python", "ripgrep", { codegraph: 0, ripgrep: 1, graphify: 1 }],
  ]);
  expect(renderTerminal(pool)).toMatch(/\ngo +2 +codegraph 100% \(unsure\)\npython +1 +ripgrep 100% \(tie\)\n/);
});

it("gives the range of a few repositories, and no interval", () => {
  const [, ripgrep] = poolResults([small, large]).overall.measures[0].rates;
  expect(ripgrep).toMatchObject({ n: 2, value: 0.5, interval: null, range: { low: 0, high: 1 } });
});

it("does not call a lead in one repository of two detectable", async () => {
  const same = await on("same", "python", 10, { codegraph: 1, ripgrep: 0 });
  const basis = (...results) => poolResults(results).overall.recommendation.basis;
  expect([basis(small, large), basis(small, same)]).toEqual(["provisional", "ahead"]);
});

it("gives each tool its mean over the repositories that it has, and ranks a pair on those that it shares", async () => {
  const all = poolResults([small, large, other]);
  expect(all.overall.measures[0].rates.map(({ tool, n, value }) => [tool, n, value])).toEqual([
    ["graphify", 1, 1],
    ["codegraph", 3, 2 / 3],
    ["ripgrep", 3, 2 / 3],
  ]);
  expect(all.overall.measures[0].unranked).toEqual(["graphify"]);
  expect(all.repositories[0].absent).toEqual([{ tool: "graphify", job: null, reason: "it was not run." }]);
  expect(renderTerminal(all)).toMatch(/\(impact\) +3 .* 100% \(1\)/);
  // The mean of `easy` is the higher one only because it skipped the hard repository.
  const both = await on("both", "go", 40, { steady: 1, easy: 0.6 });
  const { overall } = poolResults([both, await on("hard", "go", 40, { steady: 0 })]);
  expect([overall.measures[0].rates[0].tool, overall.recommendation.jobs[0].pick]).toEqual(["easy", "steady"]);
});

it("refuses two builds of a user's tool, and one repository twice, in aggregates too", async () => {
  const built = (name, sha256, when = name) =>
    simulate(simulatedTruth(2, { corpus: name }), { "exec:./tool": [finder(1), { sha256 }] }, { when });
  const results = [await built("a", "1"), await built("b", "2"), await built("a", "1", "later")];
  for (const aggregatesOnly of [false, true]) {
    const [a, b, again] = results.map((result, at) => ({
      name: `r${at}`,
      result: rescoreComparison(result, { aggregatesOnly }),
    }));
    expect(() => poolResults([a, b])).toThrow(/Run one build everywhere/);
    expect(() => poolResults([a, again])).toThrow(/results for one repository/);
  }
});

it("takes aggregates-only results, and one tool under two specs", () => {
  const pinned = structuredClone(large.result);
  pinned.tools = { "codegraph@1.6.1": pinned.tools.codegraph, ripgrep: pinned.tools.ripgrep };
  const shared = [small, { name: "large", result: pinned }].map(({ name, result }) => ({
    name,
    result: rescoreComparison(result, { aggregatesOnly: true }),
  }));
  expect(poolResults(shared).overall).toEqual(poolResults([small, large]).overall);
});

it.each([
  [/the scorer: version \d in small; version 1 in large/, (result) => Object.assign(result, { scorer_version: 1 })],
  [/codegraph: 1 in small; 2 in large/, (result) => Object.assign(result.tools.codegraph, { version: "2" })],
  [
    /small and large are results for one repository/,
    (result) => Object.assign(result, { source_id: small.result.source_id }),
  ],
])("refuses with %s", (message, change) => {
  const changed = structuredClone(large);
  change(changed.result);
  expect(() => poolResults([small, changed])).toThrow(message);
});
