import { mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { buildTruth, loadTruth, readUses, writeTrueCalls } from "../src/index.js";
import { project, saved } from "./project.js";

/** A language server that starts well, and meets each question in the given way. */
const faultyServer = (fault) => `#!${process.execPath}
const reply = (id, rest) => {
  const text = JSON.stringify({ jsonrpc: "2.0", id, ...rest });
  process.stdout.write("Content-Length: " + text.length + "\\r\\n\\r\\n" + text);
};
process.stdin.on("data", (chunk) => {
  for (const [, id, method] of String(chunk).matchAll(/"id":(\\d+),"method":"([^"]+)"/g)) {
    if (method === "initialize") reply(Number(id), { result: { capabilities: {} } });
    else ${fault};
  }
});
`;

await readUses({ repo: project({ "a.py": "print()\n" }).root });
const tools = join(process.env.PLUMBLINE_CACHE, "tools");
const installed = join(
  tools,
  readdirSync(tools).find((name) => /^ty-[^.]+\.[^.]+\.[^.]+$/.test(name)),
);
const program = join(installed, "bin", "ty");
mkdirSync(join(installed, "kept"));
renameSync(program, join(installed, "kept", "ty"));
function install(fault) {
  rmSync(program, { force: true });
  if (fault) writeFileSync(program, faultyServer(fault), { mode: 0o755 });
  else symlinkSync(join(installed, "kept", "ty"), program);
}

it.each([
  ["an error", 'reply(Number(id), { error: { code: -32603, message: "it panicked" } })', /it panicked/],
  ["a crash", "process.exit(101)", /status 101/],
])("%s of a compiler is reported, is not cached, and writes no edge list", async (name, fault, reason) => {
  const repo = project({
    "a.py": `# ${name}\ndef a(): b()\ndef b(): pass\n`,
    "c.ts": "function c() { d(); }\nfunction d() {}\n",
  }).root;
  const lists = [];
  const write = async (calls) => lists.push([...calls].map(({ to }) => to.name));
  install(fault);
  await expect(writeTrueCalls({ repo }, write)).rejects.toThrow(reason);
  install(null);
  await writeTrueCalls({ repo }, write);
  expect(lists).toEqual([["b", "d"]]);
});

it.each([
  ["an edit to go.mod", { "go.mod": "module other.test/app\n" }],
  ["a new module", { "kit/go.mod": "module kit.test/kit\n" }],
])("a truth file is refused after %s", async (_, change) => {
  const repo = project({ "go.mod": "module shop.test/app\n", "kit/kit.go": "package kit\nfunc Of() {}\n" });
  const path = saved(JSON.stringify(await buildTruth({ repo: repo.root, suites: ["impact"] })), "truth.json");
  repo.write({ "NOTES.txt": "Nothing reads this." });
  await loadTruth(path, { repo: repo.root });
  repo.write(change);
  await expect(loadTruth(path, { repo: repo.root })).rejects.toThrow(/other build files/);
});
