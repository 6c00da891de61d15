import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { run } from "../apps/three-graphs/dist/index.js";
import { buildTruth } from "../packages/cases/src/index.js";
import { newFolder, project } from "../packages/cases/test/project.js";
import { listRepositoryFiles } from "../packages/corpus-registry/src/index.js";
import { adapters } from "../packages/tool-adapters/src/registry.js";

it("no copy holds the index of any built-in tool", async () => {
  const folders = adapters.flatMap(({ indexFolders = [] }) => indexFolders);
  expect(folders).toContain(".repowise");
  const repo = project({ "a.ts": "", ...Object.fromEntries(folders.map((folder) => [`${folder}/index`, ""])) });
  expect(await listRepositoryFiles(repo.root)).toEqual(["a.ts"]);
});

it("the truth names the links and submodules that are left out, and holds a file's second path against no tool", async () => {
  const repo = project({ "core.ts": "export function payNow() {}\n" });
  symlinkSync("core.ts", join(repo.root, "alias.ts"));
  symlinkSync(newFolder(), join(repo.root, "shared"));
  repo.git("update-index", "--add", "--cacheinfo", `160000,${repo.commit()},library`);
  repo.git("checkout", "library");
  const { caveats, skipped_files } = await buildTruth({ repo: repo.root });
  expect(caveats.filter(({ code }) => code.endsWith("_left_out"))).toEqual([
    { code: "links_left_out", message: expect.stringMatching(/\(1\): shared\.$/) },
    { code: "repositories_left_out", message: expect.stringMatching(/\(1\): library\.$/) },
  ]);
  expect(skipped_files).toEqual(["alias.ts"]);
});

it.each([
  ["truth", "--out", {}],
  ["truth", "--out", { "logo.svg": "" }],
  ["edges", "--out", {}],
  ["mine", "--out-dir", {}],
])("%s %s exits 2 and writes nothing for a folder with the files %j", async (command, flag, files) => {
  const [dir, quiet] = [newFolder(), { write() {} }];
  const out = command === "mine" ? dir : join(dir, "out.jsonl");
  const status = await run([command, "--repo", project(files).root, flag, out], { stdout: quiet, stderr: quiet });
  expect([status, readdirSync(dir)]).toEqual([2, []]);
});
