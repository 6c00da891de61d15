import { statSync } from "node:fs";
import { join } from "node:path";
import { type Caveat, counted } from "@plumbline/results";
import { InputError } from "@plumbline/safe-files";
import type { Tree } from "../source.js";
import type { Tally } from "../tally.js";
import { readCoverage } from "./formats.js";
import { testFinder } from "./names.js";

const HOW_TO_NAME =
  "In LCOV, start each test's sections with TN: and its file's path. For coverage.py, run pytest with " +
  "--cov-context=test, and give .coverage or the output of `coverage json --show-contexts`.";

/** Reads the coverage that another runner wrote for each test. */
export async function importCoverage(path: string, tree: Tree, tally: Tally): Promise<Caveat[]> {
  const { format, hits } = await readCoverage(path);
  tally.runners.add(format);
  const findTest = testFinder(tree.files);
  const [tests, files] = [new Map<string, string | undefined>(), new Map<string, string | undefined>()];
  // The file may have been written in another checkout, so folders are dropped from the front until a path fits.
  const locate = (written: string): string | undefined => {
    const parts = written.split(/[\\/]/);
    const isInstalled = parts.some((part) => part === "node_modules" || part === "site-packages");
    const tails = isInstalled ? [] : parts.map((_, from) => parts.slice(from).join("/"));
    return tails.map((tail) => tally.locate(tail)).find(Boolean);
  };
  for (const { test: name, ...place } of hits) {
    if (!tests.has(name)) tests.set(name, locate(name.replace(/::.*/, "")) ?? findTest(name));
    if (!files.has(place.file)) files.set(place.file, locate(place.file));
    const [test, file] = [tests.get(name), files.get(place.file)];
    if (test !== undefined) tally.test(test, "unknown");
    if (file !== undefined) tally.ran(test ?? "", { ...place, file });
  }
  const refuse = (problem: string): InputError => new InputError(path, undefined, problem);
  const unplaced = [...tests].filter(([name, file]) => name !== "" && file === undefined).map(([name]) => name);
  if (![...tests.values()].some(Boolean)) {
    const example = unplaced.length > 0 ? `"${unplaced[0]}" is the name of no single test file` : "it names no test";
    throw refuse(`this coverage does not say which test file ran what: ${example}. ${HOW_TO_NAME}`);
  }
  const covered = [...files.values()].filter((file) => file !== undefined);
  if (covered.length === 0) throw refuse(`no file that it covers is in ${tree.root}. Check --repo.`);
  const written = statSync(path).mtimeMs;
  const newer = covered.find((file) => statSync(join(tree.root, file)).mtimeMs > written);
  const caveats: Caveat[] = [];
  if (unplaced.length > 0) {
    const message = `No single test file fits ${counted(unplaced.length, "test name")}, such as "${unplaced[0]}". What they ran counts as run outside any test.`;
    caveats.push({ code: "unplaced_tests", message });
  }
  if (newer !== undefined) {
    const message = `${newer} is newer than the coverage file. If it was edited since, the record's lines are wrong.`;
    caveats.push({ code: "coverage_older_than_source", message });
  }
  return caveats;
}
