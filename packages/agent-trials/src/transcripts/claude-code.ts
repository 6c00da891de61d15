import {
  amount,
  type Ending,
  entries,
  type Fields,
  type Format,
  type FormatReader,
  fields,
  text,
  total,
} from "./format.js";
import type { Call, Tally } from "./tally.js";

type Tokens = Pick<Ending, "input_tokens" | "cached_input_tokens" | "output_tokens">;

/** The output of `claude -p --output-format stream-json --verbose`. */
export const claudeCode: Format = {
  name: "claude-code",
  recognises: (type) => ["system", "assistant", "user", "result"].includes(type),
  sessionOf: (event) => (event.type === "result" || event.subtype === "init" ? text(event.session_id) : undefined),
  open,
};

function open(tally: Tally): FormatReader {
  let init: Fields | undefined;
  let result: Fields | undefined;
  let fallback: Fields | undefined;
  let blocksRead = 0;
  // An agent that waits for background work ends with a result each time it wakes. Only the durations are not cumulative.
  const durations: (number | null)[] = [];
  return {
    read(event: Fields): void {
      if (event.type === "system" && event.subtype === "init") init ??= event;
      if (event.type === "system" && event.subtype === "model_fallback") fallback ??= event;
      if (event.type === "assistant") result = undefined;
      if (event.type === "result") {
        result = event;
        durations.push(amount(event.duration_ms));
      }
      for (const block of entries(fields(event.message).content)) {
        blocksRead += 1;
        if (block.type === "tool_use") tally.called(callOf(block, `block ${blocksRead}`));
        if (block.type === "tool_result") tally.returned(text(block.tool_use_id) ?? "", block.is_error === true);
      }
    },
    finish(): Ending {
      // A server that is pending at the start connects later, and no event says so.
      const servers = entries(init?.mcp_servers).filter(({ status }) => status === "connected" || status === "pending");
      return {
        ...statusOf(init, result, fallback),
        model: text(init?.model) ?? null,
        mcp_offered: Array.isArray(init?.mcp_servers) ? servers.flatMap(({ name }) => text(name) ?? []) : null,
        ...tokensOf(result ?? {}, tally.counts().sub_agents > 0),
        cost_usd: amount(result?.total_cost_usd),
        duration_ms: result ? total(durations) : null,
        reply: text(result?.result) ?? null,
      };
    },
  };
}

function callOf(block: Fields, fallbackId: string): Call {
  const tool = text(block.name) ?? "unnamed";
  return {
    id: text(block.id) ?? fallbackId,
    tool,
    server: tool.startsWith("mcp__") ? tool.split("__")[1] : undefined,
    script: tool === "Bash" ? text(fields(block.input).command) : undefined,
    readsFile: tool === "Read",
    startsAgent: tool === "Agent" || tool === "Task",
  };
}

function statusOf(
  init: Fields | undefined,
  result: Fields | undefined,
  fallback: Fields | undefined,
): Pick<Ending, "status" | "problem"> {
  if (!result) return { status: "incomplete", problem: "it ends without a result event" };
  const subtype = text(result.subtype) ?? "success";
  if (result.is_error === true || subtype !== "success") {
    const cause = subtype === "success" ? (text(result.result) ?? "an error") : subtype;
    return { status: "failed", problem: `the agent ended with: ${cause.slice(0, 200)}` };
  }
  if (fallback) {
    // Its figures would be set against those of a run by the first model.
    const models = `${text(fallback.original_model)} to ${text(fallback.fallback_model)}`;
    return { status: "failed", problem: `the agent changed from the model ${models}` };
  }
  if (init) return { status: "complete", problem: null };
  return { status: "incomplete", problem: "it has no init event, so calls may be missing; record it as stream-json" };
}

/** Never from the messages: each content block repeats its message's usage, and streamed output counts are too low. */
function tokensOf(result: Fields, hasSubAgents: boolean): Tokens {
  const byModel = Object.values(fields(result.modelUsage)).map(fields);
  const usage = fields(result.usage);
  const mainAgent = {
    inputTokens: usage.input_tokens,
    cacheCreationInputTokens: usage.cache_creation_input_tokens,
    cacheReadInputTokens: usage.cache_read_input_tokens,
    outputTokens: usage.output_tokens,
  };
  // `usage` leaves sub-agents out, so it stands in for `modelUsage` only when there were none.
  const models: Fields[] = byModel.length > 0 || hasSubAgents ? byModel : [mainAgent];
  const sum = (key: string, absent?: number): number | null =>
    total(models.map((model) => amount(model[key] ?? absent)));
  const cached = sum("cacheReadInputTokens", 0);
  const input = total([sum("inputTokens"), sum("cacheCreationInputTokens", 0), cached]);
  return {
    input_tokens: input,
    cached_input_tokens: input === null ? null : cached,
    output_tokens: sum("outputTokens"),
  };
}
