import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

const SOURCES = {
  "ledger.ts": "export function settle() {}\nexport function audit() {}\n",
  "decoy.ts": "export function settle() {}\n",
  "app.ts":
    'import { audit, settle } from "./ledger";\nexport function pay() {\n  settle(); // @octocat ``` #1\n}\nexport function close() {\n  audit();\n}\n',
  "notes.rb": "def first\nend\ndef second\nend\n",
};
/** The folder `mixed` has these too. */
const MORE_SOURCES = {
  "main.go": "package main\nfunc a() { b() }\nfunc b() {}\n",
  "carts.ts":
    "function log() {}\nexport class Cart {\n  save() { log(); }\n}\nexport class Draft {\n  save() { log(); }\n  drop() { log(); }\n}\nexport function later() {\n  setTimeout(log);\n}\n",
};
const at = (file: string, name: string, line: number) => ({ file, name, line });
const call = (from, to) => ({ from, to, kind: "calls" });

export const EDGES = {
  pay: call(at("app.ts", "pay", 2), at("ledger.ts", "settle", 1)),
  close: call(at("app.ts", "close", 5), at("ledger.ts", "audit", 2)),
  decoy: call(at("app.ts", "pay", 2), at("decoy.ts", "settle", 1)),
  ruby: call(at("notes.rb", "first", 1), at("notes.rb", "second", 3)),
  go: call(at("main.go", "a", 2), at("main.go", "b", 3)),
  cart: call(at("carts.ts", "save", 3), at("carts.ts", "log", 1)),
  draft: call(at("carts.ts", "save", 6), at("carts.ts", "log", 1)),
  drop: call(at("carts.ts", "drop", 7), at("carts.ts", "log", 1)),
  callback: call(at("carts.ts", "later", 9), at("carts.ts", "log", 1)),
  falseGuess: { ...call(at("app.ts", "pay", 2), at("decoy.ts", "settle", 1)), synthesized: true },
  trueGuess: { ...call(at("app.ts", "close", 5), at("ledger.ts", "audit", 2)), synthesized: true },
};
export const ANSWERED = `echo '{"status":"answered"}'`;

/** A small repository, two controls with its sources, and shell scripts that stand in for builds of a tool. */
export function createLab() {
  const root = mkdtempSync(join(tmpdir(), "gate-test-"));
  afterAll(() => rmSync(root, { recursive: true }));
  const path = (name: string) => join(root, name);
  const write = (name: string, text: string | Buffer) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text, { mode: 0o755 });
    return path(name);
  };
  for (const folder of ["repo", "mixed", "controls/pay", "controls/close"]) {
    for (const [name, text] of Object.entries(SOURCES)) write(`${folder}/${name}`, text);
  }
  for (const [name, text] of Object.entries(MORE_SOURCES)) write(`mixed/${name}`, text);
  for (const id of ["pay", "close"]) {
    const [from, to] = [EDGES[id].from, EDGES[id].to].map(({ file, line }) => `${file}:${line}`);
    write(`controls/${id}/control.json`, JSON.stringify({ about: `${id} makes a call.`, require: [{ from, to }] }));
  }
  const list = (...names: (keyof typeof EDGES)[]) =>
    write(`${names.join("-")}.jsonl`, names.map((name) => JSON.stringify(EDGES[name])).join("\n"));

  /** Each job is shell text, by the kind of question. With `edges`, the tool has that graph of any source. */
  const tool = (name: string, edges: (keyof typeof EDGES)[] | null, jobs: Record<string, string> = {}) => {
    const graph = edges && { edges: `echo '{"status":"answered","file":"${list(...edges)}"}'` };
    const cases = Object.entries({ index: ANSWERED, ...graph, ...jobs }).map(
      ([kind, text]) => `*'"kind":"${kind}"'*) echo ${kind} >> "$0.log"; ${text};;`,
    );
    write(`${name}.log`, "");
    const script = `#!/bin/sh\nread -r q\ncase $q in ${cases.join("\n")}\n*) echo '{"status":"unsupported"}';; esac\n`;
    return `exec:${write(name, script)}`;
  };
  const asked = (name: string, kind: string) =>
    readFileSync(path(`${name}.log`), "utf8")
      .split("\n")
      .filter((line) => line === kind).length;
  return { root, path, write, list, tool, asked, dir: path("repo"), controls: path("controls") };
}
