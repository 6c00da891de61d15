import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { buildTruth } from "../src/index.js";
import { codes, impact, project, saved } from "./project.js";

const users = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`use${at}.py`, text(at)]));

describe("by name", () => {
  it("counts code, in the extensions asked for", async () => {
    const repo = project({
      "Ledger.rb": "class Ledger\nend\n",
      "Book.rb": "Ledger.new\n",
      "Prose.rb": '# Ledger\ntext = "Ledger"\n',
      "web.py": "print(Ledger)\n",
      "notes.md": "Ledger\n",
    });
    const { cases } = await repo.truth([
      impact("Ledger", "Ledger.rb"),
      impact("Ledger", "ledger.RB", { exts: ["rb"] }),
    ]);
    expect(cases[0]).toMatchObject({
      files: ["Book.rb", "web.py"],
      basis: "name",
      symbol_kind: "class",
      language: "ruby",
    });
    expect(cases[1]).toMatchObject({ file: "Ledger.rb", files: ["Book.rb"], name_files: ["Book.rb"] });
  });

  it("sets the tier by the count", async () => {
    const counts = [5, 6, 19, 20];
    const repo = project({
      "core.py": counts.map((count) => `def f${count}(): pass\n`).join(""),
      ...users(20, (at) => counts.map((count) => (at < count ? `f${count}()\n` : "")).join("")),
    });
    const truth = await repo.truth(counts.map((count) => impact(`f${count}`, "core.py", { tier: "wide" })));
    expect(truth.cases.map(({ tier }) => tier)).toEqual(["narrow", "wide", "wide", "hub"]);
    expect(truth.caveats).toEqual([
      { code: "tier_differs", message: expect.stringContaining("f5 is narrow, f20 is hub") },
    ]);
  });

  it("follows references three deep, and not mere imports", async () => {
    const step = (at) => `def step${at}():\n    step${at - 1}()\n\ndef aside${at}(): pass\n`;
    const repo = project({ ...users(5, step), "bystander.py": "from use1 import aside1\naside1()\n" });
    const { cases } = await repo.truth([impact("step0", "use0.py")]);
    expect(cases[0]).toMatchObject({ files: ["use1.py"], indirect_files: ["use2.py", "use3.py"] });
  });

  it("is stale when the name has gone or cannot be placed, and follows a move", async () => {
    const repo = project({
      "a.py": "def moved(): pass\ndef twice(): pass\n",
      "b.py": "def twice(): gone(moved)\n",
      "c.zig": "",
    });
    const asked = [impact("gone", "a.py"), impact("twice", "old.py"), impact("x", "c.zig"), impact("moved", "old.py")];
    const truth = await repo.truth(asked);
    expect(truth.cases.map(({ reason }) => reason)).toEqual([
      "Nothing declares gone any more.",
      expect.stringContaining("declared in 2 files"),
      expect.stringContaining("No reader reads c.zig"),
      undefined,
    ]);
    expect(truth.cases[0]).not.toHaveProperty("files");
    expect(truth.cases[3]).toMatchObject({ file: "a.py", files: ["b.py"] });
    expect([codes(truth), truth.conclusion.tone]).toEqual([["stale_cases", "symbol_moved"], "unclear"]);
  });

  it("counts the files that it skipped or read with errors", async () => {
    const repo = project({
      "a.py": "def a(): pass\n",
      "broken.py": "a()\ndef (:\n",
      "binary.py": Buffer.from([0, 0, 0, 1]),
    });
    const truth = await repo.truth([impact("a", "a.py")]);
    expect([truth.cases[0].files, codes(truth)]).toEqual([["broken.py"], ["files_skipped", "parse_errors"]]);
  });

  it("takes a reader from outside", async () => {
    const reader = saved(
      `export default { name: "list", extensions: [".list"], read: (text) => ({
        declarations: text.startsWith("def") ? [{ name: "item", kind: "function", line: 1 }] : [],
        names: [{ name: "item", line: 1 }] }) };`,
      "reader.mjs",
    );
    const { cases } = await project({ "a.list": "def", "b.list": "use" }).truth([impact("item", "a.list")], {
      readers: [reader],
    });
    expect(cases[0]).toMatchObject({ language: "list", files: ["b.list"] });
  });
});

describe("by the checker", () => {
  const repo = project({
    "core.ts": "export function pay() {}\nexport class Till {\n  open() {}\n}\nexport const till = new Till();\n",
    "renamed.ts": 'export { pay as charge } from "./core";\n',
    "via-rename.ts": 'import { charge } from "./renamed";\ncharge();\n',
    "homonym.ts": "function pay() {}\nexport class Door { open() { pay(); } }\n",
    "page.vue": '<script>\nimport { pay } from "./core";\n</script>\n',
    "typed.ts": 'import { till } from "./core";\ntill.open();\n',
    "untyped.ts": "export const poke = (thing: any) => thing.open();\n",
    "response.js": "var res = module.exports;\nres.send = function () {};\n",
    "core.rb": "def ring_up\nend\n",
    "till.rb": "ring_up()\n",
    "declares.rb": "class Other\n  def ring_up\n  end\nend\n",
    "notes.ts": '// We pay late.\nexport const word = "pay";\n',
    "route.js": "module.exports = (reply) => reply.send();\n",
  });
  const asked = [
    impact("pay", "core.ts"),
    impact("Till.open", "core.ts"),
    impact("Till", "core.ts"),
    impact("send", "response.js"),
    impact("ring_up", "core.rb"),
  ];

  it("keeps the name truth beside its own, and is unsure where it cannot see", async () => {
    const truth = await repo.truth(asked);
    expect(truth.cases).toMatchObject([
      {
        basis: "compiler",
        files: ["page.vue", "renamed.ts", "via-rename.ts"],
        name_files: ["homonym.ts", "page.vue", "renamed.ts"],
        prose_files: ["notes.ts"],
        shared_name: true,
        sites: { "via-rename.ts": { line: 2, text: "charge();" } },
      },
      { basis: "compiler", symbol_kind: "method", files: ["typed.ts"], related_files: ["untyped.ts"] },
      { files: [], related_files: ["typed.ts", "untyped.ts"] },
      { files: [], related_files: ["route.js"] },
      { basis: "name", resolver: null, files: ["till.rb"] },
    ]);
    expect(truth.languages).toContainEqual(
      expect.objectContaining({ language: "ruby", resolver: "names", placed: null }),
    );
    expect(truth.languages[0]).toMatchObject({ language: "typescript", resolver: "typescript", calls: 5, placed: 4 });
    expect(codes(truth)).toEqual(["unsure_references"]);
  });

  it("obeys the basis", async () => {
    const byName = await repo.truth(asked, { basis: "name" });
    expect([byName.cases[0].files, codes(byName)]).toEqual([byName.cases[0].name_files, []]);
    const { cases } = await repo.truth(asked, { basis: "compiler" });
    expect(cases.map(({ state }) => state)).toEqual(["scored", "scored", "scored", "scored", "stale"]);
    await expect(repo.truth(asked, { basis: "name", scip: "index.scip" })).rejects.toThrow("no use for --scip");
  });

  it("finds a dependent in an expression that is too deep for it", async () => {
    const deep = project({ "core.ts": "export function pay() {}\n", "deep.ts": `pay()${".then()".repeat(10_000)};\n` });
    const truth = await deep.truth([impact("pay", "core.ts")]);
    expect(truth.cases[0].files).toEqual(["deep.ts"]);
  });

  it("gives the depth of each dependent that it is sure of, and relates the users of an override", async () => {
    const step = (at) =>
      `import { step${at - 1} } from "./s${at - 1}";\nexport function step${at}() { step${at - 1}(); }\n`;
    const { cases } = await project({
      "port.ts": "export interface Port { send(): void }\n",
      "s0.ts": 'import type { Port } from "./port";\nexport class Wire implements Port { send() {} }\n',
      "s1.ts": 'import { Wire } from "./s0";\nexport function step1() { new Wire().send(); }\n',
      ...Object.fromEntries([2, 3, 4].map((at) => [`s${at}.ts`, step(at)])),
      "through.ts": 'import type { Port } from "./port";\nexport function relay(port: Port) { port.send(); }\n',
    }).truth([impact("Wire.send", "s0.ts")]);
    expect(cases[0]).toMatchObject({ files: ["s1.ts"], related_files: ["port.ts", "through.ts"] });
    expect(cases[0].indirect_depths).toEqual({ "s2.ts": 2, "s3.ts": 3 });
  });

  it("falls back to names, with the command to install it, when a compiler is missing", async () => {
    const open = async () => ({ unavailable: "The compiler is not on the PATH." });
    const identify = async () => ({ version: null, install: "get-compiler" });
    const resolvers = [{ name: "rb", languages: ["ruby"], identify, open }];
    const strict = await repo.truth(asked.slice(-1), { resolvers, basis: "compiler" });
    expect(strict.cases[0].reason).toMatch(/install it: get-compiler$/);
    const truth = await repo.truth(asked.slice(-1), { resolvers });
    expect(truth.cases[0]).toMatchObject({ basis: "name", files: ["till.rb"] });
    expect(truth.caveats).toEqual([
      { code: "resolver_fallback", message: expect.stringMatching(/ruby.*PATH.*get-compiler/) },
    ]);
  });

  it.skipIf(!process.env.PLUMBLINE_CONFORMANCE)("gives both truths of ts-names", async () => {
    const folder = join(process.env.PLUMBLINE_CONFORMANCE, "controls/ts-names");
    const { cases } = await buildTruth({ repo: folder, blast: saved([impact("settle", "core.ts")]) });
    const both = ["renamed.ts", "via-alias.ts", "via-ns.ts", "via-star.ts", "via-template.ts"];
    expect(cases[0]).toMatchObject({ files: [...both, "via-rename.ts"].sort(), name_files: ["homonym.ts", ...both] });
  });
});
