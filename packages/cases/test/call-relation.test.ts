import { describe, expect, it } from "vitest";
import { callRelation, readUses } from "../src/index.js";
import { project } from "./project.js";

const uses = await readUses({
  repo: project({
    "a.ts": `export class Base { run() {} }
export class Left extends Base { run() { super.run(); } }
export class Right extends Base { run() { leaf(); } }
export class Other { run() {} toString() { return ""; } }
export function leaf() {}
export function middle() { leaf(); }
export function top() { middle(); }
export function drive(base: Base) { base.run(); }
export function blind(thing: any) { thing.run(); }
export function upload() {}
export function retry(action: () => void) { action(); }
export function main() { retry(upload); }
export function patient() { retry(() => {}); }
export function outer() {
  function inner() { top(); }
  inner();
}
export function show(other: Other) { return \`\${other}\`; }
export function count(n: number) { return n.toString(); }
export class Made { constructor() {} }
export class Heir extends Made {}
export function build() { return new Heir(); }
export class Holder {
  first = count(1);
  constructor() {}
}
top();
`,
  }).root,
});
const relation = callRelation(uses);
const labelOf = ({ container, name, local }) => (container && !local ? `${container}.${name}` : name);
const find = (label) => uses.declarations.find((each) => labelOf(each) === label);
const nameOf = ({ file, declared }) => (declared ? labelOf(declared) : file);
/** The callers that `within` gives for up to two calls, each with its fewest. */
const steps = (within) =>
  Object.fromEntries([2, 1].flatMap((step) => [...within(step)].map((caller) => [nameOf(caller), step])));

describe("the call relation", () => {
  it("gives each sure caller with its line", () => {
    const callers = relation.sureCallers(find("top")).map(({ caller, line }) => `${nameOf(caller)}:${line}`);
    expect(callers).toEqual(["inner:15", "a.ts:27"]);
  });

  it.each([
    ["leaf", {}],
    ["top", { outer: "outer_caller" }],
    ["Right.run", { drive: "implementation", "Base.run": "implementation", blind: "unresolved" }],
    ["Other.run", { blind: "unresolved" }],
    ["upload", { main: "function_value", retry: "function_value" }],
    ["Other.toString", { show: "implicit", "Other.run": "implicit", "Other.toString": "implicit" }],
    ["Made.constructor", { build: "implicit" }],
    ["count", { "Holder.constructor": "implicit" }],
  ])("leaves these callers of %s unjudged: %o", (callee, expected) => {
    const found = relation.unjudgedCallers(find(callee)).map(({ caller, doubt }) => [nameOf(caller), doubt]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  it("judges every pair as it lists them", () => {
    const callers = new Set([null, ...uses.declarations].map((each) => relation.callerAt("a.ts", each)));
    for (const callee of uses.declarations) {
      const listed = new Map([
        ...relation.sureCallers(callee).map(({ caller }) => [caller, "sure"]),
        ...relation.unjudgedCallers(callee).map(({ caller, doubt }) => [caller, doubt]),
      ]);
      for (const caller of callers) expect(relation.judge(caller, callee)).toBe(listed.get(caller) ?? null);
    }
  });

  it("knows a function that is passed from one that is only called", () => {
    expect(["upload", "leaf"].map((name) => relation.isUsedAsValue(find(name)))).toEqual([true, false]);
  });

  it("can end a chain at a caller that only calls some value", () => {
    const within = (pastBlind) => steps((step) => relation.unjudgedWithin([find("upload")], step, pastBlind));
    expect(within(true)).toMatchObject({ retry: 1, patient: 2 });
    expect([within(false).retry, within(false).patient]).toEqual([1, undefined]);
  });

  it("climbs by sure calls, and apart from them by unjudged ones", () => {
    const sure = (step) => relation.sureWithin([find("leaf")], step).keys();
    const unjudged = (step) => relation.unjudgedWithin([find("leaf")], step);
    expect(steps(sure)).toEqual({ "Right.run": 1, middle: 1, top: 2 });
    expect(steps(unjudged)).toEqual({ drive: 2, "Base.run": 2, blind: 2 });
  });
});

it.each([2, 80])("leaves open the constructor of each of %i classes whose field calls a value", async (classes) => {
  const holder = (_, at) => `export class C${at} {\n  first = hooks[0]();\n  constructor() {}\n}`;
  const source = `const hooks: (() => void)[] = [held];
export function held() {}
export function lone() {}
export function start() { return new C1(); }
${Array.from({ length: classes }, holder).join("\n")}`;
  const list = await readUses({ repo: project({ "a.ts": source }).root });
  const { unjudgedCallers, mayReach } = callRelation(list);
  const [held, lone, start] = ["held", "lone", "start"].map((name) =>
    list.declarations.find((each) => each.name === name),
  );
  const constructors = unjudgedCallers(held).filter(({ caller }) => caller.declared?.kind === "constructor");
  expect(constructors.map(({ doubt }) => doubt)).toEqual(Array(classes).fill("implicit"));
  expect([mayReach([start], [held]), mayReach([held], [start]), mayReach([lone], [held])]).toEqual([
    true,
    false,
    false,
  ]);
});
