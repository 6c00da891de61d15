import {
  bisectRunFlag,
  defineCommand,
  listFlag,
  outputFlags,
  produceResult,
  switchFlag,
} from "@plumbline/command-line";
import { controlFlags } from "../control-flags.js";

export default defineCommand({
  options: {
    tools: listFlag(
      "tools",
      "NAME, NAME@VERSION, NAME=PATH, ./adapter.mjs or exec:PATH (default: all that can be had)",
    ),
    only: listFlag("only", "Run only these controls; * stands for any text"),
    gate: switchFlag("Exit 1 if a control fails or cannot be run"),
    ...bisectRunFlag,
    ...controlFlags,
    ...outputFlags,
  },
  examples: [
    ["three-graphs controls --tools codegraph@1.6.0,codegraph@1.6.1", "Compare two releases on the shipped controls"],
    ["three-graphs controls --tools codegraph --controls my-controls --gate", "Hold a tool to your own controls"],
  ],
  async run(flags, context) {
    const { controlsAllErred, controlsChecks, controlsGateFailures, runControls } = await import(
      "@plumbline/comparison"
    );
    const { signal, onProgress, io } = context;
    const options = { ...flags, timeoutMs: flags.timeout && flags.timeout * 1000, signal, onProgress };
    const result = await produceResult(flags, context, () => runControls(options));
    if (controlsAllErred(result)) throw new Error("No control could be judged. The report gives each error.");
    const open = flags["bisect-run"] ? controlsChecks(result).filter(({ outcome }) => outcome !== "pass") : [];
    if (open[0] && open.every(({ outcome }) => outcome !== "fail")) throw new Error(open[0].because);
    const failures = flags.gate || flags["bisect-run"] ? controlsGateFailures(result) : [];
    for (const failure of failures) io.stderr.write(`Gate: ${failure}\n`);
    return failures.length > 0 ? 1 : 0;
  },
});
