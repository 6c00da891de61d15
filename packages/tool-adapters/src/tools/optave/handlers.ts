import { z } from "zod";
import type { CommandMaker } from "../../launch.js";
import { excerpt, nearName, operand, parseOutput, plainWords, simpleName, stdoutOf, textOf } from "../../parsing.js";
import type { Item, QuestionOf, Reply, Target } from "../../question.js";
import type { Channel, Handlers, McpCall } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";
import { symbolsNamed } from "../layers.js";

/** The most that the server accepts. */
const LIMIT = 1000;
/** Its other dead roles are values and presumed entry points. Every dead function of a compiled language is `dead-ffi`. */
const DEAD_ROLES = ["dead-unresolved", "dead-ffi"];

const nodeSchema = z.object({ name: z.string(), file: z.string(), line: z.number() });
const impactSchema = z.object({
  results: z.array(nodeSchema.extend({ levels: z.record(z.string(), z.array(nodeSchema)) })),
});
const whereSchema = z.object({ results: z.array(nodeSchema.extend({ uses: z.array(nodeSchema) })) });
const pathSchema = z.object({
  found: z.boolean(),
  error: z.string().optional(),
  path: z.array(nodeSchema).default([]),
  fromCandidates: z.array(nodeSchema),
  toCandidates: z.array(nodeSchema),
});
const rolesSchema = z.object({
  symbols: z.array(nodeSchema.extend({ kind: z.string() })),
  _pagination: z.object({ hasMore: z.boolean() }).optional(),
});
const changesSchema = z.object({
  affectedFunctions: z.array(nodeSchema),
  _pagination: z.object({ hasMore: z.boolean() }).optional(),
});

/** The two transports differ in how they ask. They give the same JSON. */
interface Requests {
  impact(name: string, file: string, depth: number, channel: Channel): Promise<string>;
  where(name: string, channel: Channel): Promise<string>;
  path(question: QuestionOf<"trace">, channel: Channel): Promise<string>;
  changes(base: string, channel: Channel): Promise<string>;
  withRole(role: string, offset: number, channel: Channel): Promise<string>;
}

export function cliRequests(command: CommandMaker): Requests {
  const json = async ({ run, workspace }: Channel, args: string[]): Promise<string> =>
    stdoutOf(await run({ ...command(workspace, [...args, "--json"]), plain: command(workspace, args) }));
  return {
    // `--file` crashes it. Every namesake gets a result of its own, so the right one is picked from those.
    impact: (name, _file, depth, channel) => json(channel, ["fn-impact", operand(name), "--depth", String(depth)]),
    where: (name, channel) => json(channel, ["where", operand(name)]),
    path({ from, to, from_file, to_file }, channel) {
      const files = [from_file && `--from-file=${from_file}`, to_file && `--to-file=${to_file}`];
      return json(channel, ["path", operand(from), operand(to), ...files.flatMap((flag) => flag || [])]);
    },
    changes: (base, channel) => json(channel, ["diff-impact", operand(base), "--depth", "1"]),
    // Its plain listing stops at 30 symbols, so an agent too must read the JSON.
    withRole: async (role, offset, { run, workspace }) =>
      stdoutOf(
        await run(command(workspace, ["roles", "--role", role, "--no-tests", "--offset", String(offset), "--json"])),
      ),
  };
}

export function whereCall(text: string): McpCall {
  return { name: "where", arguments: { target: plainWords(text) } };
}

export const mcpRequests: Requests = {
  impact: async (name, file, depth, { call }) =>
    textOf(await call({ name: "fn_impact", arguments: { name, file: file || undefined, depth, limit: LIMIT } })),
  where: async (target, { call }) => textOf(await call({ name: "where", arguments: { target, limit: LIMIT } })),
  path: async ({ kind: _, ...ends }, { call }) => textOf(await call({ name: "path", arguments: ends })),
  changes: async (base, { call }) =>
    textOf(await call({ name: "diff_impact", arguments: { ref: operand(base), depth: 1, limit: LIMIT } })),
  withRole: async (role, offset, { call }) =>
    textOf(await call({ name: "node_roles", arguments: { role, no_tests: true, offset, limit: LIMIT } })),
};

export function handlersOver(requests: Requests): Handlers {
  const dependents = async (question: DependentsQuestion, channel: Channel): Promise<Reply> => {
    const reply = readImpact(await requests.impact(question.symbol, question.file, question.depth, channel), question);
    // `fn-impact` passes over types, and over a member whose owner is not stored. `where` gives their direct users.
    return reply.status === "not_found"
      ? readUses(await requests.where(simpleName(question.symbol), channel), question)
      : reply;
  };
  return {
    ...byDependents(dependents),
    trace: async (question, channel) => readPath(await requests.path(question, channel), question),
    async changes({ base }, channel) {
      const { affectedFunctions, _pagination } = parseOutput(changesSchema, await requests.changes(base, channel));
      return { status: "answered", items: affectedFunctions.map(itemOf), truncated: _pagination?.hasMore };
    },
    async unused(_, channel) {
      const dead: z.infer<typeof rolesSchema>["symbols"][] = [];
      for (const role of DEAD_ROLES) {
        for (let offset = 0, hasMore = true; hasMore; offset += LIMIT) {
          const { symbols, _pagination } = parseOutput(rolesSchema, await requests.withRole(role, offset, channel));
          dead.push(symbols);
          hasMore = _pagination?.hasMore === true && symbols.length > 0;
        }
      }
      const functions = dead.flat().filter(({ kind }) => kind === "function" || kind === "method");
      return { status: "answered", items: functions.map(itemOf) };
    },
  };
}

export function readImpact(text: string, target: Target): Reply {
  return dependentsIn(parseOutput(impactSchema, text).results, target);
}

export function readUses(text: string, target: Target): Reply {
  const { results } = parseOutput(whereSchema, text);
  return dependentsIn(
    results.map(({ uses, ...node }) => ({ ...node, levels: { 1: uses } })),
    target,
  );
}

/** It matches names by substring, and gives each match a result. */
function dependentsIn(results: z.infer<typeof impactSchema>["results"], { symbol, file }: Target): Reply {
  const there = results.filter((result) => !file || result.file === file);
  const named = symbolsNamed(symbol, there, ({ name }) => name);
  const targets = named.length > 0 ? named : there.filter(({ name }) => name === simpleName(symbol));
  if (targets.length === 0) return { status: "not_found" };
  if (new Set(targets.map((target) => target.file)).size > 1) return { status: "ambiguous" };
  const items = targets
    .flatMap(({ levels }) => Object.entries(levels))
    .flatMap(([depth, nodes]) => nodes.map((node) => ({ ...itemOf(node), depth: Number(depth) })));
  return { status: "answered", items: items.sort((a, b) => a.depth - b.depth) };
}

/** It takes the first candidate at each end. */
export function readPath(text: string, { from, to }: QuestionOf<"trace">): Reply {
  const { error, path, fromCandidates, toCandidates } = parseOutput(pathSchema, text);
  if (error !== undefined) return { status: "not_found", message: excerpt(error) };
  if (simpleName(fromCandidates[0]?.name ?? "") !== simpleName(from)) return nearName(from);
  if (simpleName(toCandidates[0]?.name ?? "") !== simpleName(to)) return nearName(to);
  return { status: "answered", items: path.map(itemOf) };
}

function itemOf({ name, file, line }: z.infer<typeof nodeSchema>): Item {
  return name === file ? { file } : { file, symbol: name, line };
}
