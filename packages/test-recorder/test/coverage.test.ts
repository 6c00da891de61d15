import { expect, it } from "vitest";
import { saved } from "../../cases/test/project.js";
import { observed } from "./shop.js";

const FILES = {
  "src/cart.py": "def total():\n    return 1\ndef tax():\n    return 2\ndef brief(): return 3\ndef idle():\n    pass\n",
  "tests/test_a.py": "",
  "tests/test_b.py": "",
  "tests/one/test_twin.py": "",
  "tests/two/test_twin.py": "",
};
const from = (content) => observed(FILES, () => ({ coverage: saved(content, "coverage") }));
const section = (...lines) => ["SF:C:\\ci\\shop\\src\\cart.py", ...lines, "end_of_record"];
const LCOV = [
  ...["TN:tests/test_a.py", "SF:/usr/lib/other.py", "DA:1,1", "end_of_record"],
  ...section("DA:1,1", "DA:2,1", "DA:3,1", "DA:4,0", "DA:5,1", "DA:6,1"),
  ...[
    "TN:tests_test_b_py",
    ...section("FN:1,total", "FN:3,tax", "FN:6,idle", "FNDA:1,total", "FNDA:2,tax", "FNDA:0,idle"),
  ],
  ...["TN:test_twin", ...section("DA:1,1")],
];

it.each([
  ["as written", LCOV.join("\n")],
  ["in UTF-16 with CRLF", Buffer.from(`\uFEFF${LCOV.join("\r\n\r\n")}`, "utf16le")],
])("reads LCOV %s, and takes a declaration for no run", async (_, content) => {
  const { record, expectRan } = await from(content);
  await expectRan(expect, "src/cart.py", { total: "a,b", tax: "b", brief: "unjudged", idle: "" });
  expect(record.caveats.map(({ code }) => code)).toEqual(["unplaced_tests"]);
});

it("reads coverage.py's contexts in both spellings", async () => {
  const contexts = { 1: [""], 2: ["tests/test_a.py::test_x[1]|run"], 4: ["", "test_b.Suite.test_y"] };
  const { expectRan } = await from(JSON.stringify({ files: { "src/cart.py": { contexts } } }));
  await expectRan(expect, "src/cart.py", { total: "a", tax: "b ?a" });
});

it.each([
  [["TN:", ...section("DA:2,1")].join("\n"), "it names no test"],
  [["TN:test_twin", ...section("DA:2,1")].join("\n"), '"test_twin" is the name of no single test file'],
  ["TN:test_a\nSF:elsewhere.py\nDA:2,1\nend_of_record", "Check --repo"],
  ["<coverage/>", "neither LCOV"],
  ["SQLite format 3\0 and no more", "no data file of coverage.py"],
])("refuses %j", (content, cause) => expect(from(content)).rejects.toThrow(cause));
