import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { buildTruth, readBlastCases, readRetrievalCases } from "../src/index.js";
import { caseId } from "../src/kinds/index.js";
import { impact, newFolder, saved } from "./project.js";

const CASES = [
  impact("Café", "src/auth/service.ts", { owner: "unknown keys are kept" }),
  { kind: "trace", from: "A", to: "B", expect: "path", via: ["C"] },
  { kind: "changes", base: "abc~1" },
];
const LINES = CASES.map((line) => JSON.stringify(line));
const TEXT = LINES.join("\n");

describe("a blast file reads the same", () => {
  it.each(
    Object.entries({
      plain: TEXT,
      "with a BOM": `\uFEFF${TEXT}`,
      "with CRLF": `${LINES.join("\r\n")}\r\n`,
      "as UTF-16 LE": Buffer.from(`\uFEFF${TEXT}`, "utf16le"),
      "as UTF-16 BE": Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16(),
      "with blank lines": `\n${LINES.join("\n \n\n")}\n\n`,
      "with backslashes": TEXT.replace("src/auth/", ".\\\\src\\\\auth\\\\"),
      "as one array": JSON.stringify(CASES, null, 2),
      "with other letter case": TEXT.replace('"impact"', '"Impact"').replace('"path"', '"PATH "'),
      "with null for no tier": TEXT.replace('"file"', '"tier":null,"file"'),
    }),
  )("%s", async (_, content) => expect(await readBlastCases(saved(content))).toEqual(CASES));
});

it("takes an extension with or without its dot", async () => {
  const [read] = await readBlastCases(saved([impact("A", "a.kt", { exts: ["kt", ".KTS", "*.java"] })]));
  expect(read.exts).toEqual([".kt", ".kts", ".java"]);
});

it("reports every fault by file and line", async () => {
  const lines = [
    LINES[0],
    '{"kind":"impact","target":"A"}',
    "",
    "{oops",
    '{"kind":"impact","target":7,"file":"src\\new.ts","tier":"huge"}',
    '{"kind":"keyword","q":"a","expect":"b"}',
    '{"kind":"blast"}',
    "3",
  ];
  const path = saved(lines.join("\n"));
  const { message } = await readBlastCases(path).catch((error) => error);
  expect(message.replaceAll(`${path}:`, "").split("\n").slice(0, -1)).toEqual([
    '2: "file" is missing.',
    expect.stringMatching(/^4: not valid JSON/),
    '5: "target" must be text, in double quotes.',
    expect.stringMatching(/^5: "file" holds a control character. Write a backslash/),
    '5: "tier" must be one of narrow, wide, hub.',
    "6: a case of kind keyword belongs in the --cases file.",
    '7: "kind" must be one of impact, callers, reach, tests, unused, trace, changes.',
    "8: a case is a JSON object.",
  ]);
});

it("gives the line of a fault inside an array", async () => {
  const path = saved('[\n{"kind":"code","q":"a","expect":"b"},\n\n{"kind":"code","q":" ","expect":"b"}\n]');
  await expect(readRetrievalCases(path)).rejects.toThrow(`${path}:4: "q" is empty.`);
});

it("reports the faults of both files at once, and refuses an empty one", async () => {
  const [repo, cases, blast] = [newFolder(), saved("{", "cases.jsonl"), saved("{")];
  await expect(buildTruth({ repo, cases, blast })).rejects.toThrow(/blast\.jsonl:1[\s\S]*cases\.jsonl:1/);
  await expect(buildTruth({ repo, blast: saved("\n") })).rejects.toThrow("there is no retrieval or blast case here");
});

it("refuses what is past a limit", async () => {
  await expect(readBlastCases(saved(`${LINES[2]}\n`.repeat(10_001)))).rejects.toThrow(
    ":10001: more cases than the limit",
  );
  await expect(readBlastCases(saved(" ".repeat(2 ** 24 + 1)))).rejects.toThrow("limit of 16 MiB");
  await expect(readBlastCases(saved([impact("A".repeat(4001), "a.ts")]))).rejects.toThrow("limit of 4000 characters");
});

it("gives a case an id that only its question changes", () => {
  const id = caseId(impact("A", "a.ts"));
  expect(id).toMatch(/^impact-[0-9a-f]{10}$/);
  expect(caseId(impact("A", "a.ts", { tier: "hub", note: "x" }))).toBe(id);
  expect(caseId(impact("A", "b.ts"))).not.toBe(id);
});

it("reads any damaged file, or names a line of it", async () => {
  const damage = fc.tuple(
    fc.nat(TEXT.length),
    fc.nat(12),
    fc.oneof(fc.string(), fc.json(), fc.constant('"__proto__":{"a":1},')),
  );
  const property = fc.asyncProperty(damage, async ([at, cut, insert]) => {
    const read = await readBlastCases(saved(TEXT.slice(0, at) + insert + TEXT.slice(at + cut))).catch((error) => error);
    if (read instanceof Error) expect([read.name, read.line > 0]).toEqual(["InputError", true]);
    else expect(read.every(({ kind }) => ["impact", "trace", "changes"].includes(kind))).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 120 });
});
