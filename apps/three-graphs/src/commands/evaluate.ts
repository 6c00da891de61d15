import {
  defineCommand,
  integerFlag,
  listFlag,
  numberFlag,
  outputFlags,
  produceResult,
  switchFlag,
  textFlag,
} from "@plumbline/command-line";
import { controlFlags } from "../control-flags.js";

export default defineCommand({
  options: {
    tool: { ...textFlag("tool", "NAME, NAME@VERSION, NAME=PATH, ./adapter.mjs or exec:PATH"), demandOption: true },
    repo: { ...textFlag("repo", "The repository, or a folder in it; it is only read"), demandOption: true },
    symbols: listFlag("symbols", "Ask for the callers of these, such as Alarm.Ring (default: chosen from the source)"),
    queries: { ...integerFlag("queries", "How many symbols to choose (default: 60)", 1), conflicts: "symbols" },
    seed: integerFlag("seed", "The seed for choosing them (default: 1)"),
    rule: textFlag("rule", "A JSON file of changes to the decision rule"),
    "skip-audit": switchFlag("Leave out the telemetry audit"),
    gate: switchFlag("Exit 1 unless the decision is automatic use"),
    ...controlFlags,
    "index-timeout": numberFlag("index-timeout", "Seconds allowed for indexing (default: 1800)", 0.001),
    ...outputFlags,
  },
  examples: [
    ["three-graphs evaluate --tool codegraph@1.6.1 --repo . --report-md evaluation.md", "Decide on one release"],
  ],
  async run(flags, context) {
    const { evaluateTool } = await import("@plumbline/comparison");
    const { timeout, "index-timeout": indexTimeout } = flags;
    const { argv, signal, onProgress } = context;
    const limits = { timeoutMs: timeout && timeout * 1000, indexTimeoutMs: indexTimeout && indexTimeout * 1000 };
    const options = { ...flags, ...limits, auditTelemetry: !flags["skip-audit"], argv, signal, onProgress };
    const { decision } = await produceResult(flags, context, () => evaluateTool(options));
    return flags.gate && decision.verdict !== "automatic" ? 1 : 0;
  },
});
