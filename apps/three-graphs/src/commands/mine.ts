import { defineCommand, type ExitCode, outputPathFlag } from "@plumbline/command-line";
import { mineFlags, mineOptions } from "../truth-flags.js";

export default defineCommand({
  options: {
    ...mineFlags,
    "out-dir": {
      ...outputPathFlag("out-dir", "The folder for cases.jsonl, blast.jsonl and validation/", "folder"),
      demandOption: true,
    },
  },
  examples: [["three-graphs mine --repo . --seed 7 --out-dir suite", "Write a suite and its validation set"]],
  async run(flags, { io, signal, onProgress }): Promise<ExitCode> {
    const { mineToFolder } = await import("@plumbline/cases");
    const options = { ...mineOptions(flags), outDir: flags["out-dir"], signal, onProgress };
    const { files, caveats } = await mineToFolder(options);
    for (const { path, counts, kept } of files) {
      const kinds = Object.entries(counts).map(([kind, count]) => `${count} ${kind}`);
      io.stdout.write(
        kept
          ? `Kept ${path}: it is frozen. Delete it to draw it again.\n`
          : `Wrote ${path}: ${kinds.join(", ") || "no cases"}\n`,
      );
    }
    for (const { message } of caveats) io.stdout.write(`Caveat: ${message}\n`);
    return 0;
  },
});
