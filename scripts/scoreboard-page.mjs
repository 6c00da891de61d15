import { readFileSync } from "node:fs";
import { join } from "node:path";
import { renderMarkdown } from "../packages/report/dist/index.js";
import { readResult } from "../packages/results/dist/index.js";
import { root } from "./workspace.mjs";

const RESULT = "docs/results/scoreboard.json";
const OUT_DIR = "reports/scoreboard";
export const RECORDS = `${OUT_DIR}/records`;
const SIZES = { impact: 40, callers: 40, reach: 30 };
const JOBS = "impact,callers,reach,unused,edges";
const TOOLS = "codegraph,graphify,code-review-graph,gitnexus,optave,repowise";

/** The repositories whose tests run with nothing but Go, or Python and pytest. None may write into its checkout. */
export const TEST_COMMANDS = {
  click: "python3 -B -m pytest -q -o pythonpath=src -p no:cacheprovider",
  cobra: "go test ./...",
  chi: "go test ./...",
};

const GROUPS = [
  [Object.keys(TEST_COMMANDS).join(","), TOOLS, `${JOBS},tests`, "--observed", RECORDS],
  ["rxjs-small,ky,requests,gson,javapoet,picnic,fd,walkdir,trec-eval,guardclauses", TOOLS, JOBS],
  ["trpc,date-fns,mockito,grpc-go", "codegraph", JOBS],
];

/** The arguments of each `three-graphs` command that measures a part of the scoreboard, and of the one that joins them. */
export const RUNS = GROUPS.map(([corpora, tools, suites, ...more]) => [
  ...["run", "--corpora", corpora, "--tools", tools, "--suites", suites, ...more],
  ...Object.entries(SIZES).flatMap(([job, size]) => [`--${job}-cases`, `${size}`]),
  ...["--out-dir", OUT_DIR],
]);
export const POOL = [
  "pool",
  ...GROUPS.flatMap(([corpora]) => corpora.split(",").map((name) => `${OUT_DIR}/${name}.json`)),
  ...["--out", RESULT],
];

/** `[path, text]` of the scoreboard's page, and of the README with its table. */
export async function scoreboardFiles() {
  const [, ...blocks] = renderMarkdown(await readResult(join(root, RESULT))).split("\n\n");
  const page = `# Scoreboard

This page compares every verified graph tool with ripgrep, on [pinned repositories](corpora.md) that were chosen before any
was scored. On each repository a tool is asked up to ${SIZES.impact} impact, ${SIZES.callers} callers and ${SIZES.reach} reach questions, and what can be
deleted. Every call that it stores is judged too. The [glossary](glossary.md) explains the terms.

C, C# and Kotlin rest on one small repository each, so its style can decide the row. Nearly all of GuardClauses is extension
methods, for example. None of the smaller repositories has a function that is provably unused, so there every claim that
can be judged calls live code dead.

Run the [comparison](compare.md) on your own repository before you choose.

${blocks.join("\n\n")}
## Left out

- zerograph and codebase-memory-mcp, whose adapters are unverified.
- Serena, which is a language server and stores no graph, and the search engines.
- Every graph tool but CodeGraph, the quickest, on the four repositories of over 800 source files.
- The tests job, except on click, cobra and chi, whose tests run with nothing but Go, or Python and pytest.
- The trace, changes and retrieval jobs.

## Making it again

\`npm run scoreboard\` records those tests, runs these commands, pools their results, and writes this page from the
[stored pool](results/scoreboard.json). It resumes if it is interrupted, and \`npm run scoreboard -- --fresh\` starts anew.

\`\`\`sh
${RUNS.map((args) => `three-graphs ${args.join(" ")}`).join("\n")}
\`\`\`
`;
  const table = blocks.find((block) => block.startsWith("| "));
  const readme = readFileSync(join(root, "README.md"), "utf8");
  return [
    ["docs/scoreboard.md", page],
    ["README.md", readme.replace(/(?<=<!-- scoreboard -->\n)[\s\S]*(?=<!-- \/scoreboard -->)/, () => `\n${table}\n\n`)],
  ];
}
