import { delimiter } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { runCheck } from "../src/index.js";
import { ANSWERED, createLab } from "./lab.js";

const { tool, write, path, controls } = createLab();
const dir = path("mixed");
const build = (edges) => tool(edges.join("-"), edges);
const check = (before, after, more = {}) =>
  runCheck({ baseline: build(before), candidate: build(after), dir, gates: ["graph"], ...more });
/** A budget that noise cannot break. */
const config = write("loose.json", '{"budget": {"init": null, "sync": null, "explore": null, "memory": 4}}');
afterEach(() => vi.unstubAllEnvs());

test.each([
  ["alone", ["pay"], {}],
  ["beside a gain", ["pay", "close"], {}],
  ["beside a gain, with --strict", ["pay", "close"], { strict: true }],
  ["without --gates", ["pay"], { gates: undefined, controls, runs: 2, threads: [1], skip: ["sync", "explore"] }],
])("a Go call that is lost %s is unjudged without Go, which the check says to install", async (_, after, more) => {
  write("bin/go", "#!/bin/sh\nexit 127\n");
  vi.stubEnv("PATH", path("bin") + delimiter + process.env.PATH);
  vi.stubEnv("PLUMBLINE_RESOLVERS", "typescript,go");
  const { verdict, checks, accept } = await check(["pay", "go"], after, { config, ...more });
  expect([verdict, accept.missing]).toEqual(["unjudged", []]);
  expect(checks.filter(({ error }) => error)).toMatchObject([{ because: expect.stringMatching(/install.* go/) }]);
});

test("an edge in a language that has no compiler is unjudged until it is accepted", async () => {
  const { verdict, accept } = await check(["pay", "ruby"], ["pay", "close"]);
  expect([verdict, accept.missing]).toEqual(["unjudged", ["unjudged lost notes.rb:first -> notes.rb:second"]]);
  const known = write("ruby.txt", accept.missing[0]);
  expect((await check(["pay", "ruby"], ["pay", "close"], { accept: known })).verdict).toBe("pass");
});

test("a gain does not hide from --strict an edge that is neither true nor false", async () => {
  const verdict = async (strict) => (await check(["pay", "callback"], ["pay", "close"], { strict })).verdict;
  expect([await verdict(false), await verdict(true)]).toEqual(["pass", "fail"]);
});

test("a false guess fails whatever was gained, and its line does not accept the same edge as a fact", async () => {
  const { verdict, accept } = await check(["pay"], ["pay", "close", "falseGuess"]);
  expect([verdict, accept.missing]).toEqual(["fail", ["false guess app.ts:pay -> decoy.ts:settle"]]);
  const known = { accept: write("guess.txt", accept.missing[0]) };
  expect((await check(["pay"], ["pay", "falseGuess"], known)).verdict).toBe("pass");
  expect((await check(["pay"], ["pay", "decoy"], known)).verdict).toBe("fail");
});

test("a time that could not be measured does not pass", async () => {
  const empty = tool("empty", []);
  const timed = { gates: ["time"], runs: 2, threads: [1], skip: ["sync", "explore"], config };
  const { verdict, checks } = await runCheck({ baseline: empty, candidate: empty, dir, ...timed });
  expect([verdict, checks[0].because]).toEqual(["unjudged", expect.stringContaining("neither build finds a symbol")]);
});

test("a candidate that has lost its sync fails the drift gate", async () => {
  const edge = '{"from":{"file":"a"},"to":{"file":"%s"},"kind":"imports"}';
  const index = `printf '${edge}' "$(cat web/* | cksum)" > "$HOME/e.jsonl"; ${ANSWERED}`;
  const jobs = { index, edges: `printf '{"status":"answered","file":"%s"}' "$HOME/e.jsonl"` };
  const [baseline, candidate] = [tool("had", null, { ...jobs, sync: index }), tool("lacks", null, jobs)];
  const { checks } = await runCheck({ baseline, candidate, gates: ["drift"] });
  expect(checks).toMatchObject([{ outcome: "fail", because: expect.stringContaining("the candidate has none") }]);
});

test("a suite besides impact and trace is asked, and has not passed if both builds crash on it", async () => {
  write(
    "repo/rates.ts",
    "/** Converts an amount of money between two currencies at the daily rate. */\nexport function exchange() {}\n",
  );
  const impact = `echo '{"status":"answered","items":[{"file":"app.ts","depth":1}]}'`;
  const crashing = tool("crashing", ["pay"], { impact, retrieve: "exit 3" });
  const options = { baseline: crashing, candidate: crashing, dir: path("repo"), gates: ["answers"] };
  const { verdict, accept } = await runCheck(options);
  expect([verdict, accept.missing]).toEqual([
    "unjudged",
    [expect.stringMatching(/^answers retrieval on repo: no score/)],
  ]);
  expect((await runCheck({ ...options, accept: write("crash.txt", accept.missing[0]) })).verdict).toBe("pass");
});
