import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { describeOutcome, sampleProcess, succeeded } from "../packages/process-sampler/dist/index.js";
import { describeEnvironment } from "../packages/results/dist/index.js";
import { withScratchDir, writeFileAtomic } from "../packages/safe-files/dist/index.js";
import { median } from "../packages/stats/dist/index.js";
import { root } from "../scripts/workspace.mjs";

// Usage: npm run benchmark -- [NAME...] [--out FILE]. Run it on an idle machine. Exits 1 if a target is missed.
// Each other module here exports a function that returns rows of {work, measured, limit, unit, detail}.
const { values, positionals } = parseArgs({ options: { out: { type: "string" } }, allowPositionals: true });
const all = readdirSync(join(root, "benchmarks"))
  .filter((file) => file.endsWith(".mjs") && file !== "run.mjs")
  .map((file) => file.slice(0, -4));

const cli = (app) => [process.execPath, join(root, "apps", app, "dist", "bin.js")];

async function time(argv, { runs = 1, cwd, env, codes = [] } = {}) {
  const samples = [];
  for (let run = 0; run < runs; run += 1) {
    const sample = await sampleProcess({ argv, cwd, env: { ...process.env, ...env } });
    // graph-diff exits 1 when the graphs differ.
    const done =
      succeeded(sample) ||
      codes.includes(sample.outcome.code) ||
      (sample.outcome.code === 1 && argv.includes("graph-diff"));
    if (!done) throw new Error(`${argv.join(" ")} ${describeOutcome(sample)}\n${sample.stderr}`);
    samples.push(sample);
  }
  const middle = (key) => median(samples.map((sample) => sample[key]));
  return {
    wall_ms: middle("wall_ms"),
    cpu_ms: middle("cpu_ms"),
    peak_rss_kb: middle("peak_rss_kb"),
    stdout: samples[0].stdout,
  };
}

const rows = [];
for (const name of positionals.length > 0 ? positionals : all) {
  const { default: measure } = await import(`./${name}.mjs`);
  // A whole run takes an hour, so neither a failure nor an interruption costs the figures so far.
  const failed = ({ message }) => [{ work: name, measured: null, limit: null, unit: "", detail: message }];
  for (const row of await withScratchDir("benchmark", (scratch) => measure({ scratch, cli, time })).catch(failed)) {
    const holds = row.measured !== null && row.measured <= row.limit;
    const figure = row.measured === null ? "not measured" : `${Number(row.measured.toPrecision(3))} ${row.unit}`;
    console.log(`${holds ? "holds " : "MISSED"}  ${row.work}: ${figure} (at most ${row.limit}). ${row.detail ?? ""}`);
    rows.push({ ...row, holds });
  }
  const result = { when: new Date().toISOString(), environment: describeEnvironment(), rows };
  if (values.out) await writeFileAtomic(values.out, `${JSON.stringify(result, null, 2)}\n`);
}
process.exitCode = rows.every(({ holds }) => holds) ? 0 : 1;
