import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, readTextFile } from "@plumbline/safe-files";
import { canonicalJson, JsonSyntaxError } from "../form/canonical-json.js";
import { normalizeSchema } from "../form/schema.js";
import { PATH_REMEDY, pathFault, ROW_SURFACES, type RowSurface, SCHEMA_FILE, SURFACE_RULES } from "../form/surfaces.js";
import type { Store } from "../read/store.js";
import { forEachElement } from "./json-array.js";
import { storeRows } from "./row-store.js";

const MAX_SCHEMA_BYTES: number = 4 * 1024 * 1024;

export const GOLDEN_FILES: string[] = [
  ...ROW_SURFACES.map((surface) => SURFACE_RULES[surface].goldenFile),
  SCHEMA_FILE,
];

/** Reads a golden folder. Its layout, key order and row order do not matter: each is made canonical again. */
export async function loadGolden(source: string, file: string, signal: AbortSignal | undefined): Promise<Store> {
  const missing = GOLDEN_FILES.filter((name) => !existsSync(join(source, name)));
  if (missing.length > 0) {
    throw new InputError(source, undefined, `this golden folder lacks ${missing.join(", ")}. Write it again.`);
  }
  const schema = normalizeSchema(await readTextFile(join(source, SCHEMA_FILE), MAX_SCHEMA_BYTES));
  return storeRows({ source, format: "golden", file, schema }, async (add) => {
    for (const surface of ROW_SURFACES) {
      const path = join(source, SURFACE_RULES[surface].goldenFile);
      const addRow = (text: string, line: number): void => {
        const row = parseRow(text, path, line);
        add(surface, row, checkedKey(surface, row, path, line));
      };
      await forEachElement(path, addRow, signal);
    }
  });
}

function parseRow(text: string, path: string, line: number): string {
  try {
    return canonicalJson(text);
  } catch (error) {
    const linesIn = error instanceof JsonSyntaxError ? text.slice(0, error.offset).split("\n").length - 1 : 0;
    throw new InputError(path, line + linesIn, `not valid JSON: ${(error as Error).message}. Correct the syntax.`);
  }
}

/** Checks a row's shape and path, and returns what it sorts by. */
function checkedKey(surface: RowSurface, row: string, path: string, line: number): string | null {
  const refuse = (problem: string): InputError => new InputError(path, line, problem);
  if (!row.startsWith("{")) throw refuse("a row must be a JSON object. Write the golden folder again.");
  const rules = SURFACE_RULES[surface];
  const values = JSON.parse(row) as Record<string, unknown>;
  const missing = rules.required.find((column) => typeof values[column] !== "string");
  if (missing) throw refuse(`this row of ${surface} has no text in "${missing}". Write the golden folder again.`);
  if (rules.path !== null && rules.path in values) {
    const fault = pathFault(values[rules.path]);
    const value = JSON.stringify(values[rules.path]);
    if (fault) throw refuse(`${surface}.${rules.path} in this row ${fault}: ${value}. ${PATH_REMEDY}`);
  }
  return rules.key === null ? null : String(values[rules.key]);
}
