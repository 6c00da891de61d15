import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { createLab } from "../../../packages/timing/test/fake-tool.js";
import { benchIn } from "../../../test/commands.js";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const ARMS = ["--baseline", "./old", "--candidate", "./new", "--dir", "corpus", "--runs", "2"];

function labWith(candidateJobs = {}) {
  const lab = createLab();
  lab.options(candidateJobs);
  const bench = (...args) => benchIn(lab.root, ...args);
  return { ...lab, bench, json: (name) => JSON.parse(readFileSync(lab.path(name), "utf8")) };
}

test.each([
  ["exits non-zero", "graph plain; echo broke >&2; exit 3", /init exited with status 3.*broke/s],
  ["is killed by a signal", "graph plain; kill -KILL $$", /init was killed by SIGKILL/],
  ["runs too long", "sleep 600", /init timed out .* --timeout/, ["--baseline", "./new", "--timeout", "0.1"]],
  ["leaves no database", "true", /left no index at \.codegraph\/codegraph\.db/],
  ["leaves a damaged database", "graph damaged", /quick_check/],
  ["leaves a graph that cannot be canonicalised", "graph absolute", /outside\.ts/],
  ["gives another graph than the warm-up", "[ $n = 1 ] && graph grown || graph plain", /Run 2 .* not deterministic/],
  [
    "gives another graph at another thread count",
    "[ $n -gt 2 ] && graph grown || graph plain",
    /2 threads: .* not deterministic/,
  ],
])("a run that %s ends in exit 2 and no report", async (_, init, message, baseline = ["--baseline", "./old"]) => {
  const { bench, path } = labWith({ init });
  const outputs = ["--out", "r.json", "--report-md", "r.md"];
  const { status, stdout, stderr } = await bench("ab", ...baseline, ...ARMS.slice(2), "--threads", "1,2", ...outputs);
  expect(stderr).toMatch(message);
  expect([status, stdout, existsSync(path("r.json")), existsSync(path("r.md"))]).toEqual([2, "", false, false]);
});

test("without --out the contract's JSON goes to stdout, and only a gate turns a verdict into exit 1", async () => {
  const { bench, path, json } = labWith({ init: "graph grown" });
  const plain = await bench("--ab", ...ARMS, "--threads", "1");
  expect(plain.status).toBe(0);
  expect(plain.stderr).toContain("[0/4] corpus at 1 thread: baseline, run 1 of 2\n");
  const [number, flag] = [expect.any(Number), expect.any(Boolean)];
  const arm = { wall_ms: { median: number, mad: 0, samples: 1 }, rows_per_second: number };
  const ratio = { wall_ms: number, canonical_rows: 1.25, rows_per_second: number };
  expect(JSON.parse(plain.stdout)).toMatchObject({
    kind: "codegraph-ab",
    schema_version: 1,
    corpora: [{ cells: [{ threads: 1, baseline: arm, candidate: arm, ratio, budget: { init_wall_ok: flag } }] }],
  });
  const outputs = ["--report-md", "r.md", "--report-html", "r.html", "--benchmark-json", "b.json"];
  const gated = await bench("ab", ...ARMS, "--expect-graph", "same", ...outputs);
  expect([gated.status, gated.stderr]).toEqual([
    1,
    expect.stringContaining("The gate fails: the graph changed on corpus."),
  ]);
  expect(readFileSync(path("r.md"), "utf8")).toMatch(/## Graph diff on corpus.*extra/s);
  expect(json("b.json")[0]).toMatchObject({ unit: "ms", value: number });
});

test("--gate exits 1 on a term that is over, and --until-decided stops once that is clear", async () => {
  const { bench, write, json } = labWith({ init: 'graph plain; x=$(head -c 8000000 /dev/zero | tr "\\0" x)' });
  write("limits.json", '{"budget": {"init": null}}');
  const { status, stderr } = await bench(
    "ab",
    ...ARMS,
    "--until-decided",
    "--config",
    "limits.json",
    "--gate",
    "--out",
    "r.json",
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("memory is over budget")]);
  expect(json("r.json").corpora[0].cells[0].candidate.runs).toHaveLength(10);
});

test("shards run apart merge into the cells and hashes of an unsharded run, which verify then holds to", async () => {
  const { bench, json, write } = labWith();
  const run = async (...args) => expect((await bench("run", ...ARMS, "--threads", "2,1", ...args)).status).toBe(0);
  await run("--out", "whole.json");
  await run("--shard", "1/2", "--out", "1.json");
  await run("--shard", "2/2", "--out", "2.json");
  expect((await bench("merge", "2.json", "1.json", "--out", "merged.json")).status).toBe(0);
  const outline = ({ corpora }) =>
    corpora.map(({ graph, workload, cells }) => [graph, workload, cells.map(({ threads }) => threads)]);
  expect(outline(json("merged.json"))).toEqual(outline(json("whole.json")));
  const altered = json("merged.json");
  altered.corpora[0].cells[1].baseline.runs[1].steps.sync.wall_ms += 1;
  write("altered.json", JSON.stringify(altered));
  const recomputed = async (file) => {
    const { status, stdout } = await bench("verify", file, "--json");
    return [status, JSON.parse(stdout).checks.find(({ id }) => id === "recomputed").status];
  };
  // A plain folder has no pin, so neither is publishable.
  expect([await recomputed("merged.json"), await recomputed("altered.json")]).toEqual([
    [1, "pass"],
    [1, "fail"],
  ]);
});

test("Ctrl-C ends the tool and leaves no scratch folder or report", async () => {
  const lab = labWith();
  lab.tool("old", { init: `echo $$ > ${lab.path("pid")}; exec sleep 600` });
  mkdirSync(lab.path("tmp"));
  const env = { ...process.env, TMPDIR: lab.path("tmp") };
  const child = spawn(process.execPath, [BIN, "ab", ...ARMS, "--out", "r.json"], {
    cwd: lab.root,
    env,
    stdio: "ignore",
  });
  const toolPid = () => (existsSync(lab.path("pid")) ? Number(readFileSync(lab.path("pid"), "utf8")) : 0);
  await expect.poll(toolPid, { timeout: 60_000 }).toBeGreaterThan(0);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([2, null]);
  expect(() => process.kill(toolPid(), 0)).toThrow("ESRCH");
  expect([readdirSync(lab.path("tmp")), existsSync(lab.path("r.json"))]).toEqual([[], false]);
});
