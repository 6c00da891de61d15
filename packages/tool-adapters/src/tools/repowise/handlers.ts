import { nameParts } from "@plumbline/safe-files";
import { z } from "zod";
import type { CommandMaker } from "../../launch.js";
import { excerpt, notDeclaredThere, operand, parseOutput, plainWords, stdoutOf, textOf } from "../../parsing.js";
import type { Item, Reply } from "../../question.js";
import type { Channel, Handlers, McpCall } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";
import { walkLayers } from "../layers.js";
import { type Card, callersIn, completed, isCut, itemOf, readCard, usersIn } from "./context.js";
import type { Recover } from "./omissions.js";

const LIMIT = 10;

const riskSchema = z.object({
  directive: z.object({ tests_to_run: z.array(z.string()), tests_to_run_omitted: z.number().default(0) }),
});
const hitSchema = z.object({
  path: z.string().optional(),
  file: z.string().optional(),
  page_type: z.string().optional(),
  symbol_id: z.string().optional(),
});
const searchSchema = z.object({ results: z.array(hitSchema), candidates: z.array(hitSchema).default([]) });

/** The two transports differ in how they ask. They give the same JSON. */
interface Requests {
  search(text: string, channel: Channel): Promise<string>;
  context(target: string, include: string[], channel: Channel): Promise<string>;
}

export function cliRequests(command: CommandMaker): Requests {
  const json = async ({ run, workspace }: Channel, args: string[]): Promise<string> => {
    const output = await run(command(workspace, [...args, "--full"]));
    // An unknown target exits 1, with the same JSON.
    return output.exitCode === 1 && output.stdout.includes('"targets"') ? output.stdout : stdoutOf(output);
  };
  return {
    search: (text, channel) => json(channel, ["search", plainWords(text), "--mode", "auto", "--limit", String(LIMIT)]),
    context: (target, include, channel) =>
      json(channel, ["context", operand(target), ...include.map((block) => `--include=${block}`)]),
  };
}

export function searchCall(text: string): McpCall {
  return { name: "search_codebase", arguments: { query: plainWords(text), limit: LIMIT } };
}

export const mcpRequests: Requests = {
  search: async (text, { call }) => textOf(await call(searchCall(text))),
  context: async (target, include, { call }) =>
    textOf(await call({ name: "get_context", arguments: { targets: [target], include } })),
};

/** It knows direct dependents only. A process takes seconds to start, so the further layers are asked of the server. */
export function handlersOver(requests: Requests, recover: Recover): Handlers {
  const cardOf = async (target: string, include: string[], over: Requests, channel: Channel): Promise<Card> => {
    const text = await over.context(target, include, channel);
    const card = readCard(text);
    return card.type === "symbol" && isCut(card) ? completed(card, await recover(text, channel)) : card;
  };
  const dependents = async (question: DependentsQuestion, channel: Channel): Promise<Reply> => {
    const { symbol, file, depth } = question;
    const target = [file, ...nameParts(symbol)].filter(Boolean).join("::");
    // References name files and no functions, so they cannot be followed.
    const wantsFiles = question.kind === "impact" && depth === 1;
    const card = await cardOf(target, wantsFiles ? ["callers", "references"] : ["callers"], requests, channel);
    // For a name that it does not know it gives the card of the file.
    if (card.type !== "symbol") return { status: "not_found", message: card.error && excerpt(card.error) };
    if (file && card.docs?.file_path !== file) return notDeclaredThere(question);
    return walkLayers([target], depth, async (id) => {
      if (id !== target) return callersIn(await cardOf(id, ["callers"], mcpRequests, channel));
      return wantsFiles ? usersIn(card) : callersIn(card);
    });
  };
  return {
    retrieve: async ({ text }, channel) => readSearch(await requests.search(text, channel)),
    ...byDependents(dependents),
    // Its own choice of tests is used instead: that of `impacted-tests`, which itself takes only a diff.
    async tests({ file }, channel) {
      const text = textOf(await channel.call({ name: "get_risk", arguments: { changed_files: [file] } }));
      const { tests_to_run, tests_to_run_omitted } = parseOutput(riskSchema, text).directive;
      const rest = tests_to_run_omitted > 0 ? (await recover(text, channel))("directive.tests_to_run") : [];
      const items = [...tests_to_run, ...rest.map(String)].map(itemOf);
      return { status: "answered", items, truncated: rest.length < tests_to_run_omitted };
    },
  };
}

/** A hit can also be a page about a folder or a topic, which names no file. */
export function readSearch(text: string): Reply {
  const { results, candidates } = parseOutput(searchSchema, text);
  const items = [...results, ...candidates].flatMap(({ path, file = path, page_type, symbol_id }): Item[] => {
    if (symbol_id !== undefined) return [itemOf(symbol_id)];
    return file === undefined || page_type === "module_page" ? [] : [{ file }];
  });
  return { status: "answered", items };
}
