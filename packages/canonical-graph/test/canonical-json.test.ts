import fc from "fast-check";
import { expect, test } from "vitest";
import { compareBytes } from "../src/form/byte-order.js";
import { canonicalJson } from "../src/form/canonical-json.js";
import { shapeAwareCanonicalJson } from "../src/form/json-shapes.js";
import { byUtf8 } from "./graphs.js";

const seeded = { seed: 7, numRuns: 1000 };
const attempt = (read: (text: string) => unknown, text: string) => {
  try {
    return { value: read(text) };
  } catch {
    return null;
  }
};

test.each([
  ["1.0", "1.0"],
  ["1", "1"],
  ["0.90", "0.9"],
  ["1e2", "100.0"],
  ["-0", "-0.0"],
  ["9007199254740993", "9007199254740993"],
  ["18446744073709551615", "18446744073709551615"],
  ["18446744073709551616", "1.8446744073709552e+19"],
  ["-9223372036854775808", "-9223372036854775808"],
  ["1e15", "1000000000000000.0"],
  ["1e16", "1e+16"],
  ["0.00001", "0.00001"],
  ["0.000001", "1e-6"],
  [String.raw`"\u00e9\/\u001F\ud83d\ude00"`, String.raw`"é/\u001f😀"`],
  ['{ "b": [ {"z":1, "a":{}} ], "a": 1, "a": 2 }', '{"a":2,"b":[{"a":{},"z":1}]}'],
  ['{"😀":1,"\uff5e":2,"10":3,"9":4,"__proto__":5}', '{"10":3,"9":4,"__proto__":5,"\uff5e":2,"😀":1}'],
  [String.raw`{"A":1,"\n":2}`, String.raw`{"\n":2,"A":1}`],
])("%s becomes %s", (text, canonical) => {
  expect(canonicalJson(text)).toBe(canonical);
});

test("refuses deep nesting and numbers that no float holds", () => {
  expect(() => canonicalJson("[".repeat(100_000))).toThrow("limit of 100 levels");
  expect(() => canonicalJson("1e999")).toThrow("too large");
});

test("compareBytes agrees with the bytes", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "é", "\ud7ff", "\ue000", "\uffff", "😀", "\u{10000}"),
    maxLength: 4,
  });
  fc.assert(
    fc.property(text, text, (a, b) => Math.sign(compareBytes(a, b)) === byUtf8(a, b)),
    seeded,
  );
});

test("keeps the value, ignores layout, and is a fixed point", () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: "binary" }), (text) => {
      const canonical = canonicalJson(text);
      expect(JSON.parse(canonical)).toEqual(JSON.parse(text));
      expect(canonicalJson(JSON.stringify(JSON.parse(text), null, "\t"))).toBe(canonical);
      expect(canonicalJson(canonical)).toBe(canonical);
    }),
    seeded,
  );
});

test("accepts exactly what JSON.parse accepts", () => {
  const pieces = fc.constantFrom(...'{}[]",:\\-.e01 \nu', '"a"', '"a":', "true", "null");
  fc.assert(
    fc.property(fc.string({ unit: pieces, maxLength: 8 }), (text) => {
      expect(attempt(canonicalJson, text) === null).toBe(attempt(JSON.parse, text) === null);
    }),
    { ...seeded, numRuns: 5000 },
  );
});

test("compiled shapes give what the parser gives, for good text and bad", () => {
  const scalar = fc.oneof(
    fc.constantFrom(
      "0",
      "-0",
      "01",
      "1.0",
      "1.00",
      "0.90",
      "0.0",
      "0.0001",
      "0.000001",
      "1e3",
      "true",
      "null",
      "[]",
      "",
    ),
    fc.constantFrom('"x"', '"$1"', '"\\u0041"', '"\\""', '"\n"', '"😀"', '",\\"b\\":1}"', "123456789012345678901"),
    fc.tuple(fc.nat(1_000_000), fc.nat(99_999)).map((parts) => parts.join(".")),
  );
  const object = fc
    .tuple(
      fc.array(fc.tuple(fc.constantFrom("b", "a", "Z"), scalar), { maxLength: 3 }),
      fc.constantFrom("}", "}", ",}", "}}", "}\n", ""),
    )
    .map(([members, end]) => `{${members.map(([name, value]) => `"${name}":${value}`)}${end}`);
  const fast = shapeAwareCanonicalJson();
  fc.assert(
    fc.property(object, (text) => {
      expect(attempt(fast, text)).toEqual(attempt(canonicalJson, text));
    }),
    { ...seeded, numRuns: 5000 },
  );
});
