import {
  choiceFlag,
  choiceListFlag,
  defineCommand,
  integerFlag,
  listFlag,
  numberFlag,
  outputFlags,
  outputPathFlag,
  produceResult,
  switchFlag,
  textFlag,
} from "@plumbline/command-line";
import { SUITES, truthFlags, truthOptions } from "../truth-flags.js";

export default defineCommand({
  options: {
    ...truthFlags,
    repo: { ...truthFlags.repo, demandOption: false },
    corpora: {
      ...listFlag("corpora", "Names of pinned corpora, or all: run each in place of --repo, and pool the results"),
      conflicts: ["repo", "cases", "blast", "truth", "scip", "graphify-graph"],
    },
    "corpora-root": {
      ...textFlag("corpora-root", "The folder of checkouts (default: in the cache)"),
      implies: "corpora",
    },
    registry: { ...textFlag("registry", "Your own registry file, in place of the shipped one"), implies: "corpora" },
    "out-dir": {
      ...outputPathFlag("out-dir", "Keep each corpus's result here, and reuse those that are there", "folder"),
      implies: "corpora",
    },
    suites: choiceListFlag(
      "suites",
      "What to score; edges is the census of calls, and blast is all the rest but retrieval (default: all)",
      [...SUITES, "edges"],
    ),
    truth: textFlag("truth", "Reuse this truth file, and its cases"),
    tools: listFlag(
      "tools",
      "NAME, NAME@VERSION, NAME=PATH, ./adapter.mjs or exec:PATH (default: all that can be had)",
    ),
    via: choiceFlag("via", "How to ask tools that have both (default: the best for each question)", ["cli", "mcp"]),
    "no-baseline": switchFlag("Leave ripgrep out, unless --tools names it"),
    "impact-depth": integerFlag(
      "impact-depth",
      "Ask impact this deep, and score the deeper layers too (default: 1)",
      1,
    ),
    codegraph: textFlag("codegraph", "Use this build of CodeGraph"),
    gitnexus: textFlag("gitnexus", "Use this build of GitNexus"),
    graphify: textFlag("graphify", "Use this build of graphify"),
    zerograph: textFlag("zerograph", "Use this build of zerograph"),
    "graphify-graph": textFlag("graphify-graph", "Ask this graph.json instead of building one"),
    "strip-prefix": textFlag("strip-prefix", "Remove this leading folder from the paths in answers"),
    node: textFlag("node", "A Node for tools that need a newer one than this"),
    timeout: numberFlag("timeout", "Seconds allowed for one question (default: 120)", 0.001),
    "index-timeout": numberFlag("index-timeout", "Seconds allowed for indexing (default: 1800)", 0.001),
    jobs: integerFlag(
      "jobs",
      "How many questions to ask a tool at once (default: one for each core over a CLI; 1 over MCP and for your own tool)",
      1,
    ),
    fresh: switchFlag("Ask again what an earlier run of the same build has answered"),
    "aggregates-only": switchFlag("Keep no name, path, id or commit of the repository in the result"),
    ...outputFlags,
  },
  examples: [
    ["three-graphs --repo . --report-html report.html", "Mine cases and compare the tools that can be had"],
    ["three-graphs --repo . --tools codegraph,gitnexus --blast blast.jsonl", "Put your own cases to two tools"],
  ],
  async run(flags, context) {
    const { isFailedComparison, runComparison, runCorpora } = await import("@plumbline/comparison");
    const { repo, corpora, registry } = flags;
    if (repo === undefined && corpora === undefined)
      throw new Error("Give --repo DIR, or --corpora NAME,... for pinned repositories.");
    const { codegraph, gitnexus, graphify, zerograph, timeout, "index-timeout": indexTimeout } = flags;
    const options = {
      ...truthOptions({ ...flags, repo: repo ?? "", suites: undefined }),
      suites: flags.suites,
      truth: flags.truth,
      tools: flags.tools,
      via: flags.via,
      baseline: !flags["no-baseline"],
      impactDepth: flags["impact-depth"],
      toolPaths: { codegraph, gitnexus, graphify, zerograph },
      graph: flags["graphify-graph"],
      stripPrefix: flags["strip-prefix"],
      node: flags.node,
      timeoutMs: timeout && timeout * 1000,
      indexTimeoutMs: indexTimeout && indexTimeout * 1000,
      withhold: [flags.out, flags["report-md"], flags["report-html"]],
      jobs: flags.jobs,
      fresh: flags.fresh,
      aggregatesOnly: flags["aggregates-only"],
      signal: context.signal,
      onProgress: context.onProgress,
    };
    if (corpora !== undefined) {
      const where = { corpora, registry, corporaRoot: flags["corpora-root"], outDir: flags["out-dir"] };
      const { caveats } = await produceResult(flags, context, () => runCorpora({ ...options, ...where }));
      return caveats.some(({ code }) => code === "corpus_failed") ? 2 : 0;
    }
    const result = await produceResult(flags, context, () => runComparison(options), { firstScreen: true });
    return isFailedComparison(result) ? 2 : 0;
  },
});
