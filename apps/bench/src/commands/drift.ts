import {
  defineCommand,
  integerFlag,
  listFlag,
  numberFlag,
  outputFlags,
  produceResult,
  textFlag,
} from "@plumbline/command-line";

export default defineCommand({
  options: {
    tool: { ...textFlag("tool", "The tool whose sync is checked, such as codegraph@1.6.1"), demandOption: true },
    repo: textFlag("repo", "A git repository, or a folder in one; it is only read"),
    commits: integerFlag("commits", "Start this many commits back, along first parents", 1),
    step: integerFlag("step", "Commits between one sync and the next (default: 1)", 1),
    head: textFlag("head", "The revision to end at (default: HEAD)"),
    edits: listFlag(
      "edits",
      "In place of history, scripted edits [all,add-export,edit-callee,edit-importer,delete-function,rename-file]",
    ),
    "max-rows": integerFlag("max-rows", "Rows to list for the first step that drifts, and for each edit (default: 50)"),
    timeout: numberFlag("timeout", "Seconds allowed for one index or sync (default: 1800)", 0.001),
    ...outputFlags,
  },
  examples: [
    [
      "bench drift --tool codegraph --repo . --commits 20 --step 5",
      "Exit 1 if a synced graph differs from a fresh one",
    ],
    ["bench drift --tool graphify --edits all", "Five small edits to a built-in project"],
  ],
  async run(flags, context) {
    const { runDrift } = await import("@plumbline/timing");
    const { tool, repo, commits, step, head, edits, timeout: timeoutSeconds, "max-rows": maxRows } = flags;
    const { signal, onProgress } = context;
    const options = { tool, repo, commits, step, head, edits, timeoutSeconds, maxRows, signal, onProgress };
    const result = await produceResult(flags, context, () => runDrift(options));
    if (result.first_drift !== null) return 1;
    if (result.steps.some(({ graph_changed }) => graph_changed)) return 0;
    throw new Error("No step changed the graph, so the sync was not tested. Replay more commits, or other edits.");
  },
});
