import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeGolden } from "@plumbline/canonical-graph";
import { describe, expect, test } from "vitest";
import { database, edge, newDir, node, rowsOf } from "../../canonical-graph/test/graphs.js";
import { differingSurfaces, fingerprintGraph, fingerprintResult } from "../src/index.js";

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

test("hashes each surface as a compact array, and the graph as five lines", async () => {
  const schema =
    "CREATE TABLE nodes(id);CREATE TABLE edges(source,target);CREATE TABLE unresolved_refs(from_node_id);CREATE TABLE files(path);";
  const path = database({ nodes: [{ id: "é\n" }, { id: "a" }], edges: [{ source: "a", target: "a" }] }, { schema });
  const surfaces = {
    nodes: sha256('[{"id":"a"},{"id":"é\\n"}]'),
    edges: sha256('[{"source":"a","target":"a"}]'),
    unresolved_refs: sha256("[]"),
    files: sha256("[]"),
    schema: sha256(schema.replaceAll(";", ";\n")),
  };
  expect(await fingerprintGraph(path)).toEqual({
    hash: sha256(Object.entries(surfaces).reduce((text, pair) => `${text}${pair.join(" ")}\n`, "")),
    surfaces,
    rows: { nodes: 2, edges: 1, unresolved_refs: 0, files: 0, total: 3 },
  });
});

test("chunks and threads change nothing", async () => {
  const edges = Array.from({ length: 3000 }, (_, line) =>
    edge("€".repeat(line === 2000 ? 200_000 : 20), "b", { line }),
  );
  const path = database({ edges });
  const small = await fingerprintGraph(path);
  expect(small.surfaces.edges).toBe(sha256(`[${await rowsOf(path, "edges")}]`));
  expect(small.rows.edges).toBe(3000);
  expect(await fingerprintGraph(database({ edges: edges.reverse() }, { large: true }))).toEqual(small);
});

test("ignores timestamps, and names the surface that changed", async () => {
  const of = (more: object) => fingerprintGraph(database({ nodes: [node("a", more)] }));
  expect(differingSurfaces(await of({ updated_at: 1 }), await of({ updated_at: 2 }))).toEqual([]);
  expect(differingSurfaces(await of({}), await of({ start_line: 4 }))).toEqual(["nodes"]);
});

test("warns of an empty graph", async () => {
  expect((await fingerprintResult(database({}))).caveats).toMatchObject([{ code: "empty_graph" }]);
});

test("importing the oracle loads no other part of Plumbline, and no source parser or MCP code", () => {
  const hook = `export function load(url, context, next) { process._rawDebug(url); return next(url, context); }`;
  const script = `(await import("node:module")).register(${JSON.stringify(`data:text/javascript,${hook}`)});
    await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)});`;
  const { stderr: loaded } = spawnSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" });
  const names = Array.from(loaded.matchAll(/.*\/(?:packages|node_modules)\/([^/]+)/g), ([, name]) => name);
  expect([...new Set(names)].sort()).toEqual([
    "@exodus",
    "better-sqlite3",
    "canonical-graph",
    "diff",
    "fingerprint",
    "jsonc-parser",
    "safe-files",
  ]);
});

const conformance = process.env.PLUMBLINE_CONFORMANCE;
describe.skipIf(!conformance)("the Rust CodeGraph project's goldens", () => {
  test("give their known fingerprints as folders and as databases, and are written again byte for byte", async () => {
    const root = join(conformance ?? "", "goldens");
    const known = Object.entries<object>(JSON.parse(readFileSync(join(root, "fingerprints.json"), "utf8")));
    expect(known.length).toBeGreaterThan(0);
    for (const [name, fingerprint] of known) {
      const [folder, db, written] = [join(root, name), join(root, name, "graph.db"), newDir()];
      expect(await fingerprintGraph(folder), name).toMatchObject(fingerprint);
      expect(await fingerprintGraph(db), name).toMatchObject(fingerprint);
      await writeGolden(db, written);
      for (const file of readdirSync(written))
        expect(readFileSync(join(written, file), "utf8")).toBe(readFileSync(join(folder, file), "utf8"));
    }
  });
});
