import type { Program } from "@plumbline/command-line";

export const program: Program = {
  name: "three-graphs",
  describe: "Which code-graph or code-search tool is right about my repository?",
  manifest: new URL("../package.json", import.meta.url),
  defaultCommand: "run",
  commands: [
    {
      name: "run",
      describe: "Ask each tool the same questions and score the answers",
      readsSource: true,
      load: () => import("./commands/run.js"),
    },
    {
      name: "tools",
      describe: "List the tools with their versions, licences, abilities and state",
      load: () => import("./commands/tools.js"),
    },
    {
      name: "truth",
      describe: "Read the expected answers from a repository",
      readsSource: true,
      load: () => import("./commands/truth.js"),
    },
    {
      name: "mine",
      describe: "Make case files from a repository",
      readsSource: true,
      load: () => import("./commands/mine.js"),
    },
    {
      name: "edges",
      describe: "Write a repository's true calls as an edge list",
      readsSource: true,
      load: () => import("./commands/edges.js"),
    },
    {
      name: "observe",
      operands: "[-- COMMAND...]",
      describe: "Run the tests, and record which functions each test file runs",
      load: () => import("./commands/observe.js"),
    },
    {
      name: "delta",
      operands: "OLD NEW",
      operandsAreFiles: true,
      describe: "Say whether the change between two results counts",
      load: () => import("./commands/delta.js"),
    },
    {
      name: "pool",
      operands: "RESULT...",
      operandsAreFiles: true,
      describe: "Join the results of several repositories, as tools against languages",
      load: () => import("./commands/pool.js"),
    },
    {
      name: "rescore",
      operands: "RESULT",
      operandsAreFiles: true,
      describe: "Score a result again from its stored answers",
      load: () => import("./commands/rescore.js"),
    },
    {
      name: "search",
      describe: "Compare search engines on finding files",
      readsSource: true,
      load: () => import("./commands/search.js"),
    },
    { name: "trec", describe: "Score qrels and run files as trec_eval does", load: () => import("./commands/trec.js") },
    {
      name: "export-trec",
      operands: "RESULT",
      operandsAreFiles: true,
      describe: "Write a retrieval result as qrels and run files",
      load: () => import("./commands/export-trec.js"),
    },
    {
      name: "controls",
      describe: "Check tools' edges against small sources with known answers",
      load: () => import("./commands/controls.js"),
    },
    {
      name: "shrink",
      describe: "Cut a wrong or missing edge down to a minimal control",
      readsSource: true,
      load: () => import("./commands/shrink.js"),
    },
    {
      name: "evaluate",
      describe: "Measure one tool on a repository and decide on adopting it",
      readsSource: true,
      load: () => import("./commands/evaluate.js"),
    },
    {
      name: "context",
      describe: "Audit what an MCP server spends on context",
      load: () => import("./commands/context.js"),
    },
    {
      name: "agent read",
      operands: "[TRANSCRIPT...]",
      describe: "Count calls, reads, tokens and cost in agent transcripts",
      load: () => import("./commands/agent-read.js"),
    },
    {
      name: "agent run",
      describe: "Put tasks to an agent with and without a tool's MCP server",
      readsSource: true,
      load: () => import("./commands/agent-run.js"),
    },
    {
      name: "serve",
      describe: "Run the reference MCP server: bm25, with no graph",
      load: () => import("./commands/serve.js"),
    },
  ],
};
