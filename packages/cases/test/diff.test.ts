import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parseDiff } from "../src/diff/parse.js";
import { project } from "./project.js";

const line = fc.constantFrom(
  "a",
  "b",
  "",
  "-- a/x",
  "++ b/x",
  "@@ -1 +1 @@",
  "diff --git a/x b/x",
  "\\ No newline",
  "é\r",
);
const text = fc.array(line, { minLength: 1, maxLength: 10 });
const name = fc.string({
  unit: fc.constantFrom("a", " ", "é", '"', "\\", "\t", "\n", "-", " b", "'", "日"),
  maxLength: 5,
});

it("reads real patches: its hunks turn each old text into the new one", () => {
  const samples = fc.sample(fc.record({ name, before: text, after: text }), { seed: 1, numRuns: 150 });
  const files = samples.map((sample, at) => ({ ...sample, path: `${at} b/${sample.name}.ts` }));
  const contents = (side) => Object.fromEntries(files.map((file) => [file.path, `${file[side].join("\n")}\n`]));
  const repo = project(contents("before"));
  repo.commit();
  repo.write(contents("after"));
  for (const quoting of ["true", "false"]) {
    const args = ["-c", `core.quotePath=${quoting}`, "diff-index", "-p", "-U0", "HEAD"];
    const diffs = new Map(parseDiff(execFileSync("git", args, { cwd: repo.root })).map((diff) => [diff.newPath, diff]));
    for (const { path, before, after } of files) {
      const patched = [...before];
      for (const { removed, added } of diffs.get(path)?.hunks.toReversed() ?? []) {
        const at = removed.count === 0 ? removed.start : removed.start - 1;
        patched.splice(at, removed.count, ...after.slice(added.start - 1, added.start - 1 + added.count));
      }
      expect(patched, path).toEqual(after);
    }
  }
});

it("reads renames, new files and deletions", () => {
  const patch = [
    'diff --git a/old name.ts "b/caf\\303\\251.ts"',
    "rename from old name.ts",
    'rename to "caf\\303\\251.ts"',
    "diff --git a/new.ts b/new.ts",
    "new file mode 100644",
    "index 000..abc",
    "diff --git a/gone.ts b/gone.ts",
    "deleted file mode 100644",
    "index def..000",
    "--- a/gone.ts",
    "+++ /dev/null",
    "@@ -1,2 +0,0 @@",
    "-rename to x",
    "--- a/x",
  ];
  expect(parseDiff(Buffer.from(patch.join("\n")))).toEqual([
    { oldPath: "old name.ts", newPath: "café.ts", hunks: [] },
    { oldPath: null, newPath: "new.ts", hunks: [] },
    {
      oldPath: "gone.ts",
      newPath: null,
      hunks: [{ removed: { start: 1, count: 2 }, added: { start: 0, count: 0 } }],
    },
  ]);
});
