import { posix } from "node:path";
import Database from "better-sqlite3";
import { canonicalJson } from "../form/canonical-json.js";
import { perSurface, ROW_SURFACES, type RowSurface } from "../form/surfaces.js";
import type { Store } from "../read/store.js";

/** Takes a canonical row. `key` is its id or path on a surface that sorts by one, and otherwise null. */
export type AddRow = (surface: RowSurface, row: string, key: string | null) => void;

const PLACES = `SELECT key AS id, CAST(coalesce(row ->> 'qualified_name', row ->> 'name') AS TEXT) AS name,
  row ->> 'file_path' AS file, CAST(row ->> 'start_line' AS INTEGER) AS line,
  CAST(row ->> 'language' AS TEXT) AS language FROM nodes`;

type About = Pick<Store, "source" | "format" | "file" | "schema">;
export type NodeRow = { id: string; file_path?: string; [column: string]: unknown };

/** Makes a store for a format that has only nodes and edges. Its files are those that hold a node. */
export function storeObjects(
  about: About,
  fill: (addNode: (row: NodeRow) => void, addEdge: (row: object) => void) => Promise<void> | void,
): Promise<Store> {
  return storeRows(about, async (addRow) => {
    const add = (surface: RowSurface, row: object, key: string | null): void =>
      addRow(surface, canonicalJson(JSON.stringify(row)), key);
    const nodeCounts = new Map<string, number>();
    const addNode = (row: NodeRow): void => {
      add("nodes", row, row.id);
      if (row.file_path !== undefined) nodeCounts.set(row.file_path, (nodeCounts.get(row.file_path) ?? 0) + 1);
    };
    await fill(addNode, (row) => add("edges", row, null));
    for (const [path, count] of nodeCounts) add("files", { path, language: languageOf(path), node_count: count }, path);
  });
}

/** The extension stands in for a language that is not stored. */
export function languageOf(file: string): string {
  return posix.extname(file).slice(1).toLowerCase();
}

/** Makes a store from rows that are canonical already, in any order. */
export async function storeRows(about: About, fill: (add: AddRow) => Promise<void> | void): Promise<Store> {
  const db = new Database(about.file);
  try {
    db.exec("PRAGMA synchronous = OFF; BEGIN");
    for (const surface of ROW_SURFACES) db.exec(`CREATE TABLE ${surface} (key TEXT, row TEXT)`);
    const inserts = new Map(
      ROW_SURFACES.map((surface) => [surface, db.prepare(`INSERT INTO ${surface} VALUES (?, ?)`)]),
    );
    await fill((surface, row, key) => inserts.get(surface)?.run(key, row));
    db.exec("CREATE INDEX nodes_by_id ON nodes(key); COMMIT");
  } finally {
    db.close();
  }
  const queries = perSurface((surface) => `SELECT row FROM ${surface} ORDER BY +key, row`);
  return { ...about, queries, places: PLACES };
}
