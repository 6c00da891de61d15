import { defineCommand, outputFlags, produceResult } from "@plumbline/command-line";
import { registryFlags } from "../registry-flags.js";

export default defineCommand({
  options: { ...registryFlags, ...outputFlags },
  examples: [["bench corpora list", "Show every pin, and recount those that are fetched"]],
  async run(flags, context) {
    const { listCorpora } = await import("@plumbline/corpus-registry");
    const { describeCorpora } = await import("@plumbline/timing");
    const options = { corporaRoot: flags["corpora-root"], registry: flags.registry };
    await produceResult(flags, context, async () => describeCorpora(await listCorpora(options)));
    return 0;
  },
});
