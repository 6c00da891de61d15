import { expect, test } from "vitest";
import { mergeChecks, runCheck } from "../src/index.js";
import { createLab } from "./lab.js";

const { tool, write, path, controls } = createLab();
const accepting = (...lines) => ({ accept: write("known.txt", lines.join("\n")) });
const ALL = ["cart", "draft", "drop"];
const losing = (edge, more = {}) => {
  const candidate = tool(`no-${edge}`, ALL.toSpliced(ALL.indexOf(edge), 1));
  return runCheck({ baseline: tool("all", ALL), candidate, dir: path("mixed"), gates: ["graph"], ...more });
};

test("an edge's line spells its class, and accepts no other class's method of that name", async () => {
  const { missing } = (await losing("cart")).accept;
  expect((await losing("draft", accepting(...missing))).verdict).toBe("fail");
  expect((await losing("cart", accepting(...missing))).verdict).toBe("pass");
  expect(missing).toEqual(["lost carts.ts:Cart.save -> carts.ts:log"]);
});

test("a line without a class accepts the one edge that it can mean, and none if it can mean two", async () => {
  const known = accepting("lost carts.ts:drop -> carts.ts:log", "lost carts.ts:save -> carts.ts:log");
  expect([(await losing("drop", known)).verdict, (await losing("cart", known)).verdict]).toEqual(["pass", "fail"]);
});

test("the lines that accept one lost answer accept neither another nor a crash on every question", async () => {
  const reply = (items) => `echo '${JSON.stringify({ status: "answered", items })}'`;
  const right = reply([{ file: "app.ts", depth: 1 }]);
  const forgets = (name) => tool(name, ["pay"], { impact: `case $q in *${name}*) ${reply([])};; *) ${right};; esac` });
  const baseline = tool("right", ["pay"], { impact: right });
  const check = (candidate, more) => runCheck({ baseline, candidate, dir: path("repo"), gates: ["answers"], ...more });
  const { missing } = (await check(forgets("audit"))).accept;
  const verdicts = [];
  for (const candidate of [forgets("audit"), forgets("settle"), tool("crash", ["pay"], { impact: "exit 3" })])
    verdicts.push((await check(candidate, accepting(...missing))).verdict);
  expect(verdicts).toEqual(["pass", "fail", "fail"]);
  const swapped = await check(forgets("audit"), { baseline: forgets("settle") });
  expect(swapped.accept.missing, "a gain needs no line").toEqual(missing);
  const blanket = await check(forgets("audit"), accepting("answers impact on repo"));
  expect([blanket.verdict, blanket.accept.unused]).toEqual(["fail", ["answers impact on repo"]]);
  expect(blanket.caveats.map(({ code }) => code)).toContain("blanket_line_ignored");
});

test("only a line whose loss was looked for is reported as unused", async () => {
  const lines = ["lost a.ts:x -> b.ts:y", "control pay", "control close", "drift rename-file"];
  const same = tool("same", ["pay", "close"]);
  const unused = async (more) =>
    (await runCheck({ baseline: same, candidate: same, dir: path("repo"), controls, ...accepting(...lines), ...more }))
      .accept.unused;
  expect(await unused({ gates: ["graph"] })).toEqual([lines[0]]);
  expect(await unused({ gates: ["controls"], only: ["pay"] })).toEqual([lines[1]]);
});

test("a line that one shard used is not unused in the whole", async () => {
  const shard = await losing("cart", accepting("lost carts.ts:Cart.save -> carts.ts:log"));
  const accepts = [shard.accept, { missing: [], unused: shard.accept.used, used: [] }];
  const files = accepts.map((accept, at) => {
    const part = { ...shard, accept, shards: [at + 1], settings: { ...shard.settings, shard_count: 2 } };
    return write(`shard-${at}.json`, JSON.stringify(part));
  });
  expect((await mergeChecks({ files })).accept.unused).toEqual([]);
});
