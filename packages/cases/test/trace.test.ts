import fc from "fast-check";
import { expect, it } from "vitest";
import { chainsBetween } from "../src/truth/chains.js";
import { codes, project } from "./project.js";

const trace = (from, to, more = {}) => ({ kind: "trace", from, to, ...more });
const repo = project({
  "package.json": '{"dependencies": {"library": "1"}}',
  "controller.ts": `import { Service } from "./service";
  import { Audit } from "./audit";
  import { Log } from "library";
  export class Controller {
    constructor(private service: Service, private audit: Audit, private log: Log) {}
    handle() { this.service.save(); }
    report() { this.log.query(); }
    relay(anything) { anything.record(); }
  }`,
  "service.ts":
    "import { Database } from './database';\nexport class Service {\n  constructor(private db: Database) {}\n  save() { this.db.query(); }\n}\n",
  "audit.ts":
    "import { Database } from './database';\nexport class Audit {\n  constructor(private db: Database) {}\n  record() {}\n}\n",
  "database.ts": "export class Database {\n  query() { retry(); }\n}\nfunction retry() { retry(); }\n",
  "other.ts": "export class Other {\n  save() {}\n}\n",
  "counter.ts":
    'import { Database } from "library";\nexport class Counter {\n  constructor(private db: Database) {}\n}\n',
  "shadow.ts": "export function shadowed() {\n  function retry() {}\n  retry();\n}\n",
  "Flow.java": "class Flow {\n  Step step;\n  void start() { next(); }\n  void next() { step.run(); }\n}\n",
  "Step.java": "class Step {\n  void run() {}\n}\n",
});

it("finds chains over injected fields and calls, and only forwards", async () => {
  const truth = await repo.truth([
    trace("Controller", "Database", { expect: "path", via: ["Audit"] }),
    trace("Controller.handle", "retry"),
    trace("Flow#start", "Step::run"),
    trace("Service", "retry"),
    trace("Database", "Controller", { expect: "none" }),
    trace("Controller.handle", "Other.save"),
    trace("Controller.report", "Database.query"),
    trace("shadowed", "retry"),
    trace("Counter", "Database", { expect: "none" }),
  ]);
  expect(truth.cases.map(({ chain }) => chain)).toEqual([
    ["Controller", "Service", "Database"],
    ["Controller.handle", "Service.save", "Database.query", "retry"],
    ["Flow.start", "Flow.next", "Step.run"],
    ["Service", "Database", "retry"],
    null,
    null,
    null,
    null,
    null,
  ]);
  expect(truth.cases[0]).toMatchObject({ level: "class", other_chains: [["Controller", "Audit", "Database"]] });
  expect(truth.cases[0].steps.Service).toEqual({ file: "service.ts", members: expect.arrayContaining(["save"]) });
  expect(codes(truth)).toEqual([]);
});

it("by name, finds the same chains, and leaves unjudged what a namesake could join", async () => {
  const asked = [trace("Controller", "Database"), trace("Controller.handle", "retry"), trace("Database", "Controller")];
  const { cases } = await repo.truth([...asked, trace("Controller.handle", "Other.save")], { basis: "name" });
  expect(cases.map(({ chain, unjudged }) => unjudged ?? chain)).toEqual([
    ...(await repo.truth(asked)).cases.map(({ chain }) => chain),
    true,
  ]);
});

it("by name, follows a call to its only namesake with a caveat, and only for a case that expects a path", async () => {
  const guessed = await repo.truth([trace("relay", "record", { expect: "path" })], { basis: "name" });
  expect([guessed.cases[0].chain, codes(guessed)]).toEqual([["Controller.relay", "Audit.record"], ["trace_by_name"]]);
  expect((await repo.truth([trace("relay", "record", { expect: "none" })], { basis: "name" })).cases[0].unjudged).toBe(
    true,
  );
});

it("never says that there is no path where the compiler cannot tell", async () => {
  const truth = await project({
    "a.ts": `interface Port { send(): void }
      export class Wire implements Port { send() {} }
      export function untyped(thing: any) { thing.send(); }
      export function dispatched(port: Port) { port.send(); }
      export function handedOn() { setTimeout(later); }
      export function shadowing(later: () => void) { later(); }
      export function calling(never: () => void) { never(); }
      export class Coin { toString() { return mint(); } }
      export function shown(coin: Coin) { return \`\${coin}\`; }
      function mint() { return ""; }
      function never() {}
      function later() {}`,
  }).truth([
    trace("untyped", "Wire.send", { expect: "none" }),
    trace("dispatched", "Wire.send"),
    trace("handedOn", "later"),
    trace("shadowing", "later"),
    trace("shown", "mint"),
    trace("calling", "never"),
  ]);
  expect(truth.cases.map(({ chain, unjudged }) => unjudged ?? chain)).toEqual([true, true, true, true, true, null]);
  expect(codes(truth)).toEqual(["unjudged_cases"]);
});

it.each([{ expect: "none" }, { expect: "path", via: ["Other"] }])(
  "says when the source disagrees with %j",
  async (written) => {
    const truth = await repo.truth([trace("Controller", "Database", written)]);
    expect([truth.cases[0].chain.length, codes(truth)]).toEqual([3, ["trace_differs"]]);
  },
);

it("is stale when an end has gone or is ambiguous", async () => {
  const { cases } = await repo.truth([
    trace("Controller", "Gone"),
    trace("handle", "save"),
    trace("handle", "save", { to_file: "service.ts" }),
  ]);
  expect(cases.map(({ state }) => state)).toEqual(["stale", "stale", "scored"]);
});

it("lists exactly the short simple paths of any graph", () => {
  const graphs = fc.array(fc.uniqueArray(fc.nat(5), { maxLength: 3 }), { minLength: 6, maxLength: 6 });
  const property = fc.property(graphs, (graph) => {
    const extend = (path) =>
      path.at(-1) === 5
        ? [path]
        : graph[path.at(-1)].filter((to) => !path.includes(to)).flatMap((to) => extend([...path, to]));
    const all = extend([0]).sort((a, b) => a.length - b.length);
    expect(chainsBetween(0, 5, (node) => graph[node])).toEqual(all.filter(({ length }) => length <= all[0].length + 2));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("follows a chain longer than the call stack is deep", () => {
  expect(chainsBetween(0, 50_000, (node) => (node < 50_000 ? [node + 1] : []))[0]).toHaveLength(50_001);
});
