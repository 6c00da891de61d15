import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, it } from "vitest";
import { newFolder, project } from "../../cases/test/project.js";
import { runControls, shrinkFault } from "../src/index.js";
import { reduce } from "../src/shrink/reduce.js";

// It sends a call of `save` to the first `save` that it sees, and only while a comment in store.ts says "hint".
const tool = join(newFolder(), "namesake.sh");
writeFileSync(
  tool,
  `#!/bin/sh
grep -q '"edges"' || { echo '{"status":"answered"}'; exit; }
at() { grep -n "$2" "$1" | head -1 | cut -d: -f1; }
: > "$HOME/e.jsonl"
grep -q hint store.ts && echo '{"from":{"file":"shop.ts","name":"buy","line":'$(at shop.ts 'function buy')'},"to":{"file":"store.ts","name":"save","line":'$(at store.ts 'save(')'},"kind":"calls"}' > "$HOME/e.jsonl"
echo '{"status":"answered","file":"'$HOME'/e.jsonl"}'
`,
  { mode: 0o755 },
);
const SHOP =
  'import { Cart } from "./store";\n\nexport function buy(cart: Cart) {\n  console.log("buying");\n  if (cart) {\n    cart.save();\n  }\n}\n';
const STORE = "// hint\nexport class Draft {\n  save() {}\n  drop() {}\n}\nexport class Cart {\n  save() {}\n}\n";
const repo = project({
  "shop.ts": SHOP,
  "store.ts": STORE,
  "other.ts": "export const unused = 1;\n",
  "notes.md": "Notes\n",
});
const options = { repo: repo.root, tool: `exec:${tool}`, from: "shop.ts:3", to: "store.ts:3" };

it("cuts a wrong edge down to a control that still fails, and keeps the comment that triggers it", async () => {
  const outDir = join(newFolder(), "fault");
  const result = await shrinkFault({ ...options, outDir });
  expect(result.source).toEqual([
    {
      file: "shop.ts",
      text: 'import { Cart } from "./store";\nexport function buy(cart: Cart) {\n    cart.save();\n}',
    },
    { file: "store.ts", text: STORE.replace("  drop() {}\n", "").trimEnd() },
  ]);
  expect([result.stopped, result.caveats[0].code]).toEqual([null, "own_source"]);
  expect(JSON.parse(readFileSync(join(outDir, "control.json"), "utf8"))).toMatchObject({
    require: [{ from: "shop.ts:2", to: "store.ts:6" }],
    forbid: [{ from: "shop.ts:2", to: "store.ts:3" }],
  });
  expect(JSON.stringify(await runControls({ controls: outDir, tools: [options.tool] }))).toContain(
    "The edge is there.",
  );
  expect(readFileSync(join(repo.root, "shop.ts"), "utf8")).toBe(SHOP);
});

it("keeps the best so far when it is interrupted, for a missing edge given by its call", async () => {
  const [outDir, controller] = [newFolder(), new AbortController()];
  const onProgress = ({ message }) => message.startsWith("Down to 2 files") && controller.abort();
  const missing = { from: ".\\shop.ts:6", to: "store.ts:7" };
  const result = await shrinkFault({ ...options, ...missing, outDir, signal: controller.signal, onProgress });
  expect(result).toMatchObject({ stopped: "interrupted", fault: expect.stringContaining("misses the call from buy") });
  expect(readdirSync(outDir).sort()).toEqual(["REPLAY.md", "control.json", "shop.ts", "store.ts"]);
});

it("copies no private file into the folder when it is stopped at once", async () => {
  const own = project({ "shop.ts": SHOP, "store.ts": STORE, "other.ts": "", "deploy.key": "CANARY" });
  own.commit();
  own.write({ ".env": "KEY=CANARY", "local.ts": "export const key = 'CANARY';" });
  const [outDir, controller] = [newFolder(), new AbortController()];
  const onProgress = ({ message }) => message.startsWith("Down to") && controller.abort();
  const result = await shrinkFault({ ...options, repo: own.root, outDir, signal: controller.signal, onProgress });
  expect(readdirSync(outDir).sort()).toEqual(["REPLAY.md", "control.json", "other.ts", "shop.ts", "store.ts"]);
  expect(JSON.stringify(result)).not.toContain("CANARY");
  expect(result.caveats[1]).toMatchObject({ code: "files_held_back", message: expect.stringMatching(/^3 files/) });
});

it.each(["ISSUE.md", "REPLAY.md"])("leaves alone the %s that the user starts in the folder meanwhile", async (name) => {
  const [outDir, controller] = [newFolder(), new AbortController()];
  const onProgress = ({ message }) => {
    if (message.startsWith("Down to 4 files")) writeFileSync(join(outDir, name), "My notes");
    if (message.startsWith("Down to 2 files")) controller.abort();
  };
  const { out_dir } = await shrinkFault({ ...options, outDir, signal: controller.signal, onProgress });
  expect(readFileSync(join(outDir, name), "utf8")).toBe("My notes");
  expect(readFileSync(join(out_dir, "REPLAY.md"), "utf8")).toContain("three-graphs controls");
});

it("writes a command that replays the fault from the folder, for a tool named by a relative path", async () => {
  const outDir = join(newFolder(), "a", "b", "c", "d", "e");
  await shrinkFault({ ...options, tool: `exec:${relative(".", tool)}`, outDir, timeLimitMs: 1 });
  const [, words] = /three-graphs (controls .*)/.exec(readFileSync(join(outDir, "REPLAY.md"), "utf8"));
  const bin = fileURLToPath(new URL("../../../apps/three-graphs/dist/bin.js", import.meta.url));
  expect(spawnSync(process.execPath, [bin, ...words.split(" ")], { cwd: outDir }).status).toBe(1);
});

it("refuses an edge that is no fault, a tool with no graph, and a folder that holds something", async () => {
  const outDir = newFolder();
  await expect(shrinkFault({ ...options, to: "store.ts:4", outDir })).rejects.toThrow("Neither");
  await expect(shrinkFault({ ...options, tool: "ripgrep", outDir })).rejects.toThrow("stores no graph");
  mkdirSync(join(outDir, "mine"));
  await expect(shrinkFault({ ...options, outDir })).rejects.toThrow("not empty");
});

it("ends with exactly the lines that a fault needs, whichever they are", async () => {
  const lines = Array.from({ length: 40 }, (_, at) => ({ number: at + 1, text: `step${at}();` }));
  const property = fc.asyncProperty(
    fc.uniqueArray(fc.integer({ min: 1, max: 40 }), { maxLength: 4 }),
    async (needed) => {
      let best;
      await reduce(new Map(["a.ts", "b.ts"].map((file) => [file, null])), {
        kept: new Map([["a.ts", new Set()]]),
        neighbours: new Set(),
        factsOf: async (files) => new Map(files.map((file) => [file, { declarations: [] }])),
        read: () => lines,
        stillFails: async (tree) =>
          needed.every((number) => (tree.get("a.ts") ?? lines).some((line) => line.number === number)),
        onSmaller: (tree) => {
          best = tree;
        },
      });
      expect([...best]).toEqual([["a.ts", lines.filter(({ number }) => needed.includes(number))]]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
