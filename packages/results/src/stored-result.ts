import { InputError, parseJson, readTextFile, validate } from "@plumbline/safe-files";
import type { z } from "zod";
import { agentsSchemas } from "./agents/index.js";
import { comparisonSchemas } from "./comparison/index.js";
import { controlsSchemas } from "./controls/index.js";
import { driftSchemas } from "./drift/index.js";
import { gateSchemas } from "./gate/index.js";
import { graphsSchemas } from "./graphs/index.js";
import { migrate } from "./migrations/index.js";
import type { Stored } from "./migrations/stored.js";
import { samplingSchemas } from "./sampling/index.js";
import { searchSchemas } from "./search/index.js";
import { telemetrySchemas } from "./telemetry/index.js";
import { timingSchemas } from "./timing/index.js";
import { toolsSchemas } from "./tools/index.js";
import { truthSchemas } from "./truth/index.js";

const MAX_RESULT_BYTES: number = 500 * 1024 * 1024;

type Schemas = readonly [
  ...typeof samplingSchemas,
  ...typeof graphsSchemas,
  ...typeof timingSchemas,
  ...typeof driftSchemas,
  ...typeof toolsSchemas,
  ...typeof truthSchemas,
  ...typeof comparisonSchemas,
  ...typeof searchSchemas,
  ...typeof controlsSchemas,
  ...typeof telemetrySchemas,
  ...typeof agentsSchemas,
  ...typeof gateSchemas,
];

/** The schema of every kind of result. */
export const resultSchemas: Schemas = [
  ...samplingSchemas,
  ...graphsSchemas,
  ...timingSchemas,
  ...driftSchemas,
  ...toolsSchemas,
  ...truthSchemas,
  ...comparisonSchemas,
  ...searchSchemas,
  ...controlsSchemas,
  ...telemetrySchemas,
  ...agentsSchemas,
  ...gateSchemas,
];

export type StoredResult = z.infer<Schemas[number]>;
export type ResultKind = StoredResult["kind"];
export type ResultOf<Kind extends ResultKind> = Extract<StoredResult, { kind: Kind }>;

/** Reads and validates a stored result of this release or an earlier one. With `kinds`, any other kind is refused. */
export async function readResult<Kind extends ResultKind = ResultKind>(
  path: string,
  ...kinds: Kind[]
): Promise<ResultOf<Kind>> {
  const text = await readTextFile(path, MAX_RESULT_BYTES);
  const value = parseJson(text, path);
  const { kind, schema_version: version } = (value ?? {}) as { kind?: unknown; schema_version?: unknown };
  const refuse = (problem: string): InputError => new InputError(path, undefined, problem);
  const schema = resultSchemas.find(({ shape }) => shape.kind.value === kind);
  if (!schema) {
    const found = kind === undefined ? 'it has no "kind"' : `its kind is ${JSON.stringify(kind)}`;
    throw refuse(`not a result that this release can read: ${found}. Give a file written by --out.`);
  }
  if (kinds.length > 0 && !kinds.includes(kind as Kind)) {
    throw refuse(`this is a "${kind}" result. Give one of kind ${kinds.map((name) => `"${name}"`).join(" or ")}.`);
  }
  if (typeof version === "number" && version > schema.shape.schema_version.value) {
    throw refuse(`written in format version ${version} by a later release. Upgrade Plumbline to read it.`);
  }
  const current = migrate(value as Stored);
  validate<unknown>(schema, current, path, text);
  // The value as stored, not zod's copy of it, which drops the keys that this release does not know.
  return current as ResultOf<Kind>;
}
