import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { resolveTool } from "@plumbline/tool-adapters";
import { expect, test } from "vitest";
import { runDrift } from "../../src/drift/run-drift.js";
import { history, MOVED_TARGET, toy } from "./lab.js";

const { dir: repo, ids } = history(...MOVED_TARGET);
const codes = ({ caveats }: { caveats: { code: string }[] }) => caveats.map(({ code }) => code);

test("names the first step that drifts and shows its rows, although the counts agree", async () => {
  const result = await runDrift({ tool: toy("stale-edges"), repo, commits: 3 });
  expect(result.steps).toMatchObject([
    { commit: ids[1], identical: true, graph_changed: true, changed_files: 1, repeatable: null },
    {
      commit: ids[2],
      identical: false,
      repeatable: true,
      surfaces: { edges: { left_rows: 1, right_rows: 1, removed: 1, added: 1 } },
    },
    { commit: ids[3], identical: false, graph_changed: false, repeatable: null },
  ]);
  expect(result.steps[1]?.groups[0]?.rows).toMatchObject([
    { change: "removed", to: { file: "src/cache.txt" } },
    { change: "added", to: { file: "src/store.txt" } },
  ]);
  expect(result).toMatchObject({
    first_drift: 1,
    conclusion: { tone: "bad", text: expect.stringContaining(ids[2]?.slice(0, 10) ?? "") },
  });
});

test("a right sync does not drift, in a subfolder, with a short last step, and the repository is left alone", async () => {
  const { dir, ids, git } = history(
    ...MOVED_TARGET.map((files, at) => ({ ...files, "src/.codegraph/codegraph.db": `{"commit":${at}}` })),
  );
  writeFileSync(join(dir, "src/app.txt"), "uncommitted");
  const state = () => [
    git("status", "--porcelain"),
    git("for-each-ref"),
    readFileSync(join(dir, "src/app.txt"), "utf8"),
  ];
  const before = state();
  const result = await runDrift({ tool: toy("none"), repo: join(dir, "src"), commits: 3, step: 2 });
  expect(result).toMatchObject({
    first_drift: null,
    conclusion: { tone: "good" },
    history: { subdir: "src", base: ids[0] },
  });
  expect(result.steps.map(({ commit, surfaces }) => [commit, surfaces.edges.left_rows])).toEqual([
    [ids[2], 1],
    [ids[3], 1],
  ]);
  expect(codes(result)).toContain("uncommitted_changes");
  expect(state()).toEqual(before);
});

test("a history that never changes the graph proves nothing", async () => {
  const result = await runDrift({ tool: toy("lazy"), repo, commits: 1 });
  expect(result).toMatchObject({ first_drift: null, conclusion: { tone: "unclear" } });
});

test("warns when the tool finds nothing to index", async () => {
  const result = await runDrift({ tool: toy("none"), repo: history({ "a.md": "1" }, { "a.md": "2" }).dir, commits: 1 });
  expect(codes(result)).toEqual(["empty_graph", "idle_steps"]);
});

test("a tool whose fresh graphs differ is not blamed for its sync", async () => {
  const result = await runDrift({ tool: toy("by-folder"), repo, commits: 1, head: "HEAD~1" });
  expect(result).toMatchObject({ conclusion: { tone: "unclear" }, steps: [{ commit: ids[2], repeatable: false }] });
  expect(codes(result)).toContain("not_repeatable");
});

test("every scripted edit changes the graph, and catches a sync that does nothing", async () => {
  const { steps } = await runDrift({ tool: toy("lazy"), edits: ["all"] });
  expect(steps.map(({ edit }) => edit)).toEqual([
    "add-export",
    "edit-callee",
    "edit-importer",
    "delete-function",
    "rename-file",
  ]);
  for (const step of steps) expect(step).toMatchObject({ graph_changed: true, identical: false, repeatable: true });
  expect((await runDrift({ tool: toy("none"), edits: ["Rename-File"] })).conclusion.tone).toBe("good");
});

test("a tool with a store of its own is compared by the edges that it lists", async () => {
  const real = await resolveTool(toy("stale-edges"), { bare: "codegraph" });
  const end = (id: string) => ({ file: id.split(":")[0] ?? "", name: id, line: 1, end_line: null, is_file: false });
  const edges = async ({ workspace }) =>
    JSON.parse(readFileSync(join(workspace.dir, ".codegraph/codegraph.db"), "utf8")).links.map(
      ({ source, target }) => ({
        from: end(source),
        to: end(target),
        kind: "calls",
        native_kind: "CALLS",
      }),
    );
  const result = await runDrift({ tool: { ...real, graph: { edges } }, repo, commits: 3, step: 3 });
  expect(result.steps[0]?.surfaces.edges).toMatchObject({ removed: 1, added: 1 });
  expect(codes(result)).toContain("edges_only");
});

test.each([
  [{ repo, commits: 1 }, /at [0-9a-f]{10}: sync exited with status 1.*sync broke/s],
  [{ repo, commits: 4 }, "only 3 of 4 commits"],
  [{ repo, commits: 1, head: "--all" }, 'no commit "--all"'],
  [{ repo, commits: 1, step: 0 }, "at least 1"],
  [{ repo: history().dir, commits: 1 }, "no git history"],
  [{ repo }, "Say what to replay"],
  [{ repo, edits: ["all"] }, "built-in project"],
  [{ edits: ["shuffle"] }, 'not "shuffle"'],
  [{ edits: ["all"], tool: "ripgrep" }, "builds no index"],
])("gives no result for bad options or a failed run %#", async (options, message) => {
  await expect(runDrift({ tool: toy("crash"), ...options })).rejects.toThrow(message);
});
