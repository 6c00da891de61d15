import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { sampleProcess } from "../packages/process-sampler/dist/index.js";
import { root } from "../scripts/workspace.mjs";

const HEAP_MIB = 128;
const PEAK_MIB = 400;
const cwd = mkdtempSync(join(tmpdir(), "limits-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function write(name, text, size) {
  const path = join(cwd, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
  if (size) truncateSync(path, size);
}

const IMPACT = '{"kind":"impact","target":"pay","file":"core.py"}\n';
write("repo/core.py", "def pay():\n    pass\n");
write("repo/shop.py", "pay()\n");
write("blast.jsonl", IMPACT);
write("qrels", "q 0 d 1\n");
// Sparse, so these take no room on the disk, and more memory than the cap if they are read.
write("huge", "{", 2 ** 30);
write("controls/huge/control.json", "{", 2 ** 30);
write("many.jsonl", IMPACT.repeat(10_001));
write("deep.json", "[".repeat(500_000));
write("long.run", `q Q0 ${"d".repeat(20 * 2 ** 20)} 0 1 t\n`);

function capped(line) {
  const [app, ...args] = line.split(" ");
  const argv = [process.execPath, `--max-old-space-size=${HEAP_MIB}`, join(root, "apps", app, "dist/bin.js"), ...args];
  return sampleProcess({ argv, cwd, env: { ...process.env, PLUMBLINE_CACHE: join(cwd, "cache") } });
}

it.each([
  ["three-graphs truth --repo repo --blast huge", /huge: .*limit of 16 MiB/],
  ["three-graphs truth --repo repo --blast many.jsonl", /many\.jsonl:10001: .*limit of 10000/],
  ["three-graphs truth --repo repo --blast deep.json", /deep\.json:1: .*100 levels/],
  ["three-graphs truth --repo repo --blast blast.jsonl --scip huge", /huge: .*256 MiB/],
  ["three-graphs search --root repo --cases huge", /huge: .*limit of/],
  ["three-graphs trec --qrels qrels --run huge", /huge: .*256 MiB/],
  ["three-graphs trec --qrels qrels --run long.run", /long\.run:1: .*limit of/],
  ["three-graphs controls --tools ripgrep --controls controls", /control\.json: .*limit of/],
  ["three-graphs evaluate --tool ripgrep --repo repo --rule huge", /huge: .*limit of/],
  ["three-graphs agent run --repo repo --tools serve --tasks huge --dry-run -- true", /huge: .*limit of 16 MiB/],
  ["bench render huge", /huge: .*limit of 500 MiB/],
  ["bench corpora list --registry huge", /huge: .*limit of 4 MiB/],
  ["bench ab --baseline a --candidate b --dir repo --config huge", /huge: .*limit of 1 MiB/],
])("%s is refused within the memory cap", async (line, cause) => {
  const { outcome, stderr, peak_rss_kb } = await capped(line);
  expect([outcome, stderr]).toEqual([{ kind: "exited", code: 2 }, expect.stringMatching(cause)]);
  expect(stderr).not.toContain("    at ");
  expect(peak_rss_kb / 1024).toBeLessThan(PEAK_MIB);
});

it("a tool that prints a gigabyte fails its case, within the memory cap", async () => {
  // Its version and its graph pass the limit too.
  const size = `case $(cat) in *'"index"'*) echo 0;; *'"impact"'*) echo ${2 ** 30};; *) echo ${40 * 2 ** 20};; esac`;
  write("flood", `#!/bin/sh\nsize() { ${size}; }\nbytes=$(size)\nyes | head -c $bytes\n`);
  const { stdout, peak_rss_kb } = await capped(
    "three-graphs --repo repo --blast blast.jsonl --tools exec:./flood --no-baseline --json",
  );
  expect(JSON.parse(stdout).tools["exec:./flood"].rows).toMatchObject([
    { status: "failed", message: expect.stringContaining("limit of 32 MiB") },
  ]);
  expect(peak_rss_kb / 1024).toBeLessThan(PEAK_MIB);
});

it("running out of heap exits 2 with a remedy, and no dump", async () => {
  const hog = "let kept = null; for (;;) kept = { kept, more: new Array(1000).fill(0) };";
  write("hog.mjs", hog);
  const { outcome, stderr } = await capped("three-graphs truth --repo repo --reader ./hog.mjs");
  expect([outcome, stderr]).toEqual([
    { kind: "exited", code: 2 },
    expect.stringMatching(/^three-graphs: Out of memory.*--max-old-space-size=\d+.*\n$/),
  ]);
});
