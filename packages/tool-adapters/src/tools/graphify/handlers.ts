import type { GraphifyFile as Graph } from "@plumbline/canonical-graph";
import { simpleName, withKnownDepth } from "../../parsing.js";
import type { Reply } from "../../question.js";
import type { Channel, Handlers, Workspace } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";
import { firstChainOver, unionOver } from "../overloads.js";
import { nodeIdsOf } from "./node-ids.js";
import { readDependents, readPath, readQuery } from "./replies.js";
import type { Requests } from "./requests.js";

/**
 * graphify refuses a name that an overload or a constructor shares, takes some names for a file's, and advises asking by
 * node id. So it is asked by the ids that its graph has for the symbol in question, and by name where there is none.
 */
export function handlersOver(requests: Requests, graphOf: (workspace: Workspace) => Promise<Graph>): Handlers {
  const dependents = async (question: DependentsQuestion, channel: Channel): Promise<Reply> => {
    const { symbol, file } = question;
    const walk = { depth: question.depth, callsOnly: question.kind === "callers" };
    const about = async (node: string): Promise<Reply> => {
      const reply = readDependents(await requests.dependents(node, walk, channel), symbol);
      return { ...reply, items: withKnownDepth(reply.items ?? [], walk.depth) };
    };
    const ids = nodeIdsOf(await graphOf(channel.workspace), symbol, file);
    if (ids.length > 0) return unionOver(ids, about);
    // `FILE::name` cannot say whose member is meant, and `Owner.name` cannot say which file.
    return about(file && simpleName(symbol) === symbol ? `${file}::${symbol}` : symbol);
  };
  return {
    async retrieve({ text }, channel) {
      const search = async (words: string): Promise<Reply> => readQuery(await requests.query(words, channel));
      const asTyped = await search(text);
      const ids =
        asTyped.status === "ambiguous" ? nodeIdsOf(await graphOf(channel.workspace), text.trim(), undefined) : [];
      return ids.length === 0 ? asTyped : unionOver(ids, search);
    },
    ...byDependents(dependents),
    async trace(question, channel) {
      const between = async (from: string, to: string): Promise<Reply> =>
        readPath(await requests.path(from, to, channel), question);
      const byName = await between(question.from, question.to);
      if (byName.status === "answered") return byName;
      const graph = await graphOf(channel.workspace);
      const starts = nodeIdsOf(graph, question.from, question.from_file);
      const ends = nodeIdsOf(graph, question.to, question.to_file);
      if (starts.length === 0 || ends.length === 0) return byName;
      return firstChainOver(starts, (start) => firstChainOver(ends, (end) => between(start, end)));
    },
  };
}
