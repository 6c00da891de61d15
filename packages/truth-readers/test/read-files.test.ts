import { execFile } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readFiles, readSource } from "../src/index.js";
import { factsOf } from "./support.js";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
let root: string;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "read-files-"));
  vi.stubEnv("PLUMBLINE_CACHE", join(root, "cache"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true });
});

function write(files: Record<string, string | Buffer>): string[] {
  for (const [file, content] of Object.entries(files)) writeFileSync(join(root, file), content);
  return Object.keys(files);
}

function entries(): string[] {
  const cache = join(root, "cache");
  return readdirSync(cache, { recursive: true, encoding: "utf8" })
    .filter((file) => file.includes(".json"))
    .map((file) => join(cache, file));
}

async function namesOf(file: string, options = {}) {
  return (await readFiles({ root, files: [file], ...options })).facts.get(file)?.names;
}

/** Runs `body` in a process of its own, with the built package as `api`. */
async function inChild(body: string, from = PACKAGE): Promise<string> {
  const script = `const api = await import(${JSON.stringify(pathToFileURL(join(from, "dist/index.js")).href)}); ${body}`;
  return (
    await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script], { cwd: root })
  ).stdout.trim();
}

/** Enough bytes to start a worker, most of them in comments, which are quick to parse. */
function writeLargeTree(): string[] {
  const padding = `// ${"x".repeat(60_000)}\n`;
  return write(
    Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`${n}.go`, `${padding}package a\nfunc f${n}() {}\n`])),
  );
}

test("skips and names each file that it cannot read, and passes over those with no reader", async () => {
  const files = write({
    "good é.go": "package a",
    "notes.txt": "words",
    "binary.c": Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0, 1]),
    "latin1.py": Buffer.from("# caf\xe9\ndef brew(): pass\n", "latin1"),
    "huge.js": " ".repeat(2 * 1024 * 1024 + 1),
    "deep.go": `package a\nvar x = ${"(".repeat(3000)}1${")".repeat(3000)}`,
    "garbage.py": "([{".repeat(5000),
  });
  symlinkSync("good é.go", join(root, "link.go"));
  mkdirSync(join(root, "folder.js"));
  const { facts, skipped } = await readFiles({
    root,
    files: [...files, "link.go", "folder.js", "gone.rs", "binary.c"],
  });
  expect([...facts.keys()]).toEqual(["good é.go", "latin1.py"]);
  expect(facts.get("latin1.py").declarations).toMatchObject([{ name: "brew", line: 2 }]);
  expect(skipped.map(({ file, reason }) => `${file} ${reason}`)).toEqual([
    "binary.c binary",
    "huge.js huge",
    "deep.go unparsable",
    "garbage.py unparsable",
    "link.go unreadable",
    "folder.js unreadable",
    "gone.rs unreadable",
  ]);
});

test("text that is not on disk has the same limits", async () => {
  expect(await readSource({ path: "a.go", content: " ".repeat(2 * 1024 * 1024 + 1) })).toEqual({ skipped: "huge" });
  expect(await readSource({ path: "a.txt", content: "words" })).toBeNull();
});

test("the cache answers for the same content, and only for it", async () => {
  write({ "a.go": "package one", "copy.go": "package one", "same.py": "package one" });
  await namesOf("a.go");
  const [entry] = entries();
  writeFileSync(entry, readFileSync(entry, "utf8").replace("one", "planted"));
  expect(await namesOf("copy.go")).toEqual(["planted"]);
  expect(await namesOf("same.py")).not.toContain("planted");
  expect(await namesOf("a.go", { cache: false })).toEqual(["one"]);
  write({ "a.go": "package two" });
  expect(await namesOf("a.go")).toEqual(["two"]);
});

test("a damaged entry, or a cache that cannot be made, changes nothing", async () => {
  write({ "a.go": "package one" });
  await namesOf("a.go");
  for (const damage of ['{"names":["on', "null", "{}"]) {
    writeFileSync(entries()[0], damage);
    expect(await namesOf("a.go")).toEqual(["one"]);
  }
  vi.stubEnv("PLUMBLINE_CACHE", join(root, "a.go"));
  expect(await namesOf("a.go")).toEqual(["one"]);
});

test("a change to a reader's code is not answered from the cache", async () => {
  const copy = join(root, "package");
  for (const part of ["dist", "package.json"]) cpSync(join(PACKAGE, part), join(copy, part), { recursive: true });
  for (const part of ["node_modules", "grammars"]) symlinkSync(join(PACKAGE, part), join(copy, part));
  write({ "a.sql": "SELECT one" });
  const names = 'console.log((await api.readFiles({ root: ".", files: ["a.sql"] })).facts.get("a.sql").names.join())';
  expect(await inChild(names, copy)).toBe("one");
  const reader = readdirSync(join(copy, "dist")).find((file) => /^sql-.*\.js$/.test(file));
  appendFileSync(join(copy, "dist", reader), 'KEYWORDS.add("ONE");');
  expect(await inChild(names, copy)).toBe("");
});

test("two processes with workers share one cache, and agree with a plain reading", async () => {
  const files = writeLargeTree();
  const read = `console.log(JSON.stringify([...(await api.readFiles({ root: ".", files: ${JSON.stringify(files)} })).facts]))`;
  const outputs = await Promise.all([inChild(read), inChild(read)]);
  const plain = await Promise.all(
    files.map(async (file) => [file, await factsOf(file, readFileSync(join(root, file)))]),
  );
  for (const output of outputs) expect(JSON.parse(output)).toEqual(plain);
  expect(entries()).toHaveLength(files.length);
});

test("an abort stops the reading and its workers", async () => {
  const files = writeLargeTree();
  const stopped = await inChild(`
    const controller = new AbortController();
    const options = { root: ".", files: ${JSON.stringify(files)}, signal: controller.signal, onProgress: () => controller.abort() };
    console.log(await api.readFiles(options).catch((error) => error.name));`);
  expect(stopped).toBe("AbortError");
});

test("TypeScript is loaded only for a file that needs it and is not cached", async () => {
  write({ "a.go": "package a", "a.ts": "a" });
  const loads = (file: string) =>
    inChild(`await api.readFiles({ root: ".", files: ["${file}"] });
      const { cache } = (await import("node:module")).createRequire(process.execPath);
      console.log(Object.keys(cache).some((path) => path.endsWith("typescript.js")));`);
  expect([await loads("a.go"), await loads("a.ts"), await loads("a.ts")]).toEqual(["false", "true", "false"]);
});

test("Swift is read in modest memory", async () => {
  const sample = readFileSync(join(PACKAGE, "test/fixtures/sample.swift"), "utf8");
  write({ "a.swift": sample.repeat(100) });
  // The optimiser works in the background, so watch for a while.
  const peakKb = await inChild(`let peak = 0;
    setInterval(() => { peak = Math.max(peak, process.memoryUsage.rss()); }, 20).unref();
    await api.readFiles({ root: ".", files: ["a.swift"] });
    setTimeout(() => console.log(peak / 1024), 1500);`);
  expect(Number(peakKb)).toBeLessThan(400_000);
});
