import { it } from "vitest";
import { expectVerdicts } from "./verdicts.js";

it("leaves a call through a value unjudged, for a function that is ever a value", () =>
  expectVerdicts(
    {
      "a.ts": `export function send() {}
export function idle() {}
const post = send;
export function viaAlias() { post(); }
export function viaTable(steps: (() => void)[]) { steps[0](); }
export function maker() { function made() {} return made; }
export function viaResult() { maker()(); }
export function plain() { idle(); }
export class Walker {
  walk(kind: string) { this[kind](); }
  onLeaf() {}
}
export class Kettle { constructor() {} }
export function build(Made: typeof Kettle) { return new Made(); }`,
    },
    {
      "viaAlias > send": "unjudged function_value",
      "viaTable > send": "unjudged function_value",
      "viaResult > made": "unjudged function_value",
      "walk > onLeaf": "unjudged function_value",
      "build > Kettle.constructor": "unjudged",
      "viaAlias > idle": "wrong not_written",
      "plain > onLeaf": "wrong not_written",
      "plain > send": "wrong not_written",
    },
  ));

it("follows a decorator to its wrapper and back", () =>
  expectVerdicts(
    {
      "a.ts": `function timed(method) {
  function wrapper() { return method(); }
  return wrapper;
}
export class Oven {
  @timed
  bake() {}
  cool() {}
}
export function hot(oven: Oven) { oven.bake(); }
export function cold(oven: Oven) { oven.cool(); }`,
    },
    {
      "hot > bake": "right",
      "hot > wrapper": "unjudged",
      "wrapper > bake": "unjudged",
      "cold > wrapper": "wrong",
      "wrapper > cool": "wrong",
    },
  ));

it("takes a read for a call of the getter, and a write for one of the setter", () =>
  expectVerdicts(
    {
      "a.js": `export class Dial {
  get angle() { return 0; }
  set angle(to) {}
}
export function read() { return new Dial().angle; }
export function write() { new Dial().angle = 1; }
export function turn() { new Dial().angle += 1; }
export function pick() { const { angle } = new Dial(); }`,
    },
    {
      "read > a.js:angle:2": "right",
      "pick > a.js:angle:2": "right",
      "write > a.js:angle:3": "right",
      "turn > a.js:angle:2": "right",
      "turn > a.js:angle:3": "right",
      "read > a.js:angle:3": "wrong",
      "write > a.js:angle:2": "wrong",
    },
  ));

it("allows only the base's method after super, and any fitting method for an interface", () =>
  expectVerdicts(
    {
      "a.ts": `export class Base { run() {} }
export class Left extends Base { go() { super.run(); } also() { this.run(); } }
export class Right extends Base { run() {} }
export interface Sink { put(): void }
export class Bin { put() {} }
export function fill(sink: Sink) { sink.put(); }`,
    },
    {
      "go > Base.run": "right",
      "go > Right.run": "wrong other_type",
      "also > Right.run": "unjudged implementation",
      "fill > Bin.put": "unjudged implementation",
    },
  ));

it("leaves open a method that options may replace, and a function in an untyped field", () =>
  expectVerdicts(
    {
      "a.js": `export class Page {
  constructor(options) { Object.assign(this, options); this.done = options.done; }
  title() {}
  draw() { this.title(); }
}
export const book = { title() {} };
export function finish(page) { page.done(); }
export function log() {}
export function open() { return new Page({ title() {}, done: log }); }`,
    },
    { "draw > a.js:title:9": "unjudged implementation", "draw > book.title": "wrong", "finish > log": "unjudged" },
  ));

it("credits a lambda in a property to its holder, where the tool has no node for it", () =>
  expectVerdicts(
    {
      "a.ts": `export function save() {}
export function load() {}
export class Form {
  submit = () => save();
}
export default { mounted: () => load() };`,
    },
    { "Form > save": "right", "a.ts > load": "right", "Form > mounted": "wrong", "a.ts > save": "wrong" },
  ));

it("gives no cause that its evidence does not show", () =>
  expectVerdicts(
    {
      "a.ts": `export function trim() {}
export class Hedge { trim() {} }
export function cut(hedge: Hedge) { hedge.trim(); }
export function pass() { return Hedge.prototype.trim; }`,
    },
    { "cut > a.ts:trim:1": "wrong namesake", "pass > a.ts:trim:1": "wrong other" },
  ));

it("follows a dependency on a folder by its key, which each package may use for another", () =>
  expectVerdicts(
    {
      "web/package.json": '{"dependencies": {"money": "file:../euro"}}',
      "web/pay.ts": 'import { round } from "money";\nexport function pay() { round(); }',
      "till/package.json": '{"devDependencies": {"money": "link:../yen/"}}',
      "till/ring.js": 'const { round } = require("money");\nfunction ring() { round(); }',
      "euro/package.json": '{"name": "euro", "main": "index.ts"}',
      "euro/index.ts": "export function round() {}",
      "yen/package.json": '{"name": "yen"}',
      "yen/index.js": "exports.round = function () {};",
    },
    {
      "pay > euro/index.ts:round": "right",
      "ring > yen/index.js:round": "right",
      "pay > yen/index.js:round": "wrong",
    },
  ));

it("finds the config above the folder that is measured", () =>
  expectVerdicts(
    {
      "tsconfig.json": '{"compilerOptions": {"paths": {"~/*": ["./src/*"]}}}',
      "src/a.ts": 'import { b } from "~/b";\nexport function a() { b(); }',
      "src/b.ts": "export function b() {}",
    },
    { "a > b": "right" },
    "src",
  ));

it("does not take an import that it cannot follow for proof", () =>
  expectVerdicts(
    { "a.ts": 'import { b as c } from "~/b";\nexport function a() { c(); }', "b.ts": "export function b() {}" },
    { "a > b": "unjudged unresolved" },
  ));
