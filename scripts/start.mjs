import { join } from "node:path";
import { run as bench } from "../apps/bench/dist/index.js";
import { run as threeGraphs } from "../apps/three-graphs/dist/index.js";
import { runAsProcess } from "../packages/command-line/dist/index.js";
import { DEMO, installDemo } from "./demo.mjs";
import { root } from "./workspace.mjs";

const report = (name) => join(root, "reports", name);
const outputs = (name) => [
  "--out",
  report(`${name}.json`),
  "--report-md",
  report(`${name}.md`),
  "--report-html",
  report(`${name}.html`),
];

await runAsProcess(async (_argv, io) => {
  const { baseline, candidate, corpus } = DEMO;
  const repo = await installDemo();
  const tools = `${candidate},ripgrep`;
  const steps = [
    [
      "three-graphs",
      threeGraphs,
      "comparison",
      ["run", "--repo", repo, "--tools", tools, "--suites", "impact,callers,reach,edges", "--impact-cases", "40"],
    ],
    ["bench", bench, "ab", ["ab", "--baseline", baseline, "--candidate", candidate, "--corpora", corpus]],
  ];
  for (const [name, run, output, args] of steps) {
    io.stdout.write(`\n$ ${name} ${args.join(" ")}\n\n`);
    const code = await run([...args, ...outputs(output)], io);
    if (code !== 0) return code;
  }
  io.stdout.write(`
Open the reports in a browser. The JSON and Markdown are beside them.
  For which jobs on rxjs does it beat ripgrep?  ${report("comparison.html")}
  Is ${candidate} slower than ${baseline}?  ${report("ab.html")}
`);
  return 0;
});
