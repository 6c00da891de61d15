import type { Adapter } from "../tool.js";
import { codeReviewGraph } from "./code-review-graph/adapter.js";
import { codebaseMemory } from "./codebase-memory-mcp/adapter.js";
import { codegraph } from "./codegraph/adapter.js";
import { ctxt } from "./ctxt/adapter.js";
import { gitnexus } from "./gitnexus/adapter.js";
import { graphify } from "./graphify/adapter.js";
import { optave } from "./optave/adapter.js";
import { repowise } from "./repowise/adapter.js";
import { serena } from "./serena/adapter.js";
import { zerograph } from "./zerograph/adapter.js";

/** A comparison tries these when no tool is named, and says why if it leaves one out. */
export const triedByDefault: Adapter[] = [codegraph, graphify, codeReviewGraph, gitnexus];
export const thirdParty: Adapter[] = [...triedByDefault, optave, repowise, serena, zerograph, codebaseMemory, ctxt];

/** For a user's own program, which may well be a wrapper around one of these tools. */
export const LIKE_ANY_TOOL: { userSupplied: true; env: Record<string, string>; stateVariables: string[] } = {
  userSupplied: true,
  env: Object.fromEntries(
    thirdParty.flatMap(({ quietEnv = {} }) => Object.entries(quietEnv)).filter(([name]) => !name.startsWith("PYTHON")),
  ),
  stateVariables: thirdParty.flatMap(({ stateVariables = [] }) => stateVariables),
};
