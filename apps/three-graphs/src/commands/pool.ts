import { basename, extname } from "node:path";
import { defineCommand, outputFlags, produceResult } from "@plumbline/command-line";

export default defineCommand({
  options: outputFlags,
  examples: [["three-graphs pool api.json web.json --report-md pool.md", "Join results of several repositories"]],
  async run(flags, context) {
    const { poolResults } = await import("@plumbline/comparison");
    const { readResult } = await import("@plumbline/results");
    const stems = context.operands.map((path) => basename(path, extname(path)));
    const areDistinct = new Set(stems).size === stems.length;
    await produceResult(flags, context, async () => {
      const results = [];
      for (const [at, path] of context.operands.entries()) {
        results.push({ name: (areDistinct && stems[at]) || path, result: await readResult(path, "three-graphs") });
      }
      return poolResults(results);
    });
    return 0;
  },
});
