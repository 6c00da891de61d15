import { join } from "node:path";
import { expect, test } from "vitest";
import { database, edge, newDir, node } from "../../../packages/canonical-graph/test/graphs.js";
import { bench } from "../../../test/commands.js";

const nodes = [node("a"), node("b")];
const graph = database({ nodes, edges: [edge("a", "b", { line: 7 })] });

test("a golden folder has its database's fingerprint, and graph-diff exits 0 on the two", async () => {
  const dir = join(newDir(), "golden");
  expect((await bench("golden", graph, dir)).status).toBe(0);
  const fingerprint = async (path) => JSON.parse((await bench("fingerprint", path, "--json")).stdout);
  const [first, second] = [await fingerprint(graph), await fingerprint(dir)];
  expect(first).toMatchObject({ hash: second.hash, surfaces: second.surfaces, rows: { nodes: 2, edges: 1, total: 3 } });
  expect(await bench("--graph-diff", dir, graph)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("identical"),
  });
});

test("graph-diff exits 1 and shows the symbols behind a changed edge", async () => {
  const { status, stdout } = await bench(
    "graph-diff",
    graph,
    database({ nodes, edges: [edge("a", "a", { line: 7 })] }),
  );
  expect(status).toBe(1);
  expect(stdout).toMatch(/- fn_a \(src\/a.ts:7\) -> fn_b \(src\/b.ts:3\).*\+ fn_a \(src\/a.ts:7\) -> fn_a/s);
});

test("graph-diff exits 2 and prints nothing when a graph cannot be made canonical", async () => {
  const run = await bench("graph-diff", graph, database({ files: [{ path: "../up.ts" }] }));
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("files.path") });
});
