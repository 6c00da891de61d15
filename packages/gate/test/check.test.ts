import { describe, expect, test } from "vitest";
import { readAccepted } from "../src/check/accept.js";
import { mergeChecks, runCheck } from "../src/index.js";
import { ANSWERED, createLab } from "./lab.js";

const { tool, write, asked, dir, controls } = createLab();
const outcomes = ({ checks }) => Object.fromEntries(checks.map(({ name, outcome }) => [name, outcome]));
const swap = {
  baseline: tool("old", ["pay"]),
  candidate: tool("new", ["close", "decoy"]),
  dir,
  controls,
  gates: ["graph", "controls"],
};
const LOSSES = [
  "lost app.ts:pay -> ledger.ts:settle",
  "false app.ts:pay -> decoy.ts:settle",
  "control pay: require app.ts:2 -> ledger.ts:1 (fail)",
];

test("losses fail whatever was gained, until each is in the file of known losses", async () => {
  const result = await runCheck({ ...swap, accept: write("some.txt", `${LOSSES[0]}\ncontrol gone\n`) });
  expect([result.verdict, outcomes(result)]).toEqual(["fail", { "graph: repo": "fail", controls: "fail" }]);
  expect(result.controls).toMatchObject([
    { id: "close", change: "fixed" },
    { id: "pay", change: "broken" },
  ]);
  expect(result.accept).toMatchObject({ missing: LOSSES.slice(1), unused: ["control gone"] });
  expect((await runCheck({ ...swap, accept: write("all.txt", LOSSES.join("\n")) })).verdict).toBe("pass");
});

test("the file of known losses reads the same however it is saved, and a bad line is named", async () => {
  const typed = Buffer.from("\uFEFF# Why\r\n\r\n  Lost  src\\a.ts:pay\t-> b.ts \r\n", "utf16le");
  expect([...(await readAccepted(write("typed.txt", typed)))]).toEqual(["lost src/a.ts:pay -> b.ts"]);
  await expect(readAccepted(write("bad.txt", "control a\nlots a -> b"))).rejects.toThrow(
    "bad.txt:2: this is not a known loss",
  );
});

test("shards share the work, and merge into the verdict of the whole", async () => {
  const files = [];
  for (const shard of ["1/2", "2/2"]) {
    const result = await runCheck({ ...swap, shard, accept: write("one.txt", "control pay\ncontrol gone") });
    expect(result.checks).toHaveLength(1);
    files.push(write(`shard-${files.length}.json`, JSON.stringify(result)));
  }
  const merged = await mergeChecks({ files });
  expect([merged.verdict, outcomes(merged)]).toEqual(["fail", { "graph: repo": "fail", controls: "pass" }]);
  expect(merged.accept).toMatchObject({ missing: LOSSES.slice(0, 2), unused: ["control gone"] });
  await expect(mergeChecks({ files: files.slice(1) })).rejects.toThrow("Missing: shard 1/2");
});

test("each build indexes once for the graph and the answers, and answers that are lost fail", async () => {
  const impact = (items) => ({ impact: `echo '${JSON.stringify({ status: "answered", items })}'` });
  const baseline = tool("knows", ["pay"], impact([{ file: "app.ts", depth: 1 }]));
  const result = await runCheck({
    baseline,
    candidate: tool("forgot", ["pay"], impact([])),
    dir,
    gates: ["graph", "answers"],
  });
  expect(outcomes(result)).toMatchObject({ "graph: repo": "pass", "answers: impact on repo": "fail" });
  expect(result.accept.missing).toContainEqual(
    expect.stringMatching(/^answers impact on repo: settle .*: 1 of 1 .* -> 0 of 1/),
  );
  expect([asked("knows", "index"), asked("forgot", "index")]).toEqual([1, 1]);
});

test("a gate that the tool cannot support is unmeasured, and fails when it is named or only the candidate lacks it", async () => {
  const blind = tool("blind", null, { index: `echo '{"status":"unsupported"}'` });
  const same = { baseline: blind, candidate: blind, dir, controls, runs: 2 };
  const unnamed = await runCheck(same);
  expect(unnamed.checks.map(({ gate, outcome }) => `${gate} ${outcome}`)).toEqual(
    ["time", "graph", "answers", "controls", "drift"].map((gate) => `${gate} unmeasured`),
  );
  expect(unnamed.verdict).toBe("unjudged");
  expect((await runCheck({ ...same, gates: ["graph"] })).checks).toMatchObject([
    { outcome: "fail", because: expect.stringContaining("by name") },
  ]);
  const lost = await runCheck({ ...same, baseline: swap.baseline, gates: ["graph"] });
  expect(lost.checks).toMatchObject([{ outcome: "fail", because: expect.stringContaining("the candidate has none") }]);
});

test("a candidate that crashes is unjudged", async () => {
  const crashed = await runCheck({ ...swap, candidate: tool("crash", ["pay"], { index: "echo broke >&2; exit 3" }) });
  expect(crashed).toMatchObject({
    verdict: "unjudged",
    checks: [{ error: true, because: expect.stringContaining("broke") }, { error: true }],
  });
});

test("--expect-graph same fails a graph that only got better, and needs the graph gate", async () => {
  const better = { ...swap, candidate: tool("better", ["pay", "close"]), expectGraph: "same" };
  expect(outcomes(await runCheck({ ...better, gates: ["graph"] }))).toEqual({
    "graph: repo": "pass",
    "graph: repo unchanged": "fail",
  });
  await expect(runCheck({ ...better, gates: ["drift"] })).rejects.toThrow("Add graph to --gates");
});

test("drift fails only where the baseline does not drift too", async () => {
  const edge = '{"from":{"file":"a"},"to":{"file":"%s"},"kind":"imports"}';
  const index = `printf '${edge}' "$(cat web/* | cksum)" > "$HOME/e.jsonl"; ${ANSWERED}`;
  const jobs = { index, edges: `printf '{"status":"answered","file":"%s"}' "$HOME/e.jsonl"` };
  // It misses the edits that leave web/cart.ts as it was, and the candidate also the one that renames a file.
  const sync = (skips) => ({ ...jobs, sync: `if ${skips}; then ${ANSWERED}; else ${index}; fi` });
  const missesCallees = "! grep -q -e unitTotal -e tariff web/cart.ts";
  const result = await runCheck({
    baseline: tool("lazy", null, sync(missesCallees)),
    candidate: tool("lazier", null, sync("! grep -q unitTotal web/cart.ts")),
    gates: ["drift"],
  });
  expect([result.verdict, result.accept.missing]).toEqual([
    "fail",
    [expect.stringMatching(/^drift rename-file: \d+ rows missing, \d+ extra$/)],
  ]);
});

describe("a time that is over budget", () => {
  const config = write("limits.json", '{"budget": {"init": null, "sync": null}}');
  const hog = `x=$(head -c 8000000 /dev/zero | tr "\\0" x); ${ANSWERED}`;
  const timed = (candidate) =>
    runCheck({
      baseline: swap.baseline,
      candidate,
      dir,
      gates: ["time"],
      threads: [1],
      runs: 2,
      skip: ["sync"],
      config,
    });

  test("fails when a second experiment agrees", async () => {
    const result = await timed(tool("hog", ["pay"], { index: hog }));
    expect(result).toMatchObject({ verdict: "fail", timings: [{ repeat: { settings: { runs: 10 } } }] });
  });

  test("does not fail when it was chance", async () => {
    // Only builtins count the runs, since one more process would itself be over budget.
    const index = `n=0; while read -r _; do n=$((n+1)); done < "$0.log"; if [ $n -le 6 ]; then ${hog}; else ${ANSWERED}; fi`;
    const result = await timed(tool("once", ["pay"], { index }));
    expect(result).toMatchObject({
      verdict: "pass",
      timings: [{ first: { corpora: [{ cells: [{ budget: { peak_rss_ok: false } }] }] } }],
    });
  });
});
