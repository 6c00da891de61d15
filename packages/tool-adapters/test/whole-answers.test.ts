import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { INDEX, STORE } from "../src/tools/code-review-graph/graph.js";
import { cliRequests } from "../src/tools/code-review-graph/requests.js";
import { MAX_FOLLOWED, walkLayers } from "../src/tools/layers.js";
import { handlersOver } from "../src/tools/repowise/handlers.js";
import { readOmissions } from "../src/tools/repowise/omissions.js";
import { graphInSqlite } from "../src/tools/stored-edges.js";
import { scratch } from "./support.js";

const json = JSON.stringify;

test("what repowise leaves out is recovered, and an answer that stays cut says so", async () => {
  const caller = (name, more) => ({ symbol_id: `${name}.ts::${name}`, file: `${name}.ts`, ...more });
  const callers = [caller("b"), caller("far", { via_wrapper: "b.ts::b" })];
  const card = { type: "symbol", docs: { file_path: "a.ts" }, callers, callers_omitted: 1 };
  const reply = json({ targets: { "a.ts::save": card }, dropped_blocks: { "a.ts::save": ["references"] } });
  const documents = [
    `[repowise omissions]\n\n==== a.ts::save :: callers beyond cap=50 ====\n${json([caller("c")], null, 1)}\n`,
    `==== a.ts::save :: references ====\n${json({ sites: [{ path: "d.ts", kind: "import" }] }, null, 1)}\n`,
  ];
  const answerFrom = async (found) => {
    const { impact } = handlersOver({ context: async () => reply }, async () => readOmissions(found));
    const { items, truncated } = await impact({ kind: "impact", symbol: "save", file: "a.ts", depth: 1 }, {});
    return [items.map(({ file }) => file), truncated];
  };
  expect(await answerFrom(documents)).toEqual([["b.ts", "c.ts", "d.ts"], false]);
  expect(await answerFrom(documents.slice(0, 1))).toEqual([["b.ts", "c.ts"], true]);
  expect(await answerFrom([])).toEqual([["b.ts"], true]);
});

test("code-review-graph's server is asked only when its command line left rows out", async () => {
  const ask = (results_omitted) =>
    cliRequests(() => ({})).query("callers_of", "a.py::save", {
      run: async () => ({ stdout: json({ results_omitted }), stderr: "", exitCode: 0 }),
      call: async () => ({ text: "whole", isError: false }),
    });
  expect([await ask(0), await ask(200)]).toEqual([json({ results_omitted: 0 }), "whole"]);
});

test("code-review-graph's calls to a bare name reach the functions for which its own query gives them", async () => {
  const dir = scratch();
  mkdirSync(join(dir, INDEX));
  const db = new Sqlite(STORE.file({ dir }));
  db.exec(`CREATE TABLE nodes (qualified_name, name, parent_name, file_path, language, kind, line_start, line_end);
    CREATE TABLE edges (source_qualified, target_qualified, extra, kind, line)`);
  const node = db.prepare("INSERT INTO nodes VALUES (?, ?, ?, ?, ?, 'Function', 1, 2)");
  node.run("a.py::save", "save", null, "a.py", "python");
  node.run("b.py::B.save", "save", "B", "b.py", "python");
  node.run("c.go::save", "save", null, "c.go", "go");
  const callers = {
    plain: {},
    byClass: { receiver_binding: "class", receiver_class: "B" },
    byModule: { receiver_binding: "module", receiver_module: "a.py" },
    unknown: { receiver_binding: "unknown" },
    ambiguous: { ambiguous_targets: [] },
  };
  for (const [name, extra] of Object.entries(callers)) {
    node.run(`u.py::${name}`, name, null, "u.py", "python");
    db.prepare("INSERT INTO edges VALUES (?, 'save', ?, 'CALLS', 2)").run(`u.py::${name}`, json(extra));
  }
  db.close();
  const edges = await graphInSqlite(STORE).edges({ workspace: { dir } });
  expect(edges.map(({ from, to }) => `${from.name} ${to.file}`).sort()).toEqual([
    "byClass b.py",
    "byModule a.py",
    "plain a.py",
    "plain b.py",
  ]);
});

test("a walk keeps overloads apart, and is cut only past the dependents that it follows", async () => {
  const walk = async (count) => {
    const found = Array.from({ length: count }, (_, n) => ({ item: { file: "a", symbol: "f", line: n }, id: `${n}` }));
    const { items, truncated } = await walkLayers(["root"], 2, async (id) => ({ found: id === "root" ? found : [] }));
    return [items.length, truncated];
  };
  expect(await walk(MAX_FOLLOWED)).toEqual([MAX_FOLLOWED, false]);
  expect(await walk(MAX_FOLLOWED + 1)).toEqual([MAX_FOLLOWED + 1, true]);
});
