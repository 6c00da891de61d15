import { chmodSync, readdirSync, renameSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { copyCorpus, countSource, hashSource } from "../src/index.js";
import { folder, write } from "./support.js";

test("counts follow the published rule", () => {
  const dir = folder({
    "a.ts": "one\r\n \t\r\n\r\ntwo",
    "bom.cs": "\uFEFF\nthree\n",
    "empty.rs": "",
    "notes.txt": "not source",
    "binary.c": "a\0b",
    "build/x.js": "skipped",
    "deep/node_modules/x.js": "skipped",
    ".codegraph/meta.json": "{}",
  });
  symlinkSync("a.ts", join(dir, "link.ts"));
  expect(countSource(dir)).toEqual({ files: 3, loc: 4 });
});

test("a line that straddles two reads counts once", () => {
  const dir = folder();
  const line = fc.constantFrom("", " ", "\u3000", "x", " é ");
  const property = fc.property(fc.array(line, { maxLength: 12 }), fc.nat(12), (lines, back) => {
    write(dir, { "a.md": `${"y".repeat((1 << 20) - back)}\n${lines.join("\n")}` });
    expect(countSource(dir).loc).toBe(1 + lines.filter((text) => text.trim()).length);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a copy leaves out git, indexes and a link in a circle, and can be written to", async () => {
  const from = folder({
    "a.sh": "1",
    "sub/b.ts": "2",
    "sub/.git": "",
    ".git/HEAD": "",
    ".codegraph/db": "",
    "mine/x": "",
  });
  chmodSync(join(from, "a.sh"), 0o555);
  symlinkSync("a.sh", join(from, "file-link"));
  symlinkSync("..", join(from, "sub", "loop"));
  const to = join(folder(), "copy");
  expect(await copyCorpus({ from, to, leaveOut: ["mine"] })).toEqual({ files: 2, skipped_symlinks: 1 });
  expect(readdirSync(to, { recursive: true }).sort()).toEqual(["a.sh", "file-link", "sub", "sub/b.ts"]);
  expect(statSync(join(to, "a.sh")).mode & 0o777).toBe(0o755);
  await expect(copyCorpus({ from: join(from, "absent"), to })).rejects.toThrow(/absent: no such file or folder/);
  await expect(copyCorpus({ from, to: folder(), signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

test("the hash follows names and bytes, not the place or an index", () => {
  const dir = folder({ "a.ts": "1" });
  const hash = hashSource(dir);
  expect(hashSource(folder({ "a.ts": "1", ".codegraph/db": "x" }))).toBe(hash);
  expect(hashSource(folder({ "a.ts": "2" }))).not.toBe(hash);
  renameSync(join(dir, "a.ts"), join(dir, "b.ts"));
  expect(hashSource(dir)).not.toBe(hash);
});
