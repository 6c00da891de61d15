import { z } from "zod";
import type { CommandMaker } from "../../launch.js";
import { jsonOf, operand, plainWords, stdoutOf, textOf } from "../../parsing.js";
import type { Channel, McpCall } from "../../tool.js";

const LIMIT = 10_000;
const cutSchema = z.object({ results_omitted: z.number().positive() });

/** The two transports differ in how they ask. They give the same JSON. */
export interface Requests {
  search(text: string, channel: Channel): Promise<string>;
  query(pattern: string, target: string, channel: Channel): Promise<string>;
  changes(base: string, channel: Channel): Promise<string>;
}

export function cliRequests(inRepo: CommandMaker): Requests {
  const json = async ({ run, workspace }: Channel, args: string[]): Promise<string> =>
    stdoutOf(await run(inRepo(workspace, args)));
  return {
    search: (text, channel) => json(channel, ["search", plainWords(text)]),
    async query(pattern, target, channel) {
      const text = await json(channel, ["query", pattern, operand(target)]);
      // The command line stops at 100 rows, and only the server can be asked for more.
      return cutSchema.safeParse(jsonOf(text)).success ? mcpRequests.query(pattern, target, channel) : text;
    },
    changes: (base, channel) => json(channel, ["detect-changes", "--base", operand(base)]),
  };
}

export function searchCall(text: string): McpCall {
  return { name: "semantic_search_nodes_tool", arguments: { query: plainWords(text) } };
}

export const mcpRequests: Requests = {
  search: async (text, { call }) => textOf(await call(searchCall(text))),
  query: async (pattern, target, { call }) =>
    textOf(await call({ name: "query_graph_tool", arguments: { pattern, target, max_results: LIMIT } })),
  changes: async (base, { call }) =>
    textOf(await call({ name: "detect_changes_tool", arguments: { base: operand(base), max_results: LIMIT } })),
};
