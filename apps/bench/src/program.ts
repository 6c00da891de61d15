import type { Program } from "@plumbline/command-line";
import { respell } from "./protocol-spellings.js";

export const program: Program = {
  name: "bench",
  describe: "Is my change to a code-graph tool better, and is it slower?",
  manifest: new URL("../package.json", import.meta.url),
  respell,
  commands: [
    {
      name: "check",
      describe: "Run every gate on a build and its baseline: time, graph, answers, controls and drift",
      readsSource: true,
      load: () => import("./commands/check.js"),
    },
    {
      name: "bisect",
      describe: "Find the release in which a control, an edge or a gate changed",
      readsSource: true,
      load: () => import("./commands/bisect.js"),
    },
    {
      name: "ab",
      describe: "Time a cold index by two builds, and compare their graphs",
      load: () => import("./commands/ab.js"),
    },
    {
      name: "run",
      describe: "Time index, sync, query and explore for two builds",
      load: () => import("./commands/run.js"),
    },
    {
      name: "drift",
      describe: "Replay edits, and compare each synced graph with a fresh one",
      load: () => import("./commands/drift.js"),
    },
    {
      name: "graph-diff",
      operands: "LEFT RIGHT",
      describe: "Show the rows that differ between two graphs, and with --repo whether they are better",
      readsSource: true,
      load: () => import("./commands/graph-diff.js"),
    },
    {
      name: "fingerprint",
      operands: "GRAPH",
      describe: "Name a graph by its content",
      load: () => import("./commands/fingerprint.js"),
    },
    {
      name: "golden",
      operands: "DB DIR",
      describe: "Write a graph as a golden directory",
      load: () => import("./commands/golden.js"),
    },
    {
      name: "sample",
      operands: "-- COMMAND...",
      describe: "Measure wall time, CPU and peak memory of any command",
      load: () => import("./commands/sample.js"),
    },
    {
      name: "corpora list",
      describe: "List the pinned corpora and their state",
      load: () => import("./commands/corpora-list.js"),
    },
    {
      name: "corpora fetch",
      operands: "[NAME...]",
      describe: "Fetch pinned corpora",
      load: () => import("./commands/corpora-fetch.js"),
    },
    {
      name: "verify",
      operands: "RESULT",
      operandsAreFiles: true,
      describe: "Check that a timing result is publishable and unaltered",
      load: () => import("./commands/verify.js"),
    },
    {
      name: "merge",
      operands: "RESULT...",
      operandsAreFiles: true,
      describe: "Join the shards of one check or timing run",
      load: () => import("./commands/merge.js"),
    },
    {
      name: "render",
      operands: "RESULT [OUT]",
      describe: "Redraw any stored result as text, Markdown or HTML",
      load: () => import("./commands/render.js"),
    },
    {
      name: "telemetry audit",
      describe: "Report what a tool sends home, and whether opting out works",
      load: () => import("./commands/telemetry-audit.js"),
    },
    {
      name: "telemetry serve",
      describe: "Run the telemetry collector on loopback",
      load: () => import("./commands/telemetry-serve.js"),
    },
  ],
};
