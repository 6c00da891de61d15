import { nameParts } from "@plumbline/safe-files";
import { notDeclaredThere, simpleName } from "../../parsing.js";
import type { Reply } from "../../question.js";
import type { Channel, Handlers } from "../../tool.js";
import { byDependents, type DependentsQuestion } from "../dependents.js";
import { firstChainOver, unionOver } from "../overloads.js";
import { type Choice, qualifiedIn, readImpact, readSearch, readTrace } from "./replies.js";
import type { Requests, Target } from "./requests.js";

/**
 * GitNexus takes no `Owner.name`, and stops at a name that has several declarations. It is asked as its own advice
 * says: by plain name and file, then by the id of each candidate that is the symbol in question.
 */
export function handlersOver(requests: Requests): Handlers {
  const dependents = async (question: DependentsQuestion, channel: Channel): Promise<Reply> => {
    const name = simpleName(question.symbol);
    const walk = async (uid?: string): Promise<Choice> =>
      readImpact(
        await requests.impact({ name, file: question.file, uid }, question.depth, channel),
        question.kind === "callers",
      );
    const byName = await walk();
    if (question.file && (byName.targetFile ?? question.file) !== question.file) return notDeclaredThere(question);
    const ids = idsOf(question.symbol, question.file, byName);
    return ids.length === 0 ? byName : unionOver(ids, walk);
  };
  return {
    retrieve: async ({ text }, channel) => readSearch(await requests.search(text, channel)),
    changes: requests.changes,
    ...byDependents(dependents),
    trace(question, channel) {
      const between = async (ends: Record<"from" | "to", Target>): Promise<Reply> => {
        const reply = readTrace(await requests.trace(ends.from, ends.to, channel));
        const { role = "from" } = reply;
        const ids = ends[role].uid === undefined ? idsOf(question[role], ends[role].file, reply) : [];
        if (ids.length === 0) return reply;
        return firstChainOver(ids, (uid) => between({ ...ends, [role]: { ...ends[role], uid } }));
      };
      const from = { name: simpleName(question.from), file: question.from_file };
      return between({ from, to: { name: simpleName(question.to), file: question.to_file } });
    },
  };
}

/** The candidates that are `symbol`: one, or overloads in one file. None if they are namesakes in several files. */
function idsOf(symbol: string, file: string | undefined, reply: Choice): string[] {
  // GitNexus matches a file by substring.
  const candidates = (reply.candidates ?? []).filter((id) => !file || id.split(":")[1] === file);
  const dotted = nameParts(symbol).join(".");
  const exact = candidates.filter((id) => qualifiedIn(id) === dotted);
  const ids = exact.length > 0 ? exact : candidates.filter((id) => qualifiedIn(id).endsWith(`.${dotted}`));
  return new Set(ids.map((id) => id.split(":")[1])).size === 1 ? ids : [];
}
