import { defineCommand, type ExitCode, outputFlags, outputPathFlag, produceResult } from "@plumbline/command-line";
import { mineOptions, sourceFlags } from "../truth-flags.js";

export default defineCommand({
  options: {
    ...sourceFlags,
    ...outputFlags,
    out: { ...outputPathFlag("out", "Write the edge list to this .jsonl file"), demandOption: true },
  },
  examples: [["three-graphs edges --repo . --out calls.jsonl", "Write every call that the compilers placed"]],
  async run({ out, ...flags }, context): Promise<ExitCode> {
    const { writeTrueCalls } = await import("@plumbline/cases");
    const { writeEdgeList } = await import("@plumbline/canonical-graph");
    const options = { ...mineOptions(flags), signal: context.signal, onProgress: context.onProgress };
    await produceResult(flags, context, () => writeTrueCalls(options, (calls) => writeEdgeList(out, calls)));
    context.io.stderr.write(`Wrote ${out}\n`);
    return 0;
  },
});
