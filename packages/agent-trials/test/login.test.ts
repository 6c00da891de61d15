import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { afterEach, expect, test } from "vitest";
import { readClaudeLogin } from "../src/drivers/claude-login.js";
import { readCodexLogin } from "../src/drivers/codex-login.js";
import { runTrials } from "../src/index.js";
import { file, folder, jsonl, SHOP } from "./support.js";

const CREDENTIALS = [
  "ANTHROPIC_ADMIN_KEY",
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_CUSTOM_HEADERS",
  "AWS_SECRET_ACCESS_KEY",
  "CODEX_API_KEY",
  "DATABASE_URL",
  "GITHUB_TOKEN",
  "PROXY_KEY",
];
const caller = process.env;
afterEach(() => {
  process.env = caller;
});

/** Replaces the whole environment, so that nothing of whoever runs the test takes part. */
function setEnvironment(more) {
  const madeUp = Object.fromEntries(CREDENTIALS.map((name) => [name, "db://user:canary@localhost"]));
  const folders = { HOME: folder(), CLAUDE_CONFIG_DIR: folder(), CODEX_HOME: folder(), PLUMBLINE_CACHE: folder() };
  process.env = { PATH: caller.PATH, ...folders, ...madeUp, ...more };
}

const CLAUDE = ["ANTHROPIC_API_KEY", "ANTHROPIC_CUSTOM_HEADERS"];
const PROVIDER = 'model_provider = "proxy"\nmodel = "own"\n[model_providers.proxy]\nenv_key = "PROXY_KEY"\n';

test.each([
  ["command", {}, [], []],
  ["command", {}, ["GITHUB_TOKEN"], ["GITHUB_TOKEN"]],
  ["claude", {}, [], CLAUDE],
  ["claude", { CLAUDE_CODE_USE_BEDROCK: "0" }, [], CLAUDE],
  ["claude", { CLAUDE_CODE_USE_BEDROCK: "1" }, [], [...CLAUDE, "AWS_SECRET_ACCESS_KEY"]],
  ["codex", {}, [], ["CODEX_API_KEY"]],
  ["codex", { CODEX_HOME: folder({ "config.toml": PROVIDER }) }, [], ["CODEX_API_KEY", "PROXY_KEY"]],
])("%# %s gets its own login, what the user names, and no other credential", async (agent, more, agentEnv, wanted) => {
  setEnvironment({ ...more, JAVA_HOME: "canary" });
  const seen = join(folder(), "seen");
  const script = `#!/bin/sh\nenv | grep canary | cut -d= -f1 > ${seen}\necho done\n`;
  const program = join(folder({ "stand-in": script }, 0o755), "stand-in");
  await runTrials({
    ...{ repos: [folder(SHOP)], tools: ["serve"], tasks: file(jsonl([{ prompt: "Where?" }])), repeats: 1 },
    ...(agent === "command" ? { args: [program] } : { agent, program }),
    agentEnv,
  });
  expect(readFileSync(seen, "utf8").trim().split("\n").sort()).toEqual([...wanted, "JAVA_HOME"].sort());
});

test("of Claude Code's settings, only the login is carried over", async () => {
  const env = { CLAUDE_CODE_USE_BEDROCK: 1, AWS_PROFILE: "work", NPM_TOKEN: "other", BASH_ENV: "hook.sh" };
  const settings = { apiKeyHelper: "echo made-up", env, hooks: { Stop: [] }, enabledPlugins: { graph: true } };
  setEnvironment({ CLAUDE_CONFIG_DIR: folder({ "settings.json": `\uFEFF${JSON.stringify(settings)}` }) });
  const [login, dir] = [await readClaudeLogin(), folder()];
  await login.install(dir);
  expect(JSON.parse(readFileSync(join(dir, "login.json"), "utf8"))).toEqual({ apiKeyHelper: "echo made-up" });
  expect(Object.keys(env).map((name) => login.env[name])).toEqual(["1", "work", undefined, undefined]);
});

test("of Codex's folder, only the chosen provider and the stored login are carried over", async () => {
  const config = `${PROVIDER}[model_providers.other]\nenv_key = "GITHUB_TOKEN"\n[mcp_servers.graph]\ncommand = "x"\n`;
  setEnvironment({ CODEX_HOME: folder({ "config.toml": config, "auth.json": "{}" }) });
  const { CODEX_HOME } = await (await readCodexLogin()).install(folder());
  expect(parse(readFileSync(join(CODEX_HOME, "config.toml"), "utf8"))).toEqual(parse(PROVIDER));
  expect(readlinkSync(join(CODEX_HOME, "auth.json"))).toBe(join(process.env.CODEX_HOME, "auth.json"));
});

test.each([
  ['model = "a"\ntoken = canary', /config.toml:2: this is not TOML[^\n]*$/],
  ['cli_auth_credentials_store = "keyring"', /keyring. Set CODEX_API_KEY/],
])("Codex's settings %j are refused", async (config, message) => {
  setEnvironment({ CODEX_HOME: folder({ "config.toml": config }), CODEX_API_KEY: "" });
  await expect(readCodexLogin()).rejects.toThrow(message);
});
