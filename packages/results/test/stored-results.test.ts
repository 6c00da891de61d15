import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, describe, expect, it } from "vitest";
import { schemaFiles } from "../../../scripts/schemas.mjs";
import { root } from "../../../scripts/workspace.mjs";
import { readResult, resultSchemas } from "../src/index.js";
import { MIGRATIONS, migrate } from "../src/migrations/index.js";

const fixtures = fileURLToPath(new URL("fixtures", import.meta.url));
const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const dir = mkdtempSync(join(tmpdir(), "results-"));
afterAll(() => rmSync(dir, { recursive: true }));

it("every version of every kind has a fixture", () => {
  const wanted = resultSchemas.flatMap(({ shape }) =>
    Array.from({ length: shape.schema_version.value }, (_, index) => `${shape.kind.value}-v${index + 1}.json`),
  );
  expect(readdirSync(fixtures).sort()).toEqual(wanted.sort());
});

it("every kind has a migration to each of its later versions", () => {
  for (const { shape } of resultSchemas) {
    expect(MIGRATIONS[shape.kind.value] ?? [], shape.kind.value).toHaveLength(shape.schema_version.value - 1);
  }
});

it("a result goes through the migrations that follow its version, in order", () => {
  const step = (name) => (older) => ({ ...older, steps: [...older.steps, name] });
  const from = (schema_version) => migrate({ kind: "k", schema_version, steps: [] }, { k: [step("a"), step("b")] });
  expect([1, 2, 3].map(from)).toEqual(
    [["a", "b"], ["b"], []].map((steps) => ({ kind: "k", schema_version: 3, steps })),
  );
});

it("the published JSON Schemas are current (npm run generate)", () => {
  for (const [path, text] of schemaFiles()) expect(readFileSync(join(root, path), "utf8") === text, path).toBe(true);
});

describe.each(readdirSync(fixtures))("%s", (name) => {
  const stored = json(join(fixtures, name));

  it("opens whole", async () => {
    const opened = await readResult(join(fixtures, name));
    expect(opened).toEqual(migrate(stored));
    expect(Object.keys(opened)).toEqual(expect.arrayContaining(Object.keys(stored)));
  });

  it("fits its JSON Schema, which refuses it without its conclusion", () => {
    const fits = new Ajv2020({ strict: false }).compile(
      json(join(fixtures, "../../schemas", name.replace(".json", ".schema.json"))),
    );
    expect([fits(stored), fits.errors]).toEqual([true, null]);
    expect(fits({ ...stored, conclusion: undefined })).toBe(false);
  });
});

describe("readResult", () => {
  const read = (changes, ...kinds) => {
    writeFileSync(
      join(dir, "r.json"),
      JSON.stringify({ ...json(join(fixtures, "trec-v1.json")), ...changes }, null, 1),
    );
    return readResult(join(dir, "r.json"), ...kinds);
  };

  it("keeps keys that it does not know", async () => {
    expect((await read({ added_later: 1 })).added_later).toBe(1);
  });

  it("says why it refuses a file", async () => {
    await expect(read({ kind: undefined })).rejects.toThrow('it has no "kind"');
    await expect(read({}, "search")).rejects.toThrow('this is a "trec" result');
    await expect(read({ schema_version: 99 })).rejects.toThrow("Upgrade Plumbline");
    await expect(read({ level: "1" })).rejects.toThrow(/r\.json:\d+: level:/);
  });
});
