import { existsSync, mkdirSync, readdirSync, readFileSync, statfsSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { expect, test } from "vitest";
import { gateFailures, runAb } from "../src/index.js";
import { codesOf, createLab } from "./fake-tool.js";

test("the arms alternate in each thread cell, and the warm-up is checked but not counted", async () => {
  const lab = createLab();
  const progress = [];
  const result = await runAb(lab.options({}, { runs: 3, threads: [2, 1], onProgress: (step) => progress.push(step) }));
  const order = ["old", "new", "new", "old", "old", "new"];
  expect(lab.log()).toEqual([2, 1].flatMap((threads) => order.map((name) => `${name} init ${threads}`)));
  expect(progress.at(-1)).toMatchObject({ done: 11, total: 12 });
  const [{ graph, cells }] = result.corpora;
  expect(graph).toMatchObject({ identical: true, differing_surfaces: [], candidate: { rows: { total: 4 } } });
  const { runs, wall_ms, rows_per_second } = cells[1].candidate;
  expect(runs.map(({ warmup, canonical_hash }) => [warmup, canonical_hash])).toEqual(
    [true, false, false].map((warmup) => [warmup, graph.candidate.hash]),
  );
  expect(wall_ms).toMatchObject({ samples: 2, values: [runs[1].wall_ms, runs[2].wall_ms] });
  expect(wall_ms.median).toBeCloseTo((runs[1].wall_ms + runs[2].wall_ms) / 2);
  expect(rows_per_second).toBeCloseTo(4000 / wall_ms.median);
  expect(result.candidate).toMatchObject({ version: "new 1.0.0", release: null });
  expect(codesOf(result)).toContain("too_few_runs");
});

test("each run gets a fresh copy of one snapshot, without index, history or links, and its arm's own HOME", async () => {
  const lab = createLab();
  for (const folder of [".git", ".codegraph"]) mkdirSync(lab.path(`corpus/${folder}`));
  lab.write("corpus/.codegraph/stale", "");
  symlinkSync("../seen", lab.path("corpus/link.ts"));
  const init = `echo $(ls -A) $(ls "$HOME") >> ${lab.path("seen")}; pwd > ${lab.path("cwd")}; touch litter "$HOME/cache" ${lab.path("corpus/late.ts")}; graph plain`;
  const result = await runAb({ ...lab.options({ init }), baseline: lab.tool("old", { init }) });
  expect(readFileSync(lab.path("seen"), "utf8")).toBe("a.ts\na.ts\na.ts cache\na.ts cache\n");
  expect(existsSync(readFileSync(lab.path("cwd"), "utf8").trim())).toBe(false);
  expect(readdirSync(lab.path("corpus"))).not.toContain("litter");
  expect(result.corpora[0]).toMatchObject({ copied_files: 1, skipped_symlinks: 1 });
});

test("a changed graph is reported, and fails the gate only against expectation", async () => {
  const lab = createLab();
  const tolerated = await runAb(lab.options({ init: "graph grown" }));
  expect(tolerated.corpora[0].graph).toMatchObject({ identical: false, differing_surfaces: ["nodes"] });
  expect(tolerated.corpora[0].cells[0].budget.terms.init.limit).toBeCloseTo(5 / 4 / 0.9);
  expect(gateFailures(tolerated)).toEqual([]);
  const refused = await runAb(lab.options({ init: "graph grown" }, { expectGraph: "same" }));
  expect(gateFailures(refused)).toEqual(["the graph changed on corpus"]);
  expect(refused.corpora[0].graph.diff.groups).toMatchObject([
    { surface: "nodes", added: 1, rows: [{ from: { name: "extra" } }] },
  ]);
});

test("a build that changes during the runs is refused", async () => {
  const lab = createLab();
  await expect(runAb(lab.options({ init: 'echo "# rebuilt" >> "$0"; graph plain' }))).rejects.toThrow(
    /candidate, .* changed during/,
  );
});

test("a tool without a readable graph is timed, and nothing is claimed about its graph", async () => {
  const lab = createLab();
  const exec = (status) => `exec:${lab.write(status, `#!/bin/sh\necho '{"status":"${status}"}'\n`)}`;
  const result = await runAb(lab.options({}, { candidate: exec("answered") }));
  expect(result.corpora[0]).toMatchObject({
    graph: { identical: null },
    cells: [{ ratio: { rows_per_second: null } }],
  });
  expect(codesOf(result)).toEqual(expect.arrayContaining(["graph_unreadable", "threads_not_set"]));
  await expect(runAb(lab.options({}, { candidate: exec("failed") }))).rejects.toThrow("indexing failed");
  await expect(runAb(lab.options({}, { candidate: exec("unsupported") }))).rejects.toThrow("keeps no index");
  await expect(runAb(lab.options({}, { candidate: exec("answered"), expectGraph: "same" }))).rejects.toThrow(
    "can be read",
  );
});

test.each([
  [{ runs: 1 }, "--runs takes 2 to 1000"],
  [{ threads: [0] }, "--threads takes"],
  [{ timeoutSeconds: 0 }, "--timeout takes"],
  [{ maxRuns: 20 }, "--max-runs limits --until-decided"],
  [{ untilDecided: true, runs: 12, maxRuns: 6 }, "--max-runs takes 12"],
  [{ shard: "0/2" }, "--shard takes i/n"],
  [{ shard: "3/2" }, "--shard takes i/n"],
  [{ baselineCommit: "main" }, "full commit id"],
  [{ candidate: "ripgrep" }, "builds no index"],
])("%j is refused before anything runs", async (options, message) => {
  const lab = createLab();
  await expect(runAb(lab.options({}, options))).rejects.toThrow(message);
  expect(existsSync(lab.path("log"))).toBe(false);
});

const EXT4 = 0xef53;
test.runIf(existsSync("/proc/self/io") && statfsSync(tmpdir()).type === EXT4)(
  "each build is loaded from the disk by its own warm-up, however it was written",
  async () => {
    const lab = createLab();
    const padding = 4 * 2 ** 20;
    const build = (name) => {
      const init = `graph plain; cat "$0" >/dev/null; grep ^read_bytes /proc/$$/io >> "$0.io"; exit`;
      return lab.write(name, `${readFileSync(lab.tool(name, { init }))}${"#".repeat(padding)}`);
    };
    await runAb({ ...lab.options(), baseline: build("first"), candidate: build("second") });
    const readInWarmUp = (name) => Number(/\d+/.exec(readFileSync(lab.path(`${name}.io`), "utf8"))[0]);
    expect(Math.min(readInWarmUp("first"), readInWarmUp("second"))).toBeGreaterThanOrEqual(padding);
  },
);
