import type { CommandMaker } from "../../launch.js";
import { jsonOf, operand, plainWords, stdoutOf, textOf } from "../../parsing.js";
import type { QuestionOf, Reply } from "../../question.js";
import type { Channel, McpCall, Workspace } from "../../tool.js";
import { readChanges, readChangesText } from "./changes.js";

const LIMIT = 10_000;
/** Its default relations, and `ACCESSES`, which holds the uses of a value or a field. Only the server takes a list. */
const EVERY_USE = [
  "CALLS",
  "IMPORTS",
  "EXTENDS",
  "IMPLEMENTS",
  "USES",
  "METHOD_OVERRIDES",
  "METHOD_IMPLEMENTS",
  "ACCESSES",
];

/** A name, narrowed by its file, or by the id of one of the candidates that GitNexus offered. */
export interface Target {
  name: string;
  file?: string | undefined;
  uid?: string | undefined;
}

/** The two transports differ in how they ask. All but `changes` give the same JSON. */
export interface Requests {
  search(text: string, channel: Channel): Promise<string>;
  impact(target: Target, depth: number, channel: Channel): Promise<string>;
  trace(from: Target, to: Target, channel: Channel): Promise<string>;
  changes(question: QuestionOf<"changes">, channel: Channel): Promise<Reply>;
}

export function cliRequests(inRepo: CommandMaker): Requests {
  const json = async ({ run, workspace }: Channel, args: string[]): Promise<string> => {
    const output = await run(inRepo(workspace, args));
    // An unknown name exits 1, with its reason as JSON.
    return output.exitCode === 1 && Object.hasOwn(jsonOf(output.stdout) ?? {}, "error")
      ? output.stdout
      : stdoutOf(output);
  };
  const narrowing = (prefix: string, { file, uid }: Target): string[] => {
    if (uid) return [`--${prefix}uid=${uid}`];
    return file ? [`--${prefix}file=${file}`] : [];
  };
  return {
    search: (text, channel) => json(channel, ["query", plainWords(text)]),
    impact(target, depth, channel) {
      const flags = ["-d", "upstream", "--depth", String(depth), "--include-tests", "-l", String(LIMIT)];
      return json(channel, ["impact", operand(target.name), ...narrowing("", target), ...flags]);
    },
    trace(from, to, channel) {
      const flags = [...narrowing("from-", from), ...narrowing("to-", to), "--include-tests"];
      return json(channel, ["trace", operand(from.name), operand(to.name), ...flags]);
    },
    changes: async ({ base }, { run, workspace }) =>
      readChangesText(stdoutOf(await run(inRepo(workspace, ["detect-changes", "-s", "compare", "-b", operand(base)])))),
  };
}

export function searchCall(text: string, { dir }: Workspace): McpCall {
  return { name: "query", arguments: { search_query: text, repo: dir } };
}

export const mcpRequests: Requests = {
  search: (text, channel) => callFor(channel, searchCall(text, channel.workspace)),
  impact({ name, file, uid }, maxDepth, channel) {
    const target = { target: name, file_path: file || undefined, target_uid: uid };
    const walk = { direction: "upstream", maxDepth, includeTests: true, limit: LIMIT };
    const relationTypes = maxDepth === 1 ? EVERY_USE : undefined;
    return callFor(channel, { name: "impact", arguments: { ...target, ...walk, relationTypes } });
  },
  trace(from, to, channel) {
    const start = { from: from.name, from_file: from.file, from_uid: from.uid };
    const end = { to: to.name, to_file: to.file, to_uid: to.uid };
    return callFor(channel, { name: "trace", arguments: { ...start, ...end, includeTests: true } });
  },
  async changes({ base }, channel) {
    const call = { name: "detect_changes", arguments: { scope: "compare", base_ref: operand(base) } };
    return readChanges(await callFor(channel, call));
  },
};

/** A reply is JSON, then a `---` line and advice. */
async function callFor({ call, workspace }: Channel, { name, arguments: input }: McpCall): Promise<string> {
  const text = textOf(await call({ name, arguments: { ...input, repo: workspace.dir } }));
  return text.split("\n---\n", 1)[0] ?? "";
}
