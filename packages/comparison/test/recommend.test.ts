import { renderTerminal } from "@plumbline/report";
import { compareRates } from "@plumbline/retrieval-scoring";
import { createRandom } from "@plumbline/stats";
import { describe, expect, it } from "vitest";
import { controlsDeltaOf, deltaOf, rescoreComparison } from "../src/index.js";
import { contestOf } from "../src/recommend/contest.js";
import { choose } from "../src/recommend/overall-pick.js";
import { describePick } from "../src/recommend/sentences.js";
import { finder, NO_INDEX, simulate, simulatedTruth } from "./simulated.js";

const truth = simulatedTruth(40);
const sentences = ({ conclusion }) => conclusion.text.split(/(?<=\.) (?=[A-Z])/);

describe("the recommendation", () => {
  it("names a tool that is ahead, with the jobs that it wins", async () => {
    const result = await simulate(truth, { ripgrep: [finder(1, { wrong: 4 }), NO_INDEX], graph: [finder(1)] });
    expect(result.recommendation).toMatchObject({
      pick: "graph",
      runner_up: "ripgrep",
      basis: "ahead",
      decided_by: "impact",
      open: null,
    });
    expect(result.recommendation.jobs).toEqual([
      { job: "impact", pick: "graph", runner_up: "ripgrep", basis: "ahead" },
    ]);
    expect(sentences(result)).toEqual(["Add graph.", "It beats ripgrep on 1 of 1 job: impact."]);
  });

  it("says that ripgrep is enough when it ties, since it is there already", async () => {
    const result = await simulate(truth, { graph: [finder(1)], ripgrep: [finder(1), NO_INDEX] });
    expect(result.recommendation).toMatchObject({ pick: "ripgrep", basis: "cost" });
    expect(sentences(result)).toEqual(["ripgrep is enough: no tool beats it on impact."]);
  });

  it("also picks among the graphs when a baseline is enough", async () => {
    const { recommendation, conclusion } = await simulate(truth, {
      a: [finder(0.3)],
      b: [finder(1)],
      ripgrep: [finder(1), NO_INDEX],
    });
    expect([recommendation.pick, recommendation.graph_pick]).toEqual(["ripgrep", "b"]);
    expect(conclusion.text).toMatch(/If you need a graph, use b\.$/);
  });

  it("does not give a tie to a cheap tool that trails far on few cases", async () => {
    const { recommendation } = await simulate(simulatedTruth(3), {
      ripgrep: [finder(0), NO_INDEX],
      graph: [finder(1)],
    });
    expect(recommendation).toMatchObject({ pick: "graph", basis: "provisional" });
  });

  it("names no pick among tools that all score zero", async () => {
    expect((await simulate(truth, { a: [finder(0)], b: [finder(0)] })).recommendation).toMatchObject({
      pick: null,
      basis: "none",
    });
  });

  it("prints the command that would settle an open difference, or says that the repository has no more cases", async () => {
    const tools = () => ({ a: [finder(1)], b: [finder((at) => Number(at % 20 !== 1))] });
    const result = await simulate(truth, tools());
    expect(renderTerminal(result)).toContain(
      "three-graphs run --repo acme --tools a,b --suites impact --no-baseline --impact-cases 160 --seed 2",
    );
    expect(JSON.stringify(rescoreComparison(result, { aggregatesOnly: true }))).not.toContain("acme");
    const own = await simulate({ ...truth, case_files: { cases: null, blast: "acme.jsonl" } }, tools());
    expect(own.recommendation.open.command.slice(-2)).toEqual(["--blast", "acme.jsonl"]);
    expect(JSON.stringify(rescoreComparison(own, { aggregatesOnly: true }))).not.toContain("acme");
    const spent = await simulate(truth, tools(), { case_limits: { impact: 120 } });
    expect(spent.recommendation.open.advice).toMatch(/no more cases.*pool/);
  });

  it("gives each job its own pick, and adds the tool that beats ripgrep on most", () => {
    const scores = {
      impact: { a: 0.7, b: 0.6, ripgrep: 0.9 },
      callers: { a: 0.87, b: 0.8, ripgrep: 0.85 },
      reach: { a: 0.7, b: 0.9, ripgrep: 0.5 },
      retrieval: { a: 0.8, b: 0.3, ripgrep: 0.4 },
      trace: { a: 0.2, b: 0.6 },
      unused: { b: 0.1 },
    };
    const score = (job, tool) => scores[job]?.[tool] ?? null;
    const gap = (job, a, b) => (score(job, a) === null || score(job, b) === null ? 0 : score(job, a) - score(job, b));
    const contest = {
      ...{ tools: ["b", "a", "ripgrep"], baseline: "ripgrep", jobs: Object.keys(scores), score, gap },
      isAhead: (...pair) => gap(...pair) > 0.15,
      tokens: (_job, tool) => (tool === "ripgrep" ? 400 : 100),
      milliseconds: () => 1,
    };
    const choice = choose(contest);
    expect(choice.jobs.map(({ pick, basis }) => `${pick} ${basis}`)).toEqual([
      "ripgrep ahead",
      "a cost",
      "b ahead",
      "a ahead",
      "b ahead",
      "b alone",
    ]);
    expect(describePick(choice, contest, String).join(" ")).toBe(
      "Add a. It beats ripgrep on 2 of 4 jobs: reach and retrieval. It ties with ripgrep on callers, for half the tokens or less. " +
        "Keep ripgrep for impact. Where ripgrep has no answer, use b for trace.",
    );
  });

  describe("a tie", () => {
    const reply = (more) => (question) => ({
      ...finder(1)(question),
      ...(typeof more === "function" ? more(question) : more),
    });
    const indexed = (wall_ms) => ({
      index: { status: "indexed", message: null, wall_ms, peak_rss_kb: 1, size_bytes: 1 },
    });
    const pick = async (tools) => (await simulate(truth, tools)).recommendation.pick;

    it("goes to fewer tokens, however slow the tool", async () => {
      expect(await pick({ wordy: [reply({ bytes: 800 })], terse: [reply({ bytes: 400, wall_ms: 9000 })] })).toBe(
        "terse",
      );
    });

    it("is not turned by timing noise", async () => {
      for (const [one, other] of [
        [100, 190],
        [190, 100],
      ])
        expect(await pick({ a: [reply({ wall_ms: one })], b: [reply({ wall_ms: other })] })).toBe("a");
    });

    it("charges an index that is built on the first question", async () => {
      const lazy = reply(({ symbol }) => ({ wall_ms: symbol === "s0" ? 25_000 : 1 }));
      expect(await pick({ lazy: [lazy, indexed(1)], eager: [reply({ wall_ms: 1 }), indexed(6000)] })).toBe("eager");
    });

    it("goes to the truer graph, and never to one that failed", () => {
      const graphs = { crash: null, half: 0.5, best: 1 };
      const score = (measure, tool) => (measure === "impact" ? 1 : graphs[tool]);
      const contest = {
        tools: Object.keys(graphs),
        jobs: ["impact"],
        score,
        gap: () => 0,
        isAhead: () => false,
        tokens: () => 9,
      };
      expect(choose({ ...contest, milliseconds: (tool) => (tool === "best" ? 60_000 : 1) }).pick).toBe("best");
    });
  });

  it("calls no tool ahead of a floor that a whole answer could have matched", async () => {
    const rival = (truncated) => (question) => ({ ...finder(0.5, { seed: question.symbol })(question), truncated });
    const basisAgainst = async (truncated) =>
      (await simulate(truth, { whole: [finder(1)], rival: [rival(truncated)] })).recommendation.jobs[0].basis;
    expect([await basisAgainst(false), await basisAgainst(true)]).toEqual(["ahead", "provisional"]);
  });

  it("says first that it cannot tell, where no compiler read the code", async () => {
    const byName = { ...truth, cases: truth.cases.map((each) => ({ ...each, basis: "name" })) };
    const { conclusion } = await simulate(byName, { graph: [finder(0.5)], ripgrep: [finder(1), NO_INDEX] });
    expect(conclusion).toEqual({ tone: "unclear", text: expect.stringMatching(/^This run cannot tell whether/) });
  });

  it("names one of two equal tools as ahead on some job in at most 5% of seeded runs", () => {
    const random = createRandom("equal tools");
    const jobs = ["impact", "callers", "reach", "tests", "trace", "retrieval", "unused"].map((name) => ({
      name,
      deciding: "f1",
    }));
    const ahead = Array.from({ length: 400 }, (_, seed) => {
      // The files differ in size, and a tool's claims in one file are right or wrong together.
      const weights = Array.from({ length: 11 }, () => Math.ceil(Math.exp(3 + random.normal())));
      const series = ["a", "b"].flatMap((tool) =>
        jobs.map(({ name }) => ({
          measure: name,
          tool,
          scores: weights.map(random.next),
          ...(name === "unused" && { weights }),
        })),
      );
      const comparison = compareRates(series, { seed });
      const summary = (spec) =>
        Object.fromEntries(
          comparison.rates.flatMap((f1) => (f1.tool === spec ? [[f1.measure, { rates: { f1 } }]] : [])),
        );
      const tools = Object.fromEntries(["a", "b"].map((spec) => [spec, { index: {}, summary: summary(spec) }]));
      return choose(contestOf({ tools, jobs, comparison })).jobs.some(({ basis }) => basis === "ahead");
    }).filter(Boolean).length;
    expect([ahead > 0, ahead <= 20]).toEqual([true, true]);
  });
});

it("says which kinds of symbol explain a gap", async () => {
  const blind = () => [finder((at) => Number(at % 5 !== 0))];
  const { findings } = await simulate(truth, { a: blind(), b: blind(), text: [finder((at) => (at % 2 ? 1 : 0.5))] });
  expect(findings).toEqual(["a and b score zero on constants, which are 8 of 40 impact cases."]);
});

it("measures answers by what an agent would read, and latency by the questions that ran alone", async () => {
  const reply = (question) => {
    const alone = question.symbol === "s0";
    return {
      ...finder(1)(question),
      bytes: 8000,
      ...(alone ? { read_bytes: 400, wall_ms: 5 } : { concurrent: true, wall_ms: 50 }),
    };
  };
  expect((await simulate(truth, { a: [reply] })).tools.a.summary.impact).toMatchObject({
    answer_bytes: { median: 400 },
    tokens_per_right: 100,
    latency_ms: { p95: 5 },
  });
});

describe("delta", async () => {
  const [exact, padded] = await Promise.all([0, 28].map((wrong) => simulate(truth, { tool: [finder(1, { wrong })] })));

  it("fails on a fall in precision only with the flag, and never calls it unchanged", () => {
    const [plain, strict] = [false, true].map((precision) => deltaOf(exact, padded, { precision }));
    expect([plain.against, strict.against, deltaOf(padded, exact, { precision: true }).against]).toEqual([
      false,
      true,
      false,
    ]);
    for (const { conclusion } of [plain, strict])
      expect(conclusion.text).toMatch(/precision of tool fell from 100% to 13%/);
  });

  it("gives every change as new minus old", () => {
    const changes = (delta) =>
      renderTerminal(delta)
        .match(/ [-+]\d+\.\d /g)
        .map(Number);
    expect([changes(deltaOf(exact, padded)), changes(deltaOf(padded, exact))]).toEqual([
      [-87.5, -77.8],
      [87.5, 77.8],
    ]);
  });

  it("takes results of controls, and fails on one that broke", () => {
    const controls = (verdict: string) => ({
      when: "",
      tools: { tool: { name: "tool", version: "1", via: "cli", verified: true } },
      controls: [
        {
          id: "homonym",
          about: "",
          sha256: "",
          tools: { tool: { graph: verdict, edges: [{ verdict }], callers: [] } },
        },
      ],
    });
    const [broke, fixed] = [
      controlsDeltaOf(controls("pass"), controls("fail")),
      controlsDeltaOf(controls("fail"), controls("pass")),
    ];
    expect([broke.against, fixed.against, broke.conclusion.text]).toEqual([
      true,
      false,
      "Of 1 control, tool broke homonym.",
    ]);
    expect(renderTerminal(fixed)).toMatch(/homonym +fixed/);
  });
});
