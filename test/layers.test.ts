import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { root, sourceFiles, workspacePackages } from "../scripts/workspace.mjs";

const packages = workspacePackages().map(({ dir, manifest }) => ({
  dir,
  manifest,
  name: basename(dir),
  imports: sourceFiles(dir).flatMap((file) =>
    ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map(({ fileName }) => ({ file, specifier: fileName })),
  ),
}));

const table = [
  ...readFileSync(join(root, "docs/architecture.md"), "utf8").matchAll(/^\| \d +\| `(?:apps\/)?([\w-]+)`/gm),
];
const order = table.map(([, name]) => name);
const packageOf = (specifier) => /^(@[^/]+\/)?[^/]+/.exec(specifier)[0];
const external = ({ imports }) => [
  ...new Set(imports.map(({ specifier }) => packageOf(specifier)).filter((name) => !/^(\.|node:)/.test(name))),
];
const dependenciesOf = (name) =>
  Object.keys(packages.find((entry) => `@plumbline/${entry.name}` === name)?.manifest.dependencies ?? {});
const reachable = (name) => dependenciesOf(name).flatMap((dependency) => [dependency, ...reachable(dependency)]);

/** The build puts these in a package's `dist`, so they are its development dependencies. */
const BUNDLED = { "command-line": "yargs" };

function pointingUp(from, names) {
  const own = names.filter((name) => name.startsWith("@plumbline/")).map((name) => name.slice("@plumbline/".length));
  return own.filter((name) => order.indexOf(name) <= order.indexOf(from));
}

describe("the table in docs/architecture.md", () => {
  it("lists every package once", () => {
    expect(order.toSorted()).toEqual(packages.map(({ name }) => name).sort());
  });

  it("would catch an import that points up", () => {
    expect(pointingUp("stats", ["@plumbline/budget", "@plumbline/safe-files", "zod"])).toEqual(["budget"]);
  });
});

describe.each(packages)("$name", (entry) => {
  it("imports only packages below it", () => {
    expect(pointingUp(entry.name, external(entry))).toEqual([]);
  });

  it("declares exactly what it imports, and reaches into no other folder", () => {
    const installed = external(entry).filter((name) => BUNDLED[entry.name] !== name);
    expect(installed.sort()).toEqual(Object.keys(entry.manifest.dependencies ?? {}).sort());
    const outside = entry.imports.filter(
      ({ file, specifier }) =>
        specifier.startsWith(".") && relative(entry.dir, resolve(dirname(file), specifier)).startsWith(".."),
    );
    expect(outside).toEqual([]);
  });
});

/** The imports that lead into a circle of parts. */
function circlesIn({ dir, imports }, partOf) {
  let links = imports
    .filter(({ specifier }) => specifier.startsWith("."))
    .map(({ file, specifier }) =>
      [file, resolve(dirname(file), specifier)].map((path) => partOf(relative(join(dir, "src"), path))),
    )
    .filter(([from, to]) => from !== to);
  // Links to a part that imports nothing are dropped, until only those that lead into a circle are left.
  for (let before = Infinity; links.length < before; ) {
    const importers = new Set(links.map(([from]) => from));
    before = links.length;
    links = links.filter(([, to]) => importers.has(to));
  }
  return links;
}

describe("imports go in no circle", () => {
  const byFile = (path) => path.replace(/\.[jt]s$/, "");

  it("among the files of any package", () => {
    expect(packages.flatMap((entry) => circlesIn(entry, byFile))).toEqual([]);
  });

  it.each(["canonical-graph", "gate", "timing"])("among the top files and folders of %s", (name) => {
    const entry = packages.find((each) => each.name === name);
    expect(circlesIn(entry, (path) => path.split(/[\\/.]/)[0])).toEqual([]);
  });

  it("and one would be found", () => {
    const link = (from, to) => ({ file: `/p/src/${from}.ts`, specifier: `./${to}.js` });
    expect(circlesIn({ dir: "/p", imports: [link("a", "b"), link("b", "a"), link("b", "c")] }, byFile)).toHaveLength(2);
  });
});

describe("boundaries", () => {
  it("keep truth and tools apart", () => {
    expect(reachable("@plumbline/cases")).not.toContain("@plumbline/tool-adapters");
    expect(reachable("@plumbline/tool-adapters")).not.toContain("@plumbline/cases");
  });

  it("let a report see stored results alone", () => {
    expect(dependenciesOf("@plumbline/report").filter((name) => name.startsWith("@plumbline/"))).toEqual([
      "@plumbline/results",
    ]);
  });

  it("keep parsers, MCP and reports out of the oracle", () => {
    expect(
      reachable("@plumbline/fingerprint").filter((name) =>
        /report|truth|tree-sitter|typescript|modelcontext/.test(name),
      ),
    ).toEqual([]);
  });

  it("give the root package every third-party dependency, for an install from git", () => {
    const all = packages.flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}));
    const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    const thirdParty = all.filter(([name]) => !name.startsWith("@plumbline/"));
    expect(dependencies).toEqual(Object.fromEntries(thirdParty));
    expect(thirdParty.filter(([name, version]) => dependencies[name] !== version)).toEqual([]);
  });
});
