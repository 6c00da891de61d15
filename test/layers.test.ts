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
    expect(external(entry).sort()).toEqual(Object.keys(entry.manifest.dependencies ?? {}).sort());
    const outside = entry.imports.filter(
      ({ file, specifier }) =>
        specifier.startsWith(".") && relative(entry.dir, resolve(dirname(file), specifier)).startsWith(".."),
    );
    expect(outside).toEqual([]);
  });
});

it.each(["canonical-graph", "gate", "timing"])("the top files and folders of %s import in no circle", (name) => {
  const { dir, imports } = packages.find((entry) => entry.name === name);
  const partOf = (file) => relative(join(dir, "src"), file).split(/[\\/.]/)[0];
  let links = imports
    .filter(({ specifier }) => specifier.startsWith("."))
    .map(({ file, specifier }) => [partOf(file), partOf(resolve(dirname(file), specifier))])
    .filter(([from, to]) => from !== to);
  // Links to a part that imports nothing are dropped, until only those that lead into a circle are left.
  for (let rounds = links.length; rounds > 0; rounds -= 1) {
    const importers = new Set(links.map(([from]) => from));
    links = links.filter(([, to]) => importers.has(to));
  }
  expect(links).toEqual([]);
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
