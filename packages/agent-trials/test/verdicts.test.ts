import { functionFinder } from "@plumbline/retrieval-scoring";
import { createRandom } from "@plumbline/stats";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { comparePairs, measuresOf } from "../src/compare/compare.js";
import { PathFinder } from "../src/source/path-finder.js";
import { concludeTrials } from "../src/trials/conclude.js";
import { planTrials } from "../src/trials/plan.js";
import { scoreReply } from "../src/trials/score.js";
import { summarizeTrials } from "../src/trials/summarize.js";

/** `change(task, repeat)` says how the trial with the tool differs from its partner. */
function summarize(taskCount, change, { repeats = 1, both = {}, sizes = ["small"] } = {}) {
  const tasks = Array.from({ length: taskCount }, (_, at) => ({ id: `${at}`, repository: sizes[at % sizes.length] }));
  const trials = planTrials(
    tasks.map(({ id }) => id),
    ["without", "tool"],
    repeats,
    1,
  ).map((slot) => {
    const usual = {
      status: "ok",
      used: slot.arm === "tool",
      wall_ms: 100,
      cost_usd: 1,
      correctness: 1,
      activity: null,
      ...both,
    };
    return { ...slot, ...usual, ...(slot.arm === "tool" ? change(Number(slot.task), slot.repeat) : {}) };
  });
  const repositories = sizes.map((size) => ({ name: size, size }));
  return summarizeTrials([{ name: "without" }, { name: "tool" }], { tasks, trials, repositories });
}
const cost = ({ comparisons }) => comparisons[0].metrics.find(({ metric }) => metric === "cost_usd");

describe("the verdict", () => {
  const cheap = { cost_usd: 0.5 };
  test.each([
    ["cheaper and as right", 20, () => cheap, {}, "good", /spends less and is right about as often/],
    ["cheaper and wrong", 20, () => ({ ...cheap, correctness: 0 }), {}, "bad", /right less often/],
    [
      "cheaper and a little wrong",
      20,
      (task) => ({ ...cheap, correctness: task < 3 ? 0 : 1 }),
      {},
      "unclear",
      /not ruled out/,
    ],
    ["cheaper, with both wrong", 20, () => cheap, { correctness: 0 }, "unclear", /mostly wrong/],
    ["cheaper and unscored", 20, () => cheap, { correctness: null }, "unclear", /not scored/],
    ["cheaper and unused", 20, () => ({ ...cheap, used: false }), {}, "unclear", /never got an answer/],
    [
      "cheaper, with failures",
      25,
      (task) => (task < 2 ? { status: "failed" } : cheap),
      {},
      "unclear",
      /fails more often/,
    ],
    ["cheaper on five tasks", 5, () => cheap, {}, "unclear", /too few tasks/],
    ["no different", 20, () => ({}), {}, "unclear", /no gain/],
    ["dearer", 20, () => ({ cost_usd: 2 }), {}, "bad", /spends more/],
    ["more often right", 20, () => ({ correctness: 1 }), { correctness: 0.5 }, "good", /right more often/],
    ["always failing", 20, () => ({ status: "failed", cost_usd: 0 }), {}, "unclear", /nothing can be compared/],
  ])("%s", (_, tasks, change, both, tone, text) => {
    expect(concludeTrials(summarize(tasks, change, { both }))).toEqual({ tone, text: expect.stringMatching(text) });
  });
});

describe("the comparison", () => {
  test("one outlier moves the total and not the median", () => {
    const compared = cost(summarize(10, (task) => ({ cost_usd: task === 0 ? 21 : 1 })));
    expect(compared).toMatchObject({ ratio: 3, mean_difference: 2, median_difference: 0, verdict: "unclear" });
    expect(compared.median_interval).toEqual({ low: 0, high: 0 });
  });

  test("a saving on every task is clear, though one task costs far more than the rest", () => {
    const tasks = [1, 2, 1, 3, 2, 1, 2, 90].map((spent, task) => ({
      task: `${task}`,
      baseline: { ...measuresOf(null), cost_usd: spent },
      candidate: { ...measuresOf(null), cost_usd: spent / 2 },
    }));
    const compared = cost({ comparisons: [comparePairs({}, tasks)] });
    expect([compared.mean_interval.high > 0, compared.verdict]).toEqual([true, "lower"]);
  });

  test("pure noise is called a difference about one time in twenty", () => {
    const random = createRandom(1);
    const noisy = () => ({ ...measuresOf(null), cost_usd: Math.exp(random.normal()) });
    const verdicts = Array.from({ length: 400 }, () => {
      const pairs = Array.from({ length: 8 }, (_, task) => ({
        task: `${task}`,
        baseline: noisy(),
        candidate: noisy(),
      }));
      return cost({ comparisons: [comparePairs({}, pairs)] }).verdict;
    });
    expect(verdicts.filter((verdict) => verdict !== "unclear").length).toBeLessThanOrEqual(24);
  });

  test("repeats of two tasks are no evidence about twenty", () => {
    expect(cost(summarize(2, () => ({ cost_usd: 0.5 }), { repeats: 10 }))).toMatchObject({
      p: 0.5,
      verdict: "unclear",
    });
  });

  test("a trial that is left out takes only its own partner with it", () => {
    const summary = summarize(
      3,
      (task, repeat) => (task + repeat === 1 ? { status: "contaminated", cost_usd: 0 } : {}),
      { repeats: 2 },
    );
    expect(cost(summary)).toMatchObject({ baseline: { n: 5, total: 5 }, candidate: { n: 5, total: 5 }, ratio: 1 });
    expect(summary.arms[1]).toMatchObject({ trials: 6, ok: 5, contaminated: 1 });
  });

  test("each size of repository is compared on its own", () => {
    const { by_size } = summarize(8, (task) => ({ cost_usd: task % 2 ? 0.5 : 2 }), { sizes: ["small", "large"] });
    expect(by_size.map((band) => [band.size, cost(band).ratio])).toEqual([
      ["small", 2],
      ["large", 0.5],
    ]);
  });
});

test("a plan runs each trial once, and gives each arm its turns to go first", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 2, max: 4 }),
    fc.nat(),
    (taskCount, armCount, seed) => {
      const names = (count) => Array.from({ length: count }, (_, at) => `${at}`);
      const plan = planTrials(names(taskCount), names(armCount), armCount, seed);
      const firsts = plan.filter((_, at) => at % armCount === 0).map(({ task, arm }) => `${task} ${arm}`);
      expect(new Set(plan.map((slot) => JSON.stringify(slot))).size).toBe(taskCount * armCount ** 2);
      expect(new Set(firsts).size).toBe(taskCount * armCount);
      // Resuming with more repeats relies on this.
      expect(plan.slice(0, taskCount * armCount)).toEqual(planTrials(names(taskCount), names(armCount), 1, seed));
    },
  );
  fc.assert(property, { seed: 1 });
});

describe("scoring a reply", () => {
  const paths = new PathFinder(["a.ts", "src/b.ts", "src/c.ts", "src/own.ts", "app/(shop)/[id]/my page.tsx"]);
  const files = { type: "files", files: ["a.ts", "src/b.ts"], any: false, neutral: ["src/own.ts"], extensions: null };
  const chain = { type: "chain", chains: [["A", "B", "C"]] };
  const table = { "a.ts": "1\t5\tCart.total\n7\t9\tother\n11\t12\ttarget", "src/b.ts": "1\t9\tpay\n2\t3\tinner\tpay" };
  const finders = { paths, functions: functionFinder(table) };
  const functions = {
    type: "functions",
    functions: ["a.ts: Cart.total", "src/b.ts: pay"],
    itself: ["a.ts: target"],
    unjudged_functions: [],
    related_files: [],
  };
  const listing = (...entries) => JSON.stringify({ functions: entries });
  test.each([
    [files, 'Not src/c.ts.\n```json\n{"files": ["./a.ts", "/tmp/copy/src/b.ts:12", "src/own.ts",]}\n```', 1],
    [files, '{"files": ["src/c.ts"]} No: {"files": ["a.ts", "src\\\\b.ts"]}', 1],
    [files, '{"files": ["lib/a.ts", "src/b.ts"]}', 0.5],
    [files, "It is used in `a.ts` and src/b.ts.", 1],
    [files, "I could not tell from data.ts.", 0],
    [{ ...files, files: ["app/(shop)/[id]/my page.tsx"] }, "See app/(shop)/[id]/my page.tsx.", 1],
    [{ ...files, any: true }, '{"files": ["a.ts"]}', 1],
    [{ ...files, any: true }, '{"files": ["a.ts", "src/c.ts"]}', 0.5],
    [functions, listing("a.ts: Cart.total", "src/b.ts: pay", "a.ts: target"), 1],
    [functions, listing("./a.ts:3", "/tmp/copy/src/b.ts::inner"), 1],
    [functions, listing("a.ts#L1-5 total()", "src\\b.ts:1: pay(amount)"), 1],
    [functions, listing("a.ts: other", "src/b.ts: pay"), 0.5],
    [functions, listing("made/up.ts: total", "src/b.ts: pay"), 0.5],
    [functions, listing("a.ts", "src/b.ts"), 0],
    [functions, "Cart.total and pay.", 0],
    [chain, '{"chain": ["A", "B", "C"]}', 1],
    [chain, '{"chain": ["A", "C"]}', 0],
    [{ type: "chain", chains: [] }, '{"chain": []}', 1],
    [{ type: "chain", chains: [] }, "I give up.", 0],
    [null, "Anything.", null],
  ])("%# %j", (expected, reply, correctness) =>
    expect(scoreReply(expected, reply, finders).correctness).toBe(correctness),
  );

  test("any reply scores from 0 to 1", () => {
    const unit = fc.constantFrom('"files":', '"functions":', '"chain":', ...'[]",\\ ', "a.ts", "B");
    const property = fc.property(
      fc.constantFrom(files, functions, chain),
      fc.string({ unit, maxLength: 30 }),
      (expected, reply) => {
        expect(Math.abs(scoreReply(expected, reply, finders).correctness - 0.5)).toBeLessThanOrEqual(0.5);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
