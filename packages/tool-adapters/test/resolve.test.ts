import { appendFileSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listTools, resolveTool, resolveTools } from "../src/index.js";
import { isNewEnough } from "../src/node.js";
import { parseSpec } from "../src/spec.js";
import { fixture, IMPACT, scratch, sessionWith, write } from "./support.js";

afterEach(() => vi.unstubAllEnvs());

describe("a spec", () => {
  const names = ["codegraph"];

  test("has five forms", () => {
    const module = write(join(scratch(), "a=b@c.mjs"), "");
    const parse = (spec) => parseSpec(spec, { names });
    expect(parse(" CodeGraph ")).toEqual({ kind: "named", name: "codegraph" });
    expect(parse("codegraph@v1.6.0")).toEqual({ kind: "named", name: "codegraph", version: "1.6.0" });
    expect(parse(`codegraph=${module}`)).toEqual({ kind: "named", name: "codegraph", path: module });
    expect(parse(`exec:${module}`)).toEqual({ kind: "exec", path: module });
    expect(parse(module)).toEqual({ kind: "module", path: module });
  });

  test("that is a bare path is a build of the caller's tool, unless it is a module", () => {
    const kindOf = (name, text) => parseSpec(write(join(scratch(), name), text), { names, bare: "codegraph" }).kind;
    expect([kindOf("cg", ""), kindOf("cg.js", "#!/usr/bin/env node"), kindOf("cg.mjs", "")]).toEqual([
      "named",
      "named",
      "module",
    ]);
  });

  test.each([
    ["codegrph", /no tool named "codegrph". The names are codegraph, /],
    ["__proto__", /no such file/],
    ["codegraph@latest", /exact version/],
    ["codegraph@npm:other", /exact version/],
    ["codegraph@1.0.0-../../x", /exact version/],
    ["codegraph=", /needs a path/],
    ["exec:./absent", /absent: no such file/],
    [`exec:${fixture("shop")}`, /this is a folder/],
    [fixture("shop/src/db.ts"), /not a JavaScript module.*exec:/],
    ["ripgrep@1.0.0", /comes with Plumbline/],
  ])("%s is refused with a remedy", async (spec, message) => {
    await expect(resolveTool(spec)).rejects.toThrow(message);
  });

  test("of a file that cannot be run is refused", async () => {
    await expect(resolveTool(`exec:${write(join(scratch(), "tool"), "", 0o644)}`)).rejects.toThrow("chmod +x");
  });

  test("never gives a version that could name another package or folder", () => {
    const version = fc.string({ unit: fc.constantFrom(..."1.6-0a/:@ \n\\") });
    const property = fc.property(
      fc.oneof(
        version,
        version.map((rest) => `1.6.0${rest}`),
      ),
      (text) => {
        try {
          return /^[\w.-]+$/.test(parseSpec(`codegraph@${text}`, { names }).version);
        } catch (error) {
          return error.message.includes("exact version");
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("installing", () => {
  /** An empty cache, no Python, and an `npm` that runs this shell script in the folder that it is to fill. */
  function withNpm(script) {
    const cache = scratch();
    const npm = write(join(scratch(), "npm"), `#!/bin/sh\n${script}\n`);
    vi.stubEnv("PLUMBLINE_CACHE", cache);
    vi.stubEnv("PLUMBLINE_SAMPLER", "portable");
    vi.stubEnv("PLUMBLINE_PYTHON", "no-such-python");
    vi.stubEnv("PATH", `${dirname(npm)}${delimiter}${process.env.PATH}`);
    return () => readdirSync(join(cache, "tools"));
  }
  const REFUSE = 'echo "npm error 404 Not Found - GET https://u:p@registry.example/x" >&2; exit 1';

  test("by default gives what can be had, and why the rest was left out", async () => {
    const cached = withNpm(REFUSE);
    const { tools, leftOut } = await resolveTools(undefined);
    expect(tools.map(({ spec }) => spec)).toEqual(["ripgrep", "importers", "bm25"]);
    expect(leftOut).toEqual([
      { spec: "codegraph", reason: "codegraph 1.6.1 could not be installed: 404 Not Found" },
      { spec: "graphify", reason: expect.stringContaining("PLUMBLINE_PYTHON") },
      { spec: "code-review-graph", reason: expect.stringContaining("PLUMBLINE_PYTHON") },
      { spec: "gitnexus", reason: expect.stringContaining("noncommercial") },
    ]);
    expect(cached()).toEqual([]);
  });

  test("of a named tool must succeed, and a listing tells a failed install from none", async () => {
    withNpm(REFUSE);
    await expect(resolveTools(["ripgrep", "zerograph"])).rejects.toThrow("zerograph 0.7.2 could not be installed");
    const states = async (install) =>
      Object.fromEntries((await listTools({ install })).tools.map(({ spec, state }) => [spec, state]));
    expect(await states(false)).toMatchObject({ codegraph: "not_installed", ripgrep: "built_in" });
    expect(await states(true)).toMatchObject({ codegraph: "unavailable", gitnexus: "not_installed" });
  });

  test.each([
    ["from another repository", "someone/else", /does not come from colbymchenry\/codegraph/],
    ["that names no repository only for its missing bundle", "", /did not provide/],
    ["without its platform bundle", "github:colbymchenry/codegraph", /did not provide/],
  ])("refuses a package %s, and keeps nothing of it", async (_, repository, message) => {
    const dir = "node_modules/@colbymchenry/codegraph";
    const cached = withNpm(`mkdir -p ${dir}; echo '{"repository":"${repository}"}' > ${dir}/package.json`);
    await expect(resolveTool("codegraph")).rejects.toThrow(message);
    expect(cached()).toEqual([]);
  });

  test("GitNexus prints its licence first, and refuses a Node that is too old", async () => {
    withNpm(REFUSE);
    const node = write(join(scratch(), "node"), "#!/bin/sh\necho v22.17.1\n");
    const said = [];
    const resolving = resolveTool("gitnexus", { node, onProgress: ({ message }) => said.push(message) });
    await expect(resolving).rejects.toThrow(/is 22\.17\.1\. Name one with --node/);
    expect(said).toEqual([expect.stringContaining("PolyForm-Noncommercial")]);
    expect(["20.20.2", "22.18.0", "23.9.0", "24.10.0", "24.11.0", "26.0.0", "unknown"].filter(isNewEnough)).toEqual([
      "22.18.0",
      "24.11.0",
      "26.0.0",
    ]);
  });
});

test("a path stands in for a name, and is never silently passed over", async () => {
  const paths = { zerograph: fixture("zerograph-stand-in.mjs"), gitnexus: undefined };
  const { tools } = await resolveTools(["zerograph"], { paths });
  expect(tools).toMatchObject([{ spec: "zerograph", version: "0.7.2", verified: { cli: false, mcp: false } }]);
  await expect(resolveTools(["ripgrep"], { paths })).rejects.toThrow("zerograph is not among the tools");
  await expect(resolveTools(["ripgrep"], { graph: paths.zerograph })).rejects.toThrow("Add graphify to --tools");
});

describe("a module", () => {
  const module = (source) => write(join(scratch(), "tool.mjs"), source);

  test("may log and leave timers, and its identity follows its content", async () => {
    const path = module(`export default { abilities: ["impact"], ask({ file }) {
      console.log("noise"); setInterval(() => {}, 1000); return { status: "answered", items: [{ file }] }; } }`);
    const session = await sessionWith(path);
    expect((await session.index()).status).toBe("unsupported");
    expect((await session.ask(IMPACT)).items).toEqual([{ file: "src/hash.ts" }]);
    expect((await session.ask({ kind: "changes", base: "HEAD" })).status).toBe("unsupported");
    const tool = await resolveTool(path);
    const { sha256 } = await tool.identify();
    appendFileSync(path, "\n");
    expect((await tool.identify()).sha256).not.toBe(sha256);
  });

  test("may be a whole adapter", async () => {
    const path = module(`export default { name: "whole", prepare: async () => ({ indexFolders: [], commands: {},
      cli: { impact: async () => ({ status: "not_found" }) } }) }`);
    expect((await (await sessionWith(path)).ask(IMPACT)).status).toBe("not_found");
  });

  test.each([
    ["export const ask = 1", /default export is not a tool/],
    ["export default {", /could not be loaded.*SyntaxError/],
    ['export default { abilities: ["guess"], ask() {} }', /abilities\.0/],
    ['export default { indexFolders: ["../x"], ask() {} }', /inside the corpus/],
  ])("%s is refused", async (source, message) => {
    await expect(resolveTool(module(source))).rejects.toThrow(message);
  });
});

test.each([
  ['if (process.argv[2] === "--version") console.log("my-tool 1.4.0-rc.1")', "1.4.0-rc.1"],
  ['console.log(JSON.stringify({ status: "answered", items: [{ file: "v1.2.3.ts" }] }))', "unknown"],
  ['console.log("1.2.3"); process.exit(1)', "unknown"],
])("the version of the exec: tool `%s` is %s", async (source, version) => {
  expect((await resolveTool(`exec:${write(join(scratch(), "tool.mjs"), source)}`)).version).toBe(version);
});
