import { expect, it } from "vitest";
import { rescoreComparison, runComparison } from "../src/index.js";
import { answerStore } from "../src/run/answer-store.js";
import { notAsked } from "../src/run/ask.js";
import { openShop } from "./shop.js";
import { finder, simulate, simulatedTruth } from "./simulated.js";

const shop = openShop();
const answer = (length) => ({ ...notAsked("failed", ""), raw: "x".repeat(length) });

function stored(entries, maxBytes) {
  const store = answerStore(3, maxBytes);
  for (const [id, each] of entries) store.keep(id, each);
  return Object.fromEntries(store.answers);
}

it("keeps replies whole while they fit, and otherwise the same part in any order", () => {
  const entries = Object.entries({ a: answer(9000), b: answer(10), c: answer(5000) });
  expect(stored(entries, 24_000)).toEqual(Object.fromEntries(entries));
  const cut = { ...answer(1000), raw_cut: true };
  expect(stored(entries, 12_000)).toEqual({ a: cut, b: answer(10), c: cut });
  expect(stored(entries.toReversed(), 12_000)).toEqual(stored(entries, 12_000));
});

it("stores a few of a tool's countless items, and scores them all, at a rescore too", async () => {
  const result = await simulate(simulatedTruth(2), { wordy: [finder(1, { wrong: 19_996 })] });
  for (const { tools } of [result, rescoreComparison(result)]) {
    expect(tools.wordy.rows.map(({ items, precision }) => [items.length, precision])).toEqual(
      Array(2).fill([204, 4 / 20_000]),
    );
    expect(tools.wordy.summary.impact.by_code.product.rates.f1.value).toBeCloseTo(8 / 20_004, 9);
  }
  const truth = structuredClone(result.truth);
  truth.cases[0].files.push("x19000.go");
  expect(() => rescoreComparison(result, { truth })).toThrow(/too long to store whole/);
});

it("scores a tool whose replies pass its share of the result, and says what was not stored", async () => {
  const module = (padding) => `export default {
    abilities: ["impact"],
    ask: () => ({ status: "answered", items: [{ file: "src/ledger.ts", depth: 1 }], padding: " ".repeat(${padding}) }),
  };`;
  const tools = [shop.write("wordy.mjs", module(12 * 2 ** 20)), shop.write("terse.mjs", module(0))];
  const result = await runComparison({ ...shop.options, tools, suites: ["impact"] });
  const [wordy, terse] = tools.map((spec) => result.tools[spec]);
  expect(wordy.summary.impact.rates.direct_f1).toEqual(terse.summary.impact.rates.direct_f1);
  expect(wordy.summary.impact.rates.direct_f1.value).toBeGreaterThan(0);
  expect(wordy.rows.map(({ raw, bytes }) => raw.length < bytes / 2)).toEqual([true, true, true]);
  for (const { caveats } of [result, rescoreComparison(result)]) {
    const said = caveats.filter(({ code }) => code === "replies_shortened").map(({ message }) => message);
    expect(said).toEqual([expect.stringMatching(/wordy\.mjs gave a reply too long to store whole in 3 of 3/)]);
  }
});
