import { readClaudeLogin, settingsFileIn } from "./claude-login.js";
import type { AgentOptions, Driver, Launch } from "./driver.js";

export const CLAUDE_CODE_VERSION = "2.1.358";

const BUILT_IN_TOOLS = ["Read", "Grep", "Glob", "Bash", "Edit", "Write", "Agent", "Task"];

export function claudeCodeDriver({ program = "claude", model, args = [] }: AgentOptions): Driver {
  return {
    name: "claude",
    mayReportCost: true,
    tested: `Claude Code ${CLAUDE_CODE_VERSION}`,
    readLogin: readClaudeLogin,
    argv: ({ dir, server, mcpConfig, budgetUsd }: Launch): string[] => [
      program,
      "--print",
      ...["--output-format", "stream-json", "--verbose"],
      ...["--mcp-config", mcpConfig, "--strict-mcp-config"],
      // The user's or the repository's hooks, plugins and instructions may mention the tool, or run anything.
      ...["--setting-sources", "", "--settings", settingsFileIn(dir)],
      // Nobody is there to approve a call, and a refused server would pass for an unhelpful one.
      ...["--allowedTools", [...BUILT_IN_TOOLS, ...(server ? [`mcp__${server.name}`] : [])].join(",")],
      ...["--permission-mode", "dontAsk"],
      "--no-session-persistence",
      ...(model === undefined ? [] : ["--model", model]),
      ...(budgetUsd === undefined ? [] : ["--max-budget-usd", Math.max(budgetUsd, 0.0001).toFixed(4)]),
      ...args,
    ],
  };
}
