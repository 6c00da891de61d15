import { readCodexLogin } from "./codex-login.js";
import type { AgentOptions, Driver, Launch, OfferedServer } from "./driver.js";

export const CODEX_VERSION = "0.177.3";

const STARTUP_TIMEOUT_SECONDS = 60;

const SETTINGS = [
  'approval_policy="never"',
  // The transcript leaves out a sub-agent's calls and tokens, so work handed to one would look free.
  "agents.enabled=false",
  // The user's or the repository's instructions, skills, hooks and plugins may mention the tool, or run anything.
  "project_doc_max_bytes=0",
  "skills.include_instructions=false",
  ...["hooks", "plugins", "apps"].map((feature) => `features.${feature}=false`),
  // Nothing outlives the trial, and nothing but the conversation is sent.
  "features.daemon_auto_start=false",
  "analytics.enabled=false",
  "feedback.enabled=false",
  "check_for_update_on_startup=false",
  'web_search="disabled"',
];

export function codexDriver({ program = "codex", model, args = [] }: AgentOptions): Driver {
  return {
    name: "codex",
    mayReportCost: false,
    tested: `Codex ${CODEX_VERSION}`,
    readLogin: readCodexLogin,
    argv: ({ server }: Launch): string[] => [
      program,
      "exec",
      "--json",
      "--ephemeral",
      "--skip-git-repo-check",
      ...["--sandbox", "workspace-write"],
      ...SETTINGS.flatMap((setting) => ["-c", setting]),
      ...(model === undefined ? [] : ["--model", model]),
      ...(server ? serverSettings(server) : []),
      ...args,
      "-",
    ],
  };
}

/** Values are TOML, which reads JSON's strings, arrays, numbers and booleans. */
function serverSettings({ name, command, args }: OfferedServer): string[] {
  const settings = {
    command,
    args,
    // The transcript does not list servers, so one that cannot start must fail the run.
    required: true,
    startup_timeout_sec: STARTUP_TIMEOUT_SECONDS,
    // Otherwise a run with nobody to ask cancels each call.
    default_tools_approval_mode: "approve",
  };
  return Object.entries(settings).flatMap(([key, value]) => [
    "-c",
    `mcp_servers.${name}.${key}=${JSON.stringify(value)}`,
  ]);
}
