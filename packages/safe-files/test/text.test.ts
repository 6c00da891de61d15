import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, it } from "vitest";
import { z } from "zod";
import {
  decodeText,
  InputError,
  parseJson,
  readJsonFile,
  readJsonRecords,
  readLines,
  readTextFile,
} from "../src/index.js";

const dir = mkdtempSync(join(tmpdir(), "safe-files-"));
afterAll(() => rmSync(dir, { recursive: true }));
let made = 0;
function file(content) {
  const path = join(dir, `${made++}.txt`);
  writeFileSync(path, content);
  return path;
}
async function lines(path, limit) {
  const all = [];
  for await (const { text } of readLines(path, limit)) all.push(text);
  return all;
}

const SAVED = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}`),
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  CR: (text) => Buffer.from(text.replaceAll("\n", "\r")),
  "UTF-16LE": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
};

describe.each(Object.entries(SAVED))("text saved as %s", (_name, save) => {
  it("reads the same, whole or by line, across chunk boundaries", async () => {
    const text = `first\n\n${"é😀\n".repeat(30_000)}last`;
    const path = file(save(text));
    expect(await readTextFile(path)).toBe(text);
    expect((await lines(path)).join("\n")).toBe(text);
  });
});

describe("refusals", () => {
  it("names the line of a byte that is not UTF-8", async () => {
    const path = file(Buffer.from("a\nb\ncaf\xe9\n", "latin1"));
    await expect(readTextFile(path)).rejects.toThrow(
      `${path}:3: this is neither UTF-8 nor UTF-16 with a byte-order mark.`,
    );
    await expect(lines(path)).rejects.toThrow(`${path}:3:`);
    await expect(lines(file(Buffer.from("no mark", "utf16le")))).rejects.toThrow(":1: this is neither");
    expect(decodeText(Buffer.from("caf\xe9\r\n", "latin1"))).toBe("caf\uFFFD\n");
    expect(decodeText(Buffer.from([1, 2, 0, 4]))).toBeNull();
  });

  it("refuses a huge file, a long line and deep nesting by their limits", async () => {
    const huge = file("");
    truncateSync(huge, 2 ** 33);
    await expect(readTextFile(huge)).rejects.toThrow("larger than the limit of 64 MiB");
    await expect(lines(file("ok\n0123456789\n"), 9)).rejects.toThrow(
      ":2: this line is longer than the limit of 9 bytes",
    );
    expect(() => parseJson("[".repeat(1e6), "f")).toThrow("f:1: nested deeper than the limit of 100 levels");
    expect(parseJson(JSON.stringify(['\\"[{'.repeat(200)]), "f")).toHaveLength(1);
  });

  it("says what is wrong with a path", async () => {
    await expect(readTextFile(join(dir, "absent"))).rejects.toThrow("absent: no such file or folder");
    await expect(readTextFile(dir)).rejects.toThrow("this is a folder");
  });
});

describe("JSON", () => {
  it("reports syntax faults with a line and a remedy", () => {
    expect(() => parseJson('{\n"a": 1,\n}', "f")).toThrow(/^f:3: .*comma after the last entry/);
    expect(() => parseJson('{\n"a": "src\\x.ts"}', "f")).toThrow(/^f:2: .*write a backslash as/);
    expect(() => parseJson(" ", "f")).toThrow("it is empty");
  });

  it("reports every schema fault at its own line", async () => {
    const path = file('{"rows": [\n{"n": 1},\n{"n": "x"},\n{}\n]}');
    const error = await readJsonFile(path, z.object({ rows: z.array(z.object({ n: z.number() })) })).catch((e) => e);
    expect(error.message).toContain(`${path}:3: rows.1.n:`);
    expect(error.message).toContain(`${path}:4: rows.2.n:`);
  });

  it("reads JSON Lines and an array alike, keeping a bad line as a fault", async () => {
    const records = [
      { line: 2, value: { a: 1 } },
      { line: 4, value: { a: 2 } },
    ];
    expect(await readJsonRecords(file('\n{"a":1}\n \n{"a":2}\n'))).toEqual(records);
    expect(await readJsonRecords(file('[\n{"a":1},\n\n{"a":2}]'))).toEqual(records);
    expect((await readJsonRecords(file('{"a":1}\n{a}')))[1]).toEqual({
      line: 2,
      fault: expect.stringContaining("not valid JSON"),
    });
  });

  it("gives JSON.parse's value or an InputError for any damaged text", () => {
    const damaged = fc.tuple(fc.json(), fc.nat(), fc.string({ maxLength: 2 })).map(([json, at, junk]) => {
      const cut = at % (json.length + 1);
      return json.slice(0, cut) + junk + json.slice(cut + 1);
    });
    const attempt = (parse) => {
      try {
        return { value: parse() };
      } catch (error) {
        return { error };
      }
    };
    fc.assert(
      fc.property(damaged, (text) => {
        const plain = attempt(() => JSON.parse(text));
        expect(attempt(() => parseJson(text, "f"))).toEqual(
          "value" in plain ? plain : { error: expect.any(InputError) },
        );
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});
