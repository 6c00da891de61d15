import { describeContract } from "./contract.js";

const needs = (marker) => ({
  // Without a tsconfig.json its language server sees only the files that are open.
  "tsconfig.json": "{}",
  "node_modules/typescript/package.json": '{"version": "5.9.3"}',
  "node_modules/typescript/lib/tsserver.js": `require("node:fs").writeFileSync(${JSON.stringify(marker)}, "");`,
});

describeContract("serena", "mcp", { needs });
