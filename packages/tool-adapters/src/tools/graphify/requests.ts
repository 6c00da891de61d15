import type { CommandMaker } from "../../launch.js";
import { operand, plainWords, stdoutOf, textOf } from "../../parsing.js";
import type { Channel, McpCall } from "../../tool.js";

/** Ambiguous and unknown, in releases that do not exit 0 for them. */
const REFUSALS = [3, 4];
/** The command line's default. The server's is 3. */
const QUERY_DEPTH = 2;
const CALLS = ["--relation", "calls", "--relation", "indirect_call"];

/** The two transports differ in how they ask. They print the same text. */
export interface Requests {
  query(text: string, channel: Channel): Promise<string>;
  dependents(node: string, walk: { depth: number; callsOnly: boolean }, channel: Channel): Promise<string>;
  path(from: string, to: string, channel: Channel): Promise<string>;
}

export function cliRequests(onGraph: CommandMaker): Requests {
  const text = async ({ run, workspace }: Channel, args: string[]): Promise<string> => {
    const output = await run(onGraph(workspace, args));
    return REFUSALS.includes(output.exitCode) ? output.stdout + output.stderr : stdoutOf(output);
  };
  return {
    query: (words, channel) => text(channel, ["query", plainWords(words)]),
    dependents: (node, { depth, callsOnly }, channel) =>
      text(channel, ["affected", operand(node), "--depth", String(depth), ...(callsOnly ? CALLS : [])]),
    path: (from, to, channel) => text(channel, ["path", operand(from), operand(to)]),
  };
}

export function queryCall(text: string): McpCall {
  return { name: "query_graph", arguments: { question: plainWords(text) } };
}

/** The server has no `affected`, and a node's neighbours leave out the users of its members and of what it overrides. */
export function mcpRequests({ dependents }: Requests): Requests {
  return {
    query: async (text, { call }) =>
      textOf(await call({ name: "query_graph", arguments: { question: plainWords(text), depth: QUERY_DEPTH } })),
    dependents,
    path: async (source, target, { call }) =>
      textOf(await call({ name: "shortest_path", arguments: { source, target } })),
  };
}
