import { nameParts } from "@plumbline/safe-files";
import { z } from "zod";
import { excerpt, parseOutput } from "../../parsing.js";
import type { Item, Reply } from "../../question.js";
import type { Channel, Handlers } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";
import { type Layer, symbolsNamed, walkLayers } from "../layers.js";
import { mcpRequests, type Requests } from "./requests.js";

const nodeSchema = z.object({
  kind: z.string(),
  name: z.string(),
  qualified_name: z.string(),
  file_path: z.string(),
  line_start: z.number().nullish(),
});
type Node = z.infer<typeof nodeSchema>;

const listSchema = z.union([
  z.object({
    status: z.literal("ok"),
    target: z.string().optional(),
    summary: z.string(),
    results: z.array(nodeSchema),
  }),
  z.object({
    status: z.enum(["not_found", "ambiguous"]),
    summary: z.string(),
    candidates: z.array(nodeSchema).default([]),
  }),
]);
type List = z.infer<typeof listSchema>;
const deadSchema = z.array(nodeSchema.extend({ line: z.number().nullish() }));
const changesSchema = z.object({
  changed_functions: z.array(nodeSchema),
  changed_functions_total: z.number().default(0),
  functions_truncated: z.boolean().optional(),
});

/**
 * Its own impact takes files only, so a symbol's is its callers, references and heirs, and then their callers. The command
 * line has no `references_to` and costs a process a step, so whatever follows the first query goes to the server.
 */
export function handlersOver(requests: Requests): Handlers {
  const dependents = async (question: DependentsQuestion, channel: Channel): Promise<Reply> => {
    const query = async (pattern: string, target: string, over: Requests = mcpRequests): Promise<List> =>
      parseOutput(listSchema, await over.query(pattern, target, channel));
    const { symbol, file } = question;
    const typed = file ? `${file}::${nameParts(symbol).join(".")}` : symbol;
    const first = await query("callers_of", typed, requests);
    // For a name that it does not know it answers for a near one, and only `target` tells.
    const isExact = first.status === "ok" && first.target === typed;
    const listed = isExact || !file ? first : await query("file_summary", file, requests);
    const choices = listed.status === "ok" ? listed.results : listed.candidates;
    const roots = isExact
      ? [`${channel.workspace.dir}/${typed}`]
      : symbolsNamed(
          symbol,
          file || listed.status !== "ok" ? choices.map((node) => node.qualified_name) : [listed.target ?? ""],
          nameIn,
        );
    if (roots.length === 0) return { status: "not_found", message: excerpt(first.summary) };
    if (new Set(roots.map((id) => id.split("::")[0])).size > 1)
      return { status: "ambiguous", message: excerpt(first.summary) };
    return walkLayers(roots, question.depth, async (id, depth) => {
      if (depth > 1) return layerOf([await query("callers_of", id)]);
      const lists = [isExact ? first : await query("callers_of", id, requests)];
      if (question.kind === "impact") lists.push(await query("references_to", id), await query("inheritors_of", id));
      return layerOf(lists);
    });
  };
  // Its `tests_for` finds a test only if that calls the function itself, or something that the function calls.
  return {
    retrieve: async ({ text }, channel) => readSearch(await requests.search(text, channel)),
    ...byDependents(dependents),
    changes: async ({ base }, channel) => readChanges(await requests.changes(base, channel)),
  };
}

export function readSearch(text: string): Reply {
  const list = parseOutput(listSchema, text);
  return { status: "answered", items: list.status === "ok" ? list.results.map(itemOf) : [] };
}

export function readDeadCode(text: string): Reply {
  const dead = parseOutput(deadSchema, text);
  return { status: "answered", items: dead.map((node) => itemOf({ ...node, line_start: node.line })) };
}

export function readChanges(text: string): Reply {
  if (text.trim() === "No changes detected.") return { status: "answered", items: [] };
  const { changed_functions, changed_functions_total, functions_truncated } = parseOutput(changesSchema, text);
  return {
    status: "answered",
    items: changed_functions.map(itemOf),
    truncated: functions_truncated || changed_functions.length < changed_functions_total,
  };
}

/** A list has a row for each call, one of every caller first. So it is cut only when a whole caller is missing. */
function layerOf(lists: List[]): Layer {
  const answered = lists.filter((list) => list.status === "ok");
  return {
    found: answered
      .flatMap(({ results }) => results)
      .map((node) => ({ item: itemOf(node), id: /^(File|Test)$/.test(node.kind) ? undefined : node.qualified_name })),
    truncated: answered.some(
      ({ summary, results }) =>
        new Set(results.map((node) => node.qualified_name)).size < Number(/across (\d+) node/.exec(summary)?.[1]),
    ),
  };
}

function itemOf({ kind, qualified_name, file_path: file, line_start }: Node): Item {
  return kind === "File" ? { file } : { file, symbol: nameIn(qualified_name), line: line_start ?? undefined };
}

/** An id is `FILE::Owner.name`. */
function nameIn(id: string): string {
  return id.slice(id.indexOf("::") + "::".length);
}
