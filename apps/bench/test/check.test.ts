import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createLab } from "../../../packages/gate/test/lab.js";
import { benchIn } from "../../../test/commands.js";

const { root, tool, list, path, write } = createLab();
const builds = {
  good: tool("good", ["pay"]),
  bad: tool("bad", ["decoy"]),
  dark: tool("dark", ["pay", "ruby"]),
  broken: tool("broken", null, { index: "exit 3" }),
};
const check = (candidate, ...more) =>
  benchIn(
    root,
    "check",
    "--baseline",
    builds.good,
    "--candidate",
    builds[candidate],
    "--dir",
    "repo",
    "--gates",
    "graph",
    ...more,
  );

test.each([
  ["good", 0, 0],
  ["bad", 1, 1],
  ["dark", 2, 125],
  ["broken", 2, 125],
])("a %s candidate exits %i, and %i for git bisect", async (candidate, plain, bisecting) => {
  expect([(await check(candidate)).status, (await check(candidate, "--bisect-run")).status]).toEqual([
    plain,
    bisecting,
  ]);
});

test("a failure prints the lines to accept, and writes a comment with the lost call", async () => {
  const { stdout } = await check("bad", "--comment", "comment.md");
  expect(stdout).toContain("lost app.ts:pay -> ledger.ts:settle");
  const [open] = readFileSync(path("comment.md"), "utf8").split("<details>");
  expect(open).toMatch(
    /^<!-- plumbline check -->\n### The candidate fails on graph.*- app.ts:3 pay calls settle \(ledger.ts:1\)/s,
  );
});

test("--write-accept adds the lines to a file that keeps its comments, and the check then passes", async () => {
  const known = write("known.txt", "# Why\r\ncontrol other");
  for (const status of [1, 0])
    expect((await check("bad", "--accept", known, "--write-accept", known)).status).toBe(status);
  expect(readFileSync(known, "utf8")).toBe(
    "# Why\ncontrol other\nlost app.ts:pay -> ledger.ts:settle\nfalse app.ts:pay -> decoy.ts:settle\n",
  );
  expect(await check("bad", "--write-accept", "repo/app.ts")).toMatchObject({ status: 2, stdout: "" });
});

test("the terminal opens with precision and recall, fits a screen, and has a shrink command that works", async () => {
  const calls = Array.from({ length: 100 }, (_, at) => `export function f${at}() { log(); }\n`);
  write("wide/a.ts", `export function log() {}\n${calls.join("")}`);
  write("wide/b.ts", "export function log() {}\n");
  const edge = (at, file) => ({
    from: { file: "a.ts", name: `f${at}`, line: at + 2 },
    to: { file, name: "log", line: 1 },
    kind: "calls",
  });
  const build = (name, edges) => {
    const file = write(`${name}.jsonl`, edges.map((each) => JSON.stringify(each)).join("\n"));
    return tool(name, null, { edges: `echo '{"status":"answered","file":"${file}"}'` });
  };
  const all = calls.map((_, at) => edge(at, "a.ts"));
  const [baseline, candidate] = [build("all", all), build("few", [edge(0, "b.ts"), ...all.slice(1, 4)])];
  const args = ["--baseline", baseline, "--candidate", candidate, "--dir", "wide", "--gates", "graph"];
  const { stdout } = await benchIn(root, "check", ...args, "--report-md", "wide.md");
  const lines = stdout.split("\n").map((line) => line.trim().split(/ {2,}/));
  expect(lines.slice(5, 7)).toEqual([
    ["precision of calls", "100.0% of 100", "75.0% of 4", "−25.0 points"],
    ["recall of calls", "100.0% of 100", "3.0% of 100", "−97.0 points"],
  ]);
  expect(lines.length).toBeLessThan(50);
  expect(readFileSync(path("wide.md"), "utf8").match(/^lost a\.ts:f/gm)).toHaveLength(97);
  const [, command] = /\$ three-graphs (shrink .*) --out-dir/.exec(stdout);
  const bin = fileURLToPath(new URL("../../three-graphs/dist/bin.js", import.meta.url));
  const rest = ["--out-dir", "fault", "--time-limit", "0.001"];
  const shrunk = spawnSync(process.execPath, [bin, ...command.split(" "), ...rest], { cwd: root, encoding: "utf8" });
  expect(shrunk.stdout).toContain("stores a call from f0 (a.ts:2) to log (b.ts:1)");
});

test("graph-diff --repo judges, and still exits 1 on a better graph", async () => {
  const { status, stdout } = await benchIn(
    root,
    "graph-diff",
    list("pay"),
    list("pay", "close"),
    "--repo",
    "repo",
    "--json",
  );
  expect([status, JSON.parse(stdout).judged.verdict]).toEqual([1, "better"]);
});
