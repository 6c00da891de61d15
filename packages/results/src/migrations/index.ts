import { describedComparison, describedPool, describedTruth } from "./described-suites.js";
import type { Stored } from "./stored.js";

/** For each kind, the steps from its version 1 onwards: the first turns version 1 into 2, the next 2 into 3. */
export type Migrations = Record<string, readonly ((older: Stored) => Stored)[]>;

/** A kind whose shape has only gained optional fields is still at version 1, and has no entry. */
export const MIGRATIONS: Migrations = {
  // Version 2 allows tasks whose answer is a set of functions, and changes nothing else.
  "agent-trials": [(older) => older],
  truth: [describedTruth],
  "three-graphs": [describedComparison],
  "three-graphs-pool": [describedPool],
};

/** Brings a stored result up to the latest version of its kind. A step keeps the keys that it does not know. */
export function migrate(stored: Stored, migrations: Migrations = MIGRATIONS): Stored {
  let result = stored;
  for (const [index, step] of (migrations[String(stored.kind)] ?? []).entries()) {
    if (result.schema_version === index + 1) result = { ...step(result), schema_version: index + 2 };
  }
  return result;
}
