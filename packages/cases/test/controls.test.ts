import { mkdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { controlSchema } from "../src/controls/control-schema.js";
import { buildCallerCases, readControls } from "../src/index.js";
import { project } from "./project.js";

const SOURCE = "export class Till {\n  @logged\n  open() { return this.count(); }\n\n  count() { return 1; }\n}\n";
const RULES = { require: [{ from: "src/till.ts:3", to: "src/till.ts:5", kind: "calls" }] };

const folder = (files: object) => project(files).root;
const withRules = (rules: object) => ({
  dir: folder({ "one/src/till.ts": SOURCE, "one/control.json": JSON.stringify(rules, null, 1) }),
});

describe("the shipped controls", async () => {
  const controls = await readControls();

  test("are at least 40, in at least eight languages", () => {
    expect(controls.length).toBeGreaterThanOrEqual(40);
    expect(new Set(controls.flatMap(({ languages }) => languages)).size).toBeGreaterThanOrEqual(8);
  });

  test("each say what they show, require an edge, and point only at declarations", () => {
    expect(controls.filter(({ about, require }) => about === "" || require.length === 0)).toEqual([]);
    expect(controls.flatMap(({ id, doubts }) => doubts.map((doubt) => `${id}: ${doubt}`))).toEqual([]);
  });
});

describe("a user's control", () => {
  test("knows where a declaration starts, and keeps its rules from the tool", async () => {
    const [control] = await readControls(withRules(RULES));
    expect(control).toMatchObject({ id: "one", files: ["src/till.ts"], languages: ["typescript"], doubts: [] });
    expect(control?.require[0]?.from).toEqual({
      file: "src/till.ts",
      line: 3,
      declarations: [{ name: "open", startLine: 2 }],
    });
  });

  test("reads the same as Windows saves and types it", async () => {
    const typed = { require: [{ from: ".\\src\\till.ts: 3", to: "src\\till.ts:5 ", kind: "Calls" }] };
    const saved = Buffer.from(`\uFEFF${JSON.stringify(typed, null, 1).replaceAll("\n", "\r\n")}`, "utf16le");
    const dir = folder({ "src/till.ts": SOURCE.replaceAll("\n", "\r\n"), "control.json": saved });
    const [[windows], [clean]] = [await readControls({ dir }), await readControls(withRules(RULES))];
    expect(windows?.require).toEqual(clean?.require);
  });

  test.each([
    [
      { forbid: [{ from: "src/till.ts:3", to: "src/till.ts:40" }] },
      /control.json:5: forbid.0.to: line 40 of src\/till.ts is blank/,
    ],
    [{ forbid: [{ from: "src/Till.ts:3", to: "src/till.ts:5" }] }, /control.json:4: .*it is spelled "src\/till.ts"/],
    [{ callers: [{ symbol: "count", file: "src/till.ts", files: ["../a.ts"] }] }, /has no file "..\/a.ts"/],
    [{ require: [{ ...RULES.require[0], kind: "call" }] }, /require.0.kind/],
    [{ requires: RULES.require }, /requires/],
    [{ about: "Nothing." }, /checks nothing/],
  ])("is refused by line: %j", async (rules, message) => {
    await expect(readControls(withRules(rules))).rejects.toThrow(message);
  });

  test("is doubted when it could pass by accident", async () => {
    const [control] = await readControls(withRules({ forbid: [{ from: "src/till.ts:3", to: "src/till.ts:6" }] }));
    expect(control?.doubts).toEqual([
      expect.stringContaining("requires none"),
      expect.stringContaining("src/till.ts:6"),
    ]);
  });

  test("is chosen by id, and a folder that lacks its rules is not passed over", async () => {
    const { dir } = withRules(RULES);
    mkdirSync(join(dir, "two"));
    await expect(readControls({ dir })).rejects.toThrow(/two.control.json: no such file/);
    expect(await readControls({ dir, only: ["O*"] })).toHaveLength(1);
    await expect(readControls({ dir, only: ["o.e"] })).rejects.toThrow(
      'No control is called "o.e". Choose from one, two.',
    );
    await expect(readControls({ dir: join(dir, "two") })).rejects.toThrow("no controls here");
  });

  test("is refused past the size limit", async () => {
    const dir = folder({ "big.ts": "x".repeat(2 ** 20 + 1), "control.json": "{}" });
    await expect(readControls({ dir })).rejects.toThrow(/big.ts: a control holds at most/);
  });

  test("never yields an endpoint outside its sources", () => {
    const schema = controlSchema(new Map([["a.ts", ["one", "", "three"]]]));
    const piece = fc.oneof(
      fc.constantFrom("a.ts", ":", "1", "2", "3", "0", "./", "../", "\\", " "),
      fc.string({ maxLength: 2 }),
    );
    const property = fc.property(fc.array(piece, { maxLength: 4 }), (pieces) => {
      const place = schema.safeParse({ require: [{ from: pieces.join(""), to: "a.ts" }] }).data?.require[0]?.from;
      if (place) expect([1, 3, null].map((line) => ({ file: "a.ts", line }))).toContainEqual(place);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("callers read from a repository", () => {
  const shop = () =>
    folder({
      "alarm.ts": "export class Alarm {\n  static ring() {}\n}\nexport function parse() {}\n",
      "bell.ts": "export class Bell {\n  ring() {}\n}\n",
      "clock.ts": 'import { Alarm, parse } from "./alarm";\nexport function tick() { Alarm.ring(); parse(); }\n',
      "unsure.ts": 'import { parse } from "yaml";\nexport function poke(thing: any) { thing.ring(); parse(); }\n',
      "prose.ts": 'export const hint = "Alarm.ring()";\n',
    });

  test("are the cases of the callers suite, mined or named", async () => {
    const { cases, languages } = await buildCallerCases({ repo: shop() });
    expect(languages).toEqual([{ name: "typescript", files: 5 }]);
    expect(cases).toMatchObject([
      { target: "Alarm.ring", functions: ["clock.ts: tick"], unjudged_functions: ["unsure.ts: poke"] },
      { target: "parse", functions: ["clock.ts: tick"] },
    ]);
    const named = await buildCallerCases({ repo: shop(), symbols: ["Bell::ring"] });
    expect(named.cases).toMatchObject([{ target: "Bell::ring", file: "bell.ts", functions: [] }]);
  });

  test("refuse a name that is unknown or ambiguous", async () => {
    await expect(buildCallerCases({ repo: shop(), symbols: ["Alarm.rang"] })).rejects.toThrow("is not declared");
    await expect(buildCallerCases({ repo: shop(), symbols: ["ring"] })).rejects.toThrow("names 2 symbols");
  });
});
