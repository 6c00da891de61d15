import type { AgentTrials } from "@plumbline/results";
import type { EnvChanges } from "@plumbline/tool-adapters";

/** An MCP server as an agent starts it. */
export interface OfferedServer {
  /** Letters, digits and dashes only, so that it is safe in a tool's name and as a TOML key. */
  name: string;
  command: string;
  args: string[];
}

/** One start of an agent. The prompt is also on its stdin. */
export interface Launch {
  prompt: string;
  /** A private folder that lasts as long as the trial. */
  dir: string;
  server: OfferedServer | null;
  /** A JSON file with `mcpServers`, which is empty without a server. */
  mcpConfig: string;
  /** What is left of the cost limit. */
  budgetUsd: number | undefined;
}

/** What an agent needs to reach its model, and none of the user's other settings. */
export interface Login {
  env: EnvChanges;
  /** Writes its files into a trial's folder, and gives the variables that lead there. */
  install?(dir: string): Promise<EnvChanges>;
}

export interface Driver {
  name: AgentTrials["agent"]["driver"];
  /** False when the agent is known to report none. */
  mayReportCost: boolean;
  /** The client that the live tests run, with its version. */
  tested: string | null;
  readLogin(): Promise<Login>;
  argv(launch: Launch): string[];
}

export interface AgentOptions {
  /** By default `command`, if there are `args`. */
  agent?: Driver["name"] | undefined;
  /** The program to start in place of `claude` or `codex` from PATH. */
  program?: string | undefined;
  model?: string | undefined;
  /** Names of variables that the agent gets although they look like credentials. */
  agentEnv?: string[] | undefined;
  /** For `command`, the whole command; otherwise, more arguments for the agent. */
  args?: string[] | undefined;
}
