import { canonicalFloat } from "../form/canonical-number.js";
import { shapeAwareCanonicalJson } from "../form/json-shapes.js";
import { PATH_REMEDY, pathFault } from "../form/surfaces.js";
import type { Connection } from "./connection.js";
import { GraphFault } from "./fault.js";

const MAX_SHOWN = 200;

/**
 * Adds what a store's queries cannot do in SQL. `canonical_json` gives NULL for bad text, and `refuse_json` then says
 * where it was: passing the row's name on every call would cost more than the work itself.
 */
export function addSqlFunctions(db: Connection): void {
  const refuse = (
    column: unknown,
    row: unknown,
    problem: string,
    value: unknown,
    remedy: string = "Index again.",
  ): never => {
    throw new GraphFault(`${column} in the row with ${row} ${problem}: ${show(value)}. ${remedy}`);
  };
  const canonicalJson = shapeAwareCanonicalJson();
  db.function("canonical_json", (text: unknown): string | null => {
    try {
      return typeof text === "string" ? canonicalJson(text) : null;
    } catch {
      return null;
    }
  });
  db.function("refuse_json", (value: unknown, column: unknown, row: unknown) =>
    refuse(column, row, "is not valid JSON", value),
  );
  db.function("refuse_key", (value: unknown, column: unknown, row: unknown) =>
    refuse(column, row, "is not text", value),
  );
  db.function("canonical_float", (value: unknown, column: unknown, row: unknown): string =>
    Number.isFinite(value)
      ? canonicalFloat(Number(value))
      : refuse(column, row, "is neither text nor a finite number", value),
  );
  db.function("checked_path", (path: unknown, column: unknown, row: unknown): string => {
    const fault = pathFault(path);
    return fault === null ? JSON.stringify(path) : refuse(column, row, fault, path, PATH_REMEDY);
  });
}

function show(value: unknown): string {
  if (value instanceof Uint8Array) return "a blob";
  return typeof value === "string" ? JSON.stringify(value.slice(0, MAX_SHOWN)) : String(value);
}
