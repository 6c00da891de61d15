import type { Answer, Question, QuestionKind } from "../question.js";
import type { Tool, Via } from "../tool.js";

/**
 * The transport over which a tool is asked one kind of question. It is `forced`, if the tool has that one. Otherwise it
 * is MCP, as an agent would ask, unless the command line does better or is the only one that has met the real tool.
 */
export function transportOf(tool: Tool, forced?: Via, kind: QuestionKind = "impact"): Via {
  const { cli, mcp, verified } = tool;
  if (!mcp) return "cli";
  if (Object.keys(cli).length === 0) return "mcp";
  if (forced) return forced;
  if (!cli[kind] !== !mcp.handlers[kind]) return cli[kind] ? "cli" : "mcp";
  return verified.mcp && !mcp.worseAt?.includes(kind) ? "mcp" : "cli";
}

/** Chooses the transport for each question of one session. */
export interface Router {
  viaOf(kind: QuestionKind): Via;
  ask(question: Question, over: (via: Via) => Promise<Answer>): Promise<Answer>;
}

/**
 * A build may lack the server, or word its replies in another way. So where no transport is forced, a kind of question
 * that fails over MCP before it was ever answered there moves to the command line, if that can answer it.
 */
export function createRouter(tool: Tool, forced: Via | undefined): Router {
  const settled = new Map<QuestionKind, Via>();
  const viaOf = (kind: QuestionKind): Via => settled.get(kind) ?? transportOf(tool, forced, kind);
  return {
    viaOf,
    async ask({ kind }, over) {
      const via = viaOf(kind);
      const answer = await over(via);
      if (answer.status !== "failed") settled.set(kind, via);
      if (forced || via === "cli" || settled.has(kind) || !tool.cli[kind]) return answer;
      const other = await over("cli");
      if (other.status !== "failed") settled.set(kind, "cli");
      return other;
    },
  };
}
