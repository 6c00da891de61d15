import { defineCommand, type ExitCode, outputFlags, produceResult } from "@plumbline/command-line";
import { truthFlags, truthOptions } from "../truth-flags.js";

export default defineCommand({
  options: { ...truthFlags, ...outputFlags },
  examples: [
    ["three-graphs truth --repo . --out truth.json", "Mine cases and read their answers"],
    [
      "three-graphs truth --repo . --blast blast.jsonl --scip index.scip --out truth.json",
      "Use your cases and a compiler's index",
    ],
  ],
  async run(flags, context): Promise<ExitCode> {
    const { buildTruth, whyUnmeasured } = await import("@plumbline/cases");
    const { signal, onProgress } = context;
    await produceResult(flags, context, async () => {
      const truth = await buildTruth({ ...truthOptions(flags), signal, onProgress });
      if (truth.cases.length > 0) return truth;
      const problem = `${truth.corpus} gave no cases, so there is no truth to write. Check --repo and the case files.`;
      throw new Error([problem, ...truth.caveats.map(({ message }) => message), ...whyUnmeasured(truth)].join("\n"));
    });
    return 0;
  },
});
