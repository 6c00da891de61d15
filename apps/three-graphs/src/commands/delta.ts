import { defineCommand, outputFlags, produceResult, switchFlag, textFlag } from "@plumbline/command-line";

export default defineCommand({
  options: {
    "old-tool": textFlag("old-tool", "Take only this tool from OLD (default: pair tools by spec, then by name)"),
    "new-tool": textFlag("new-tool", "Take only this tool from NEW"),
    precision: switchFlag("Also exit 1 on a detectable fall in precision"),
    ...outputFlags,
  },
  examples: [
    ["three-graphs delta before.json after.json", "Exit 1 if a blast suite regressed, or a control broke"],
    ["three-graphs delta before.json after.json --precision", "Also exit 1 if precision fell"],
  ],
  async run(flags, context) {
    const { controlsDeltaOf, deltaOf } = await import("@plumbline/comparison");
    const { readResult } = await import("@plumbline/results");
    const [oldPath = "", newPath = ""] = context.operands;
    const options = { oldTool: flags["old-tool"], newTool: flags["new-tool"], precision: flags.precision };
    const { against } = await produceResult(flags, context, async () => {
      const old = await readResult(oldPath, "three-graphs", "controls");
      return old.kind === "controls"
        ? controlsDeltaOf(old, await readResult(newPath, "controls"), options)
        : deltaOf(old, await readResult(newPath, "three-graphs"), options);
    });
    return against ? 1 : 0;
  },
});
