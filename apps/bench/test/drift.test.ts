import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { history, MOVED_TARGET, toy } from "../../../packages/timing/test/drift/lab.js";
import { bench } from "../../../test/commands.js";

const { dir, ids } = history(...MOVED_TARGET);
const drift = (tool: string, ...more: string[]) =>
  bench("drift", "--tool", tool, "--repo", dir, "--commits", "3", "--step", "3", ...more);

test("exits 1 on drift, shows its rows and stores the steps", async () => {
  const out = join(dir, "drift.json");
  const { status, stdout } = await drift(toy("stale-edges"), "--out", out);
  expect(status).toBe(1);
  expect(stdout).toContain("+ use save (src/app.txt:1) -> save (src/store.txt:1)");
  expect(JSON.parse(readFileSync(out, "utf8")).steps).toMatchObject([
    { commit: ids[3], identical: false, surfaces: { edges: { removed: 1, added: 1 } } },
  ]);
});

test("exits 0 without drift, and 2 with no result when the tool fails", async () => {
  expect((await drift(toy("none"))).status).toBe(0);
  expect(await drift(toy("crash"))).toMatchObject({ status: 2, stdout: "" });
});

test("exits 2 when no step changes the graph, since the sync was not tested", async () => {
  const idle = history(MOVED_TARGET[0], { "notes.md": "Nothing to index" });
  const { status, stderr } = await bench("drift", "--tool", toy("stale-edges"), "--repo", idle.dir, "--commits", "1");
  expect([status, stderr]).toEqual([2, expect.stringContaining("the sync was not tested")]);
});
