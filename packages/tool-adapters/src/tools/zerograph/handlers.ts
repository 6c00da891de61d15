import { nearName, simpleName } from "../../parsing.js";
import type { Item, Reply } from "../../question.js";
import type { Channel, Handlers } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";

/** `root` is the node that zerograph chose for the name. Importers are dependents that may not call it. */
export type Impact = Reply & { root?: Item; importers?: string[] };

export interface Requests {
  ask(text: string, channel: Channel): Promise<Reply>;
  impact(node: string, depth: number, channel: Channel): Promise<Impact>;
  trace(from: string, to: string, channel: Channel): Promise<Reply>;
  changes(base: string, channel: Channel): Promise<Reply>;
}

export function handlersOver(requests: Requests): Handlers {
  const dependents = async (question: DependentsQuestion, channel: Channel): Promise<Reply> => {
    const { symbol, file, depth } = question;
    // Given a bare name it picks one of the namesakes without asking, so the exact id goes first.
    const exact = await requests.impact(`sym:${file}::${symbol}`, depth, channel);
    const found = exact.status === "answered" ? exact : await requests.impact(symbol, depth, channel);
    const { root, importers = [], items = [], ...reply } = found;
    if (root === undefined) return reply;
    if (simpleName(root.symbol ?? "") !== simpleName(symbol)) return nearName(symbol);
    if (root.file !== file)
      return { status: "ambiguous", message: `The tool answered for a namesake in ${root.file}.` };
    const importing = question.kind === "impact" ? importers.map((importer) => ({ file: importer, depth: 1 })) : [];
    return { ...reply, items: [...items, ...importing].sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0)) };
  };
  return {
    retrieve: ({ text }, channel) => requests.ask(text, channel),
    ...byDependents(dependents),
    async trace({ from, to, from_file, to_file }, channel) {
      const idOf = (symbol: string, file: string | undefined): string => (file ? `sym:${file}::${symbol}` : symbol);
      const exact = await requests.trace(idOf(from, from_file), idOf(to, to_file), channel);
      return exact.status === "not_found" && (from_file || to_file) ? requests.trace(from, to, channel) : exact;
    },
    changes: ({ base }, channel) => requests.changes(base, channel),
  };
}
