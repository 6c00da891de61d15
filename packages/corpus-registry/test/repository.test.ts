import { readFileSync, realpathSync, rmSync, symlinkSync, utimesSync } from "node:fs";
import { join, relative } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import {
  cloneRepository,
  copyRepository,
  describeRepository,
  listAbsentFiles,
  listRepositoryFiles,
} from "../src/index.js";
import { commit, folder, run, snapshot, write } from "./support.js";

afterEach(() => vi.unstubAllEnvs());

function dirtyRepository() {
  const repo = folder();
  const beforeLib = commit(repo, { "top.ts": "0", ".gitignore": "*.log\n" });
  write(repo, { "lib/same.ts": "1" });
  symlinkSync("same.ts", join(repo, "lib", "link.ts"));
  const base = commit(repo, { "lib/é b.ts": "2", "lib/edited.ts": "3", "lib/gone.ts": "4" });
  run(repo, "tag", "-a", "-m", "v1", "v1");
  const head = commit(repo, { "lib/é b.ts": "22", "top.ts": "00" });
  write(repo, {
    "lib/edited.ts": "33",
    "lib/staged.ts": "5",
    "lib/new.ts": "6",
    "lib/x.log": "",
    "lib/.codegraph/db": "",
  });
  run(repo, "add", "lib/staged.ts");
  rmSync(join(repo, "lib/gone.ts"));
  // A stale time is what tempts git to rewrite the index.
  utimesSync(join(repo, "lib/same.ts"), 1, 1);
  return { repo, beforeLib, base, head };
}

test("lists what is on disk and not ignored", async () => {
  const { repo, head } = dirtyRepository();
  const lib = join(repo, "lib");
  expect(await listRepositoryFiles(lib)).toEqual(["edited.ts", "new.ts", "same.ts", "staged.ts", "é b.ts"]);
  expect(await describeRepository(lib)).toEqual({ dir: lib, gitRoot: repo, prefix: "lib/", commit: head, dirty: true });
  expect(await copyRepository({ from: lib, to: folder() })).toEqual({ files: 5, skipped_symlinks: 0 });
});

test("a clone has the user's history and edits, and the original is not touched", async () => {
  const { repo, head } = dirtyRepository();
  const [before, to] = [snapshot(repo), folder()];
  await describeRepository(repo);
  await cloneRepository({ from: repo, to });
  expect(snapshot(repo)).toEqual(before);
  expect(run(to, "rev-parse", "main")).toBe(head);
  expect(run(to, "remote")).toBe("");
  expect(run(to, "status", "--short")).toBe(" M lib/edited.ts\n D lib/gone.ts\nA  lib/staged.ts\n?? lib/new.ts");
  expect(run(to, "diff", "v1")).toBe(run(repo, "diff", "v1"));
});

test("a folder below the git root becomes a root in which revisions keep their names", async () => {
  const { repo, beforeLib, base, head } = dirtyRepository();
  const [lib, to] = [join(repo, "lib"), folder()];
  await cloneRepository({ from: lib, to });
  expect(run(to, "rev-parse", "--show-toplevel", "HEAD")).toBe(`${to}\n${head}`);
  for (const revision of ["HEAD", "HEAD~1", "v1", base, beforeLib]) {
    expect(run(to, "diff", "--name-status", revision)).toBe(run(lib, "diff", "--name-status", "--relative", revision));
  }
});

test("a shallow clone and a linked work tree are cloned at their own commit", async () => {
  const { repo, base, head } = dirtyRepository();
  const [shallow, linked] = [join(folder(), "shallow"), join(folder(), "linked")];
  run(repo, "clone", "-q", "--depth=1", `file://${repo}`, shallow);
  run(repo, "worktree", "add", "-q", "--detach", linked, base);
  for (const [from, expected] of [
    [join(shallow, "lib"), head],
    [linked, base],
  ] as const) {
    const to = folder();
    await cloneRepository({ from, to });
    expect(await describeRepository(to)).toMatchObject({ commit: expected, dirty: false });
  }
});

test("a plain folder is listed by its own ignore files, and its clone gets one commit", async () => {
  const from = folder({ "a.ts": "1", ".gitignore": "out/\n", "out/a.js": "", "node_modules/x/a.js": "" });
  commit(write(join(from, "inner"), { "b.ts": "2" }));
  expect(await describeRepository(from)).toMatchObject({ gitRoot: null, commit: null, dirty: null });
  const to = folder();
  await cloneRepository({ from, to });
  expect(run(to, "ls-tree", "-r", "--name-only", "HEAD")).toBe(".gitignore\na.ts\ninner/b.ts");
  expect(readFileSync(join(to, "inner/b.ts"), "utf8")).toBe("2");
});

test("an ignored folder does not borrow the commit of the repository around it", async () => {
  const outer = folder();
  commit(outer, { ".gitignore": "vendor/\n", "vendor/a.ts": "1" });
  expect((await describeRepository(join(outer, "vendor"))).commit).toBeNull();
  expect(await listRepositoryFiles(join(outer, "vendor"))).toEqual(["a.ts"]);
});

test("inside a git hook, the hook's repository is not mistaken for the one named", async () => {
  const [hooked, named] = [folder(), folder()];
  commit(hooked, { "a.ts": "1" });
  const expected = commit(named, { "b.ts": "2" });
  vi.stubEnv("GIT_DIR", join(hooked, ".git"));
  expect(await describeRepository(named)).toMatchObject({ commit: expected, dirty: false });
});

test("a submodule is listed and cloned as the user has it, and what is left out is named", async () => {
  const [repo, library, to] = [folder(), folder(), folder()];
  commit(library, { "lib.ts": "1" });
  commit(repo, { "a.ts": "2" });
  for (const name of ["here", "absent"])
    run(repo, "-c", "protocol.file.allow=always", "submodule", "add", library, name);
  commit(repo);
  run(repo, "submodule", "deinit", "absent");
  commit(write(join(repo, "stray"), { "b.ts": "3" }));
  expect(await listRepositoryFiles(repo)).toEqual([".gitmodules", "a.ts", "here/lib.ts"]);
  expect((await listAbsentFiles(repo)).repositories.sort()).toEqual(["absent", "stray"]);
  await cloneRepository({ from: repo, to });
  expect(run(to, "ls-files", "--recurse-submodules", "here")).toBe("here/lib.ts");
  expect(run(to, "status", "--short")).toBe("");
  expect(run(join(to, "here"), "rev-parse", "--absolute-git-dir")).toBe(join(to, "here/.git"));
});

test("a link is copied only if it leads to something in the copy, and not in a circle", async () => {
  const [repo, outside, to] = [folder(), folder({ "x.ts": "" }), folder()];
  write(repo, { "lib/a.ts": "1", "one/b.ts": "", "two/c.ts": "", ".env": "", ".gitignore": ".env" });
  const safe = { "alias.ts": "lib/a.ts", "one/shared": "../lib/" };
  const unsafe = {
    absolute: join(repo, "lib"),
    dangling: "gone",
    ignored: ".env",
    "one/there": "../two",
    out: relative(repo, outside),
    "two/back": "../one",
    "two/up": "..",
  };
  for (const [link, target] of Object.entries({ ...safe, ...unsafe })) symlinkSync(target, join(repo, link));
  commit(repo);
  expect(await listAbsentFiles(repo)).toMatchObject({
    links: Object.keys(unsafe),
    aliases: ["alias.ts", "one/shared/a.ts"],
  });
  expect(await cloneRepository({ from: repo, to })).toEqual({ files: 4, skipped_symlinks: 7 });
  expect(realpathSync(join(to, "one/shared/a.ts"))).toBe(join(to, "lib/a.ts"));
  expect(run(to, "status", "--short")).toBe("");
});
