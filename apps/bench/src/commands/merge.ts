import { defineCommand } from "@plumbline/command-line";
import { checkOutputFlags, produceCheck } from "../check-flags.js";
import { verdictFlags } from "../timing-flags.js";
import { produceVerdict } from "../timing-output.js";

export default defineCommand({
  options: { ...verdictFlags, ...checkOutputFlags },
  examples: [
    ["bench merge shard-1.json shard-2.json --out result.json --gate", "Join two shards of a timing run, and judge it"],
  ],
  async run(flags, context) {
    const files = context.operands;
    const { readResult } = await import("@plumbline/results");
    if ((await readResult(files[0] ?? "", "check", "codegraph-ab", "codegraph-pipeline")).kind === "check") {
      const { mergeChecks } = await import("@plumbline/gate");
      return produceCheck(flags, context, () => mergeChecks({ files, strict: flags.strict }));
    }
    if ((flags.comment ?? flags["write-accept"]) !== undefined) {
      throw new Error("--comment and --write-accept are for the shards of bench check. Use --report-md.");
    }
    const { mergeShards } = await import("@plumbline/timing");
    return produceVerdict(flags, context, () => mergeShards({ files }));
  },
});
