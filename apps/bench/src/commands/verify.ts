import { defineCommand, outputFlags, produceResult, textFlag } from "@plumbline/command-line";

export default defineCommand({
  options: { markdown: textFlag("markdown", "Also check that this Markdown report is the result's"), ...outputFlags },
  examples: [["bench verify result.json --markdown report.md", "Exit 1 if evidence is missing or altered"]],
  async run(flags, context) {
    const { verifyTiming } = await import("@plumbline/timing");
    const options = { file: context.operands[0] as string, markdown: flags.markdown };
    const { publishable } = await produceResult(flags, context, () => verifyTiming(options));
    return publishable ? 0 : 1;
  },
});
