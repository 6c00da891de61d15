import { defineCommand, integerFlag, outputFlags, produceResult, switchFlag, textFlag } from "@plumbline/command-line";

export default defineCommand({
  options: {
    qrels: { ...textFlag("qrels", "The relevance judgements"), demandOption: true },
    run: { ...textFlag("run", "The rankings to score"), demandOption: true },
    level: integerFlag("level", "The least grade that counts as relevant (default: 1)"),
    complete: switchFlag("Score a judged query that the run lacks as 0"),
    ...outputFlags,
  },
  examples: [
    ["three-graphs trec --qrels qrels.txt --run bm25.run --complete", "Score one run over every judged query"],
  ],
  async run(flags, context) {
    const { scoreTrecFiles } = await import("@plumbline/comparison");
    await produceResult(flags, context, () => scoreTrecFiles(flags));
    return 0;
  },
});
