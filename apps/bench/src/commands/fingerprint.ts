import { defineCommand, outputFlags, produceResult } from "@plumbline/command-line";

export default defineCommand({
  options: outputFlags,
  examples: [
    ["bench fingerprint .codegraph/codegraph.db", "Hash a CodeGraph database"],
    ["bench fingerprint graphify-out/graph.json --json", "Hash graphify's graph, for a script"],
  ],
  async run(flags, context) {
    const { fingerprintResult } = await import("@plumbline/fingerprint");
    const [graph = ""] = context.operands;
    await produceResult(flags, context, () => fingerprintResult(graph, { signal: context.signal }));
    return 0;
  },
});
