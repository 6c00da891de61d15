import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { describeContract } from "./contract.js";

const needs = (marker) => ({
  "pyproject.toml": "[tool.ruff.format]\n",
  ".venv/bin/ruff": `#!/bin/sh\ntouch ${marker}\n`,
});

describeContract("repowise", "cli", { needs });
describeContract("repowise", "mcp", {
  more(context) {
    test("has nowhere to download a grammar from", async () => {
      const init = context.tool.commands.init(context.session.workspace);
      const args = ["-c", "import tree_sitter_language_pack as pack; pack.get_language('cobol')"];
      expect(init.env.TREE_SITTER_LANGUAGE_PACK_MANIFEST_URL).toMatch(/^file:/);
      const { stderr } = await context.session.run({ ...init, file: join(dirname(init.file), "python"), args });
      expect(stderr).toContain("Failed to read manifest from file:");
    });
  },
});
