import { anchored } from "../servers/anchored.js";
import { claudeCodeDriver } from "./claude-code.js";
import { codexDriver } from "./codex.js";
import type { AgentOptions, Driver, Launch } from "./driver.js";

/** There is no default agent: starting one spends money. */
export function selectDriver(options: AgentOptions): Driver {
  const { agent, model, args = [] } = options;
  const program = options.program === undefined ? undefined : anchored(options.program);
  if (agent === "claude") return claudeCodeDriver({ ...options, program });
  if (agent === "codex") return codexDriver({ ...options, program });
  if (args.length === 0) throw new Error("No agent was given. Use --agent claude, --agent codex, or -- COMMAND.");
  if (program !== undefined || model !== undefined) {
    throw new Error("--agent-bin and --model are for --agent claude and --agent codex. Put your own flags after --.");
  }
  const command = args.map(anchored);
  return {
    name: "command",
    mayReportCost: true,
    tested: null,
    readLogin: async () => ({ env: {} }),
    argv: ({ prompt, mcpConfig }: Launch): string[] =>
      command.map((arg) =>
        arg.replace(/\{prompt\}|\{mcp_config\}/g, (key) => (key === "{prompt}" ? prompt : mcpConfig)),
      ),
  };
}
