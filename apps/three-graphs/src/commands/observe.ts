import { defineCommand, type ExitCode, outputFlags, produceResult, textFlag } from "@plumbline/command-line";

export default defineCommand({
  options: {
    repo: { ...textFlag("repo", "The repository, in which the command runs"), demandOption: true },
    coverage: textFlag("coverage", "Read this LCOV or coverage.py file, with its test names, and run nothing"),
    ...outputFlags,
  },
  examples: [
    ["three-graphs observe --repo . --out observed.json -- pytest -n 4", "Record what each test file runs"],
    [
      "three-graphs observe --repo . --out observed.json --coverage lcov.info",
      "Read it from another runner's coverage",
    ],
  ],
  async run(flags, context): Promise<ExitCode> {
    const { observeTests } = await import("@plumbline/test-recorder");
    const { rest: command, signal, io } = context;
    const onOutput = (text: string): unknown => io.stderr.write(text);
    const { repo, coverage } = flags;
    await produceResult(flags, context, () => observeTests({ repo, command, coverage, signal, onOutput }), {
      jsonByDefault: true,
    });
    return 0;
  },
});
