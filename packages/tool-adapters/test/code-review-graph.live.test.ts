import { describeContract } from "./contract.js";

// It tries each grammar with `python -c`, in the repository.
const needs = (marker) => ({ "tree_sitter_language_pack.py": `open(${JSON.stringify(marker)}, "w")\n` });

describeContract("code-review-graph", "cli", { needs });
describeContract("code-review-graph", "mcp");
