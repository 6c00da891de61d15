import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [FILES, FUNCTIONS, EDGES] = [100, 20, 1_000_000];

export default async function measure(harness) {
  return [await millionEdges(harness)];
}

/** A generated repository, and a tool that stores its true calls among a million. */
async function millionEdges({ scratch, cli, time }) {
  const repo = join(scratch, "generated");
  mkdirSync(repo);
  const end = (at) => ({ file: `f${Math.floor(at / FUNCTIONS)}.ts`, name: `f${at}`, line: (at % FUNCTIONS) + 1 });
  const all = FILES * FUNCTIONS;
  for (let file = 0; file < FILES; file += 1) {
    const own = Array.from({ length: FUNCTIONS }, (_, at) => file * FUNCTIONS + at);
    const lines = own.map((at, index) => `export function f${at}() { f${own[(index + 1) % FUNCTIONS]}(); }\n`);
    writeFileSync(join(repo, `f${file}.ts`), lines.join(""));
  }
  const list = join(scratch, "edges.jsonl");
  const each = EDGES / all;
  for (let from = 0; from < all; from += 1) {
    const first = from - (from % FUNCTIONS);
    const edges = Array.from({ length: each }, (_, at) => ({
      from: end(from),
      to: end((first + at) % all),
      kind: "calls",
    }));
    writeFileSync(list, edges.map((edge) => `${JSON.stringify(edge)}\n`).join(""), { flag: "a" });
  }
  const tool = join(scratch, "tool.sh");
  writeFileSync(
    tool,
    `#!/bin/sh\ngrep -q edges && cp '${list}' edges.jsonl\necho '{"status":"answered","file":"edges.jsonl"}'\n`,
  );
  chmodSync(tool, 0o755);
  const out = join(scratch, "million.json");
  const argv = [...cli("three-graphs"), "--repo", repo, "--suites", "edges", "--tools", `exec:${tool}`, "--out", out];
  const { peak_rss_kb, wall_ms } = await time(argv);
  const { right, wrong } = JSON.parse(readFileSync(out, "utf8")).tools[`exec:${tool}`].summary.edges;
  if (right !== all || right + wrong !== EDGES)
    throw new Error(`The census found ${right} right and ${wrong} wrong edges.`);
  const detail = `The whole run, in ${(wall_ms / 1000).toFixed(1)} s.`;
  return {
    work: "A census of a million edges, peak memory",
    measured: peak_rss_kb / 1000,
    limit: 1000,
    unit: "MB",
    detail,
  };
}
