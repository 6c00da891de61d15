import { defineCommand, integerFlag, outputFlags, produceResult, switchFlag, textFlag } from "@plumbline/command-line";

export default defineCommand({
  options: {
    truth: textFlag("truth", "Score against this truth for the same commit and cases (default: the stored one)"),
    "strip-prefix": textFlag("strip-prefix", "Remove this leading folder from the paths in answers"),
    seed: integerFlag("seed", "Seed of the paired tests (default: the stored one)"),
    "aggregates-only": switchFlag("Keep no name, path, id or commit of the repository in the result"),
    ...outputFlags,
  },
  examples: [
    ["three-graphs rescore result.json --out rescored.json", "Apply this release's scorer"],
    ["three-graphs rescore private.json --aggregates-only --out public.json", "Make a copy that can be shared"],
  ],
  async run(flags, context) {
    const { rescoreComparison } = await import("@plumbline/comparison");
    const { readResult } = await import("@plumbline/results");
    const [path = ""] = context.operands;
    const options = { stripPrefix: flags["strip-prefix"], seed: flags.seed, aggregatesOnly: flags["aggregates-only"] };
    const rescore = async (): Promise<ReturnType<typeof rescoreComparison>> => {
      const result = await readResult(path, "three-graphs");
      const truth = flags.truth === undefined ? undefined : await readResult(flags.truth, "truth");
      return rescoreComparison(result, { ...options, truth });
    };
    await produceResult(flags, context, rescore, { firstScreen: true });
    return 0;
  },
});
