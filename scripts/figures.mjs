import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderMarkdown } from "../packages/report/dist/index.js";
import { readResult } from "../packages/results/dist/index.js";
import { root } from "./workspace.mjs";

const results = join(root, "docs", "results");
const json = (name) => JSON.parse(readFileSync(join(results, name), "utf8"));

/** `docs/figures.md`: for each entry of `docs/results/index.json`, its command and the top of its report. */
export async function figuresPage() {
  const speed = json("speed.json");
  const { cpu_model, logical_cpus, memory_kb, os, arch, node } = speed.environment;
  const sections = [];
  for (const { heading, runs } of json("index.json"))
    sections.push(`## ${heading}`, ...(await Promise.all(runs.map(excerpt))));
  return `# Figures

Generated from the stored results in [results](results) by \`npm run generate\`. \`bench render FILE\` shows the whole of
any but the first two, with its caveats. The machine: ${cpu_model}, ${logical_cpus} logical CPUs, ${Math.round(memory_kb / 2 ** 20)} GiB, ${os} ${arch}, Node ${node}.

## Speed

Plumbline's own speed on an idle machine, at commit \`${speed.environment.harness_commit.slice(0, 7)}\`. The two sides of each ratio are from one run ([speed.json](results/speed.json)).

\`\`\`sh
npm run benchmark -- --out docs/results/speed.json
\`\`\`

| Work | Measured | At most | Holds | Detail |
| --- | ---: | ---: | --- | --- |
${speed.rows.map(speedRow).join("\n")}

The large repository is hibernate/hibernate-orm. About half of a default run on cobra is graphify, whose command line starts
Python for each question. Adding a tool also reads and scores the earlier answers again, which weighs most on a quick tool.

## Calls placed

A call is placed when the compiler leads it into the repository or into a library. No dependency is installed, so a call
on what a library returned often cannot be placed. Pairs are the distinct callers and callees inside the repository, with
tests and without constructions ([resolvers.json](results/resolvers.json)).

\`\`\`sh
node scripts/measure-resolvers.mjs
\`\`\`

| Corpus | Language | Resolver | Calls | Placed | Pairs |
| --- | --- | --- | ---: | ---: | ---: |
${json("resolvers.json").rows.map(resolverRow).join("\n")}

${sections.join("\n\n")}
`;
}

function speedRow({ work, measured, limit, unit, holds, detail = "" }) {
  const withUnit = (value) =>
    value === null ? "n/a" : `${Number(value.toPrecision(3))}${/^[a-z]/i.test(unit) ? " " : ""}${unit}`;
  return `| ${work} | ${withUnit(measured)} | ${withUnit(limit)} | ${holds ? "yes" : "**no**"} | ${detail} |`;
}

function resolverRow({ corpus, language, resolver, version, calls, placed, pairs }) {
  const counts = [calls.toLocaleString("en"), `${((100 * placed) / calls).toFixed(1)}%`, pairs.toLocaleString("en")];
  return `| ${[corpus, language, `${resolver} ${version}`, ...counts].join(" | ")} |`;
}

/** The verdict, and the report's tables at the positions in `tables`, each under the heading that it had. */
async function excerpt({ about, command, file, tables }) {
  const [, verdict, ...blocks] = renderMarkdown(await readResult(join(results, file))).split("\n\n");
  const found = [];
  let heading;
  let depth = 0;
  for (const block of blocks) {
    depth += Number(block.startsWith("<details>")) - Number(block.startsWith("</details>"));
    if (depth === 0 && block.startsWith("## ")) heading = `#${block}`;
    if (depth > 0 || !block.startsWith("| ")) continue;
    found.push([heading, block]);
    heading = undefined;
  }
  const shown = tables.flatMap((position) => found[position]).filter(Boolean);
  return [`${about} ([${file}](results/${file}))`, `\`\`\`sh\n${command}\n\`\`\``, verdict, ...shown].join("\n\n");
}
