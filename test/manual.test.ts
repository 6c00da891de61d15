import { copyFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, it } from "vitest";
import { openShop } from "../packages/comparison/test/shop.js";
import { root } from "../scripts/workspace.mjs";
import { commandIn } from "./commands.js";
import { commandLines } from "./markdown.js";

/** The manual's commands that need no third-party tool and no file of the reader's own. docs.test.ts parses the rest. */
const SELF_CONTAINED = [
  /^bench (corpora list|render result\.json|sample) ?/,
  /^three-graphs (mine|export-trec|trec|serve) /,
  /^three-graphs tools$/,
  /^three-graphs truth (?!.*--(scip|reader))/,
  /^three-graphs rescore result\.json (?!--truth)/,
  /^three-graphs delta before/,
];
const lines = readdirSync(join(root, "docs"))
  .filter((name) => name.endsWith(".md"))
  .flatMap((name) => commandLines(readFileSync(join(root, "docs", name), "utf8")))
  .map((argv) => argv.join(" "))
  .filter((line) => SELF_CONTAINED.some((pattern) => pattern.test(line)));

const shop = openShop();
const here = (name) => join(shop.repo, name);
async function type(line) {
  const [app, ...args] = line.split(" ");
  // `serve` reads the process's own stdin.
  const bin = join(root, "apps", app, "dist/bin.js");
  if (args[0] === "serve") await execa(process.execPath, [bin, ...args], { cwd: shop.repo, input: "" });
  else {
    const { status, stderr } = await commandIn(app, shop.repo, args);
    expect(status, stderr).toBe(0);
  }
}

beforeAll(async () => {
  for (const name of ["blast.jsonl", "cases.jsonl"]) copyFileSync(join(shop.root, name), here(name));
  await type("three-graphs search --engines bm25 --runs 1 --out search.json");
  await type("three-graphs --repo . --blast blast.jsonl --basis name --tools ripgrep --out result.json");
  for (const name of ["before.json", "after.json"]) copyFileSync(here("result.json"), here(name));
});

it("finds a command for each pattern", () => {
  expect(SELF_CONTAINED.filter((pattern) => !lines.some((line) => pattern.test(line)))).toEqual([]);
});

it.each(lines)("%s runs as typed, and writes what it names", async (line) => {
  await type(line);
  const outputs = [...line.matchAll(/--(?:out|out-dir|report-\w+) (\S+)/g)].map(([, path]) => path);
  expect(outputs.filter((path) => !existsSync(here(path)))).toEqual([]);
});

it("the README's first walk keeps a result that its next command can rescore", async () => {
  const [compare, rescore] = commandLines(readFileSync(join(root, "README.md"), "utf8")).map((argv) => argv.join(" "));
  await type(`${compare.replace("../my-project", ".")} --tools ripgrep --suites impact`);
  await type(rescore);
  expect(JSON.parse(readFileSync(here("reports/public.json"), "utf8")).recommendation.pick).toBe("ripgrep");
});
