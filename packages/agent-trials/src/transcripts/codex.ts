import { amount, type Ending, type Fields, type Format, type FormatReader, fields, text } from "./format.js";
import type { Call, Tally } from "./tally.js";

const CALL_TYPES = new Set(["command_execution", "mcp_tool_call", "file_change", "web_search", "collab_tool_call"]);

/** The output of `codex exec --json`. It has no cost, duration, model or list of servers. */
export const codex: Format = {
  name: "codex",
  recognises: (type) => /^(thread|turn|item)\./.test(type),
  sessionOf: (event) => (event.type === "thread.started" ? text(event.thread_id) : undefined),
  open,
};

function open(tally: Tally): FormatReader {
  let starts = 0;
  let lastTurn: Fields | undefined;
  let reply: string | null = null;
  return {
    read(event: Fields): void {
      const item = fields(event.item);
      const type = text(item.type) ?? "";
      if (event.type === "thread.started") starts += 1;
      if (event.type === "turn.started" || CALL_TYPES.has(type)) lastTurn = undefined;
      if (event.type === "turn.completed" || event.type === "turn.failed") lastTurn = event;
      if (type === "agent_message") reply = text(item.text) ?? reply;
      if (!CALL_TYPES.has(type)) return;
      // A resumed thread numbers its items from zero again.
      const id = `${starts} ${text(item.id)}`;
      tally.called(callOf(item, type, id));
      if (event.type === "item.completed") tally.returned(id, item.status === "failed" || Boolean(item.error));
    },
    finish(): Ending {
      // Usage is a running total, and cached tokens are a part of its input.
      const delegated = tally.counts().sub_agents > 0;
      const usage = delegated ? {} : fields(lastTurn?.usage);
      return {
        ...statusOf(starts > 0, lastTurn, delegated),
        model: null,
        mcp_offered: null,
        input_tokens: amount(usage.input_tokens),
        cached_input_tokens: amount(usage.cached_input_tokens),
        output_tokens: amount(usage.output_tokens),
        cost_usd: null,
        duration_ms: null,
        reply,
      };
    },
  };
}

function callOf(item: Fields, type: string, id: string): Call {
  if (type !== "mcp_tool_call") {
    return { id, tool: type, script: text(item.command), startsAgent: item.tool === "spawn_agent" };
  }
  const server = text(item.server) ?? "unnamed";
  return { id, tool: `mcp__${server}__${text(item.tool) ?? "unnamed"}`, server };
}

function statusOf(
  started: boolean,
  lastTurn: Fields | undefined,
  delegated: boolean,
): Pick<Ending, "status" | "problem"> {
  if (!lastTurn) return { status: "incomplete", problem: "it ends in the middle of a turn" };
  if (lastTurn.type === "turn.failed") {
    const cause = text(fields(lastTurn.error).message) ?? "an error";
    return { status: "failed", problem: `the agent ended with: ${cause.slice(0, 200)}` };
  }
  if (delegated) return { status: "incomplete", problem: "Codex leaves out the calls and tokens of its sub-agents" };
  if (started) return { status: "complete", problem: null };
  return { status: "incomplete", problem: "it has no thread.started event, so calls may be missing" };
}
