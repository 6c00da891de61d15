import { program as bench } from "../apps/bench/dist/program.js";
import { program as threeGraphs } from "../apps/three-graphs/dist/program.js";

/** The commands that each page of the manual explains. */
const PAGES = {
  agents: ["three-graphs agent read", "three-graphs agent run"],
  cases: ["three-graphs mine"],
  check: ["bench check", "bench bisect"],
  ci: ["bench merge"],
  compare: ["three-graphs run", "three-graphs delta", "three-graphs pool", "three-graphs rescore"],
  context: ["three-graphs context", "three-graphs serve"],
  controls: ["three-graphs controls", "three-graphs shrink"],
  corpora: ["bench corpora list", "bench corpora fetch"],
  drift: ["bench drift"],
  evaluate: ["three-graphs evaluate"],
  graphs: ["bench graph-diff", "bench fingerprint", "bench golden"],
  observe: ["three-graphs observe"],
  reports: ["bench render"],
  sample: ["bench sample"],
  search: ["three-graphs search", "three-graphs trec", "three-graphs export-trec"],
  telemetry: ["bench telemetry audit", "bench telemetry serve"],
  timing: ["bench ab", "bench run", "bench verify"],
  tools: ["three-graphs tools"],
  truth: ["three-graphs truth", "three-graphs edges"],
};

export function pageOf(command) {
  const page = Object.keys(PAGES).find((name) => PAGES[name].includes(command));
  if (!page) throw new Error(`No page explains "${command}". Name one in scripts/commands-page.mjs.`);
  return page;
}

/** The text of docs/commands.md, from the tables that `--help` is drawn from. */
export function commandsPage() {
  return `# Commands

Generated from the two programs by \`npm run generate\`. Add \`--help\` to any command for its flags and examples. In a
clone, put \`npx\` before the program's name. The flags for [output](reports.md) are shared.

| Exit status | Meaning |
| --- | --- |
| 0 | The job is done. |
| 1 | The job is done, and the finding is against: a gate failed, or two graphs differ. |
| 2 | The job could not be done. |

${[threeGraphs, bench].map(section).join("\n")}`;
}

function section({ name: program, describe, commands, defaultCommand }) {
  const rows = commands.map(({ name, operands, describe: does }) => {
    const usage = [program, name, operands].filter(Boolean).join(" ");
    const page = pageOf(`${program} ${name}`);
    const note = name === defaultCommand ? ` (the word \`${name}\` may be left out)` : "";
    return `| \`${usage}\` | ${does}${note} | [${page}](${page}.md) |\n`;
  });
  return `## ${program}\n\n${describe}\n\n| Command | Does | Page |\n| --- | --- | --- |\n${rows.join("")}`;
}
