import { constants } from "node:fs";
import { chmod, copyFile, realpath, rm, stat } from "node:fs/promises";
import { describeFileError, InputError } from "@plumbline/safe-files";
import Database from "better-sqlite3";
import { normalizeSchema } from "../form/schema.js";
import { perSurface, type RowSurface, SURFACE_RULES } from "../form/surfaces.js";
import type { Connection } from "../read/connection.js";
import type { Store } from "../read/store.js";
import { type Column, placesQuery, rowsQuery } from "./database-queries.js";

// Committed rows can live in the write-ahead log alone, and a journal undoes a write that was cut short.
const PARTS = ["", "-wal", "-journal"];
const COPY_ATTEMPTS = 3;

/** Copies a CodeGraph database to `file`. SQLite never opens the original, which so gains no sidecar files. */
export async function loadDatabase(source: string, file: string): Promise<Store> {
  await copyAtRest(source, file);
  const db = new Database(file, { fileMustExist: true });
  try {
    // Folds the log into the copy, so that readers on several threads need no shared memory.
    db.pragma("synchronous = OFF");
    db.pragma("journal_mode = DELETE");
    if (db.pragma("encoding", { simple: true }) !== "UTF-8") {
      throw new InputError(source, undefined, "this database stores its text as UTF-16. Give one that stores UTF-8.");
    }
    const queries = perSurface((surface) => rowsQuery(surface, graphColumns(db, source, surface)));
    const places = placesQuery(graphColumns(db, source, "nodes"));
    return { source, format: "codegraph", file, schema: readSchema(db), queries, places };
  } finally {
    db.close();
  }
}

/** A database and a log copied on either side of a write can pass every check and still be no graph that ever existed. */
async function copyAtRest(source: string, file: string): Promise<void> {
  const original = await realpath(source);
  const stamps = (): Promise<(string | null)[]> => Promise.all(PARTS.map((part) => stampOf(original + part)));
  for (let attempt = 0; attempt < COPY_ATTEMPTS; attempt += 1) {
    const before = await stamps();
    for (const part of PARTS) await copyIfPresent(original + part, file + part);
    if (before.join() === (await stamps()).join()) return;
  }
  throw new InputError(
    source,
    undefined,
    "the database kept changing while it was copied. Stop the tool that writes it.",
  );
}

async function stampOf(path: string): Promise<string | null> {
  const stats = await stat(path, { bigint: true }).catch(() => null);
  return stats && `${stats.size}@${stats.mtimeNs}`;
}

async function copyIfPresent(from: string, to: string): Promise<void> {
  await rm(to, { force: true });
  try {
    await copyFile(from, to, constants.COPYFILE_FICLONE);
    await chmod(to, 0o600);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT") throw describeFileError(code === "EACCES" ? from : to, error);
  }
}

function columnsOf(db: Connection, table: string): Column[] {
  return db.prepare<[string], Column>("SELECT name, upper(type) AS type FROM pragma_table_info(?)").all(table);
}

/** The canonical columns that this release of the schema has. */
function graphColumns(db: Connection, source: string, surface: RowSurface): Column[] {
  const present = columnsOf(db, surface).map(({ name, type }) => ({ name: name.toLowerCase(), type }));
  const { columns, required } = SURFACE_RULES[surface];
  const missing = required.find((column) => !present.some(({ name }) => name === column));
  if (missing === undefined) return present.filter(({ name }) => columns.includes(name));
  const lack =
    present.length === 0 ? `it has no table "${surface}"` : `its table "${surface}" has no column "${missing}"`;
  throw new InputError(source, undefined, `not a CodeGraph database: ${lack}. Give .codegraph/codegraph.db.`);
}

function readSchema(db: Connection): string {
  const query = "SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY rowid";
  const statements = db.prepare<[], { name: string; sql: string }>(query).all();
  const text = statements.map(({ name, sql }) =>
    sql.startsWith("CREATE VIRTUAL TABLE") ? sql + columnNote(db, name) : sql,
  );
  return normalizeSchema(text.join(";\n"));
}

function columnNote(db: Connection, table: string): string {
  try {
    return `\n/* ${table}(${columnsOf(db, table)
      .map(({ name }) => name)
      .join(",")}) */`;
  } catch (error) {
    // The columns of a table from an extension cannot be listed without it; the sqlite3 shell adds no note either.
    if (/no such module/.test((error as Error).message)) return "";
    throw error;
  }
}
