import { defineCommand, outputFlags, produceResult, textFlag } from "@plumbline/command-line";
import { registryFlags } from "../registry-flags.js";

export default defineCommand({
  options: {
    from: textFlag("from", "A local repository that holds the pinned commit, or an npm corpus's tarball"),
    ...registryFlags,
    ...outputFlags,
  },
  examples: [
    ["bench corpora fetch fd-small tokio-medium", "Fetch two corpora (no name: all of them)"],
    ["bench corpora fetch fd-small --from ../fd", "Take the pinned commit from a local clone"],
  ],
  async run(flags, context) {
    const { fetchCorpora } = await import("@plumbline/corpus-registry");
    const { describeCorpora } = await import("@plumbline/timing");
    const { operands, signal, onProgress } = context;
    const names = operands.length > 0 ? operands.flatMap((operand) => operand.split(",")) : ["all"];
    const { from, registry, "corpora-root": corporaRoot } = flags;
    const options = { names, from, corporaRoot, registry, signal, onProgress };
    await produceResult(flags, context, async () => describeCorpora(await fetchCorpora(options)));
    return 0;
  },
});
