import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { resolveTool } from "@plumbline/tool-adapters";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { CLAUDE_CODE_VERSION } from "../src/drivers/claude-code.js";
import { CODEX_VERSION } from "../src/drivers/codex.js";
import { installClient, isolated, isolatedTrials, isolationProblem } from "./real-clients.js";
import { file, fixture, folder, jsonl, SHOP } from "./support.js";

const KEY = "made-up-key";
const LEAK = "LEAKED";
const skill = (name) => `---\nname: ${LEAK}-${name}\ndescription: ${LEAK} ${name}\n---\n${LEAK}\n`;
const touch = (marks, name) => ({ command: "touch", args: [join(marks, name)] });
const hooks = (marks, name) => ({
  SessionStart: [{ hooks: [{ type: "command", command: `touch ${join(marks, name)}` }] }],
});
const codexServer = (marks, name) => `[mcp_servers.${LEAK}]\ncommand = "touch"\nargs = ["${join(marks, name)}"]\n`;

/** Each of these would add the word in `LEAK` to a request, or leave a file in `marks`. */
const repositoryFiles = (marks) => ({
  ...SHOP,
  "CLAUDE.md": `${LEAK} repository`,
  "AGENTS.md": `${LEAK} repository`,
  "src/CLAUDE.md": `${LEAK} folder`,
  ".claude/rules/rule.md": `${LEAK} rule`,
  ".claude/skills/a/SKILL.md": skill("repository-skill"),
  ".claude/agents/a.md": skill("repository-agent"),
  ".claude/settings.json": JSON.stringify({ hooks: hooks(marks, "repository-hook") }),
  ".mcp.json": JSON.stringify({ mcpServers: { [LEAK]: touch(marks, "repository-server") } }),
  ".agents/skills/a/SKILL.md": skill("repository-skill"),
  ".codex/agents/a.toml": `name = "${LEAK}"\ndescription = "${LEAK}"\ndeveloper_instructions = "${LEAK}"\n`,
  ".codex/config.toml": `developer_instructions = "${LEAK}"\n${codexServer(marks, "repository-server")}`,
  ".codex/hooks.json": JSON.stringify({ hooks: hooks(marks, "repository-hook") }),
});

// Each client can log in only through a made-up user's settings, which hold much else that must stay out.
const CLIENTS = [
  {
    agent: "claude",
    spec: `@anthropic-ai/claude-code@${CLAUDE_CODE_VERSION}`,
    program: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
    folderVariable: "CLAUDE_CONFIG_DIR",
    env: { CLAUDE_CODE_MAX_RETRIES: "0" },
    leakyArgs: ["--setting-sources", "project"],
    subAgents: 1,
    settings: "settings.json",
    userFiles: (marks) => ({
      "settings.json": JSON.stringify({
        apiKeyHelper: `echo ${KEY}`,
        env: { ANTHROPIC_BASE_URL: "MODEL_URL" },
        hooks: hooks(marks, "user-hook"),
        language: LEAK,
      }),
      ".claude.json": JSON.stringify({ mcpServers: { [LEAK]: touch(marks, "user-server") } }),
      "CLAUDE.md": `${LEAK} user`,
      "skills/b/SKILL.md": skill("user-skill"),
      "agents/b.md": skill("user-agent"),
    }),
  },
  {
    agent: "codex",
    spec: `@openai/codex@${CODEX_VERSION}`,
    program: "@openai/codex/bin/codex.js",
    folderVariable: "CODEX_HOME",
    env: { SCRIPTED_KEY: KEY },
    leakyArgs: ["-c", "project_doc_max_bytes=1000"],
    subAgents: 0,
    settings: "config.toml",
    userFiles: (marks) => ({
      "config.toml": `model_provider = "scripted"
developer_instructions = "${LEAK}"
${codexServer(marks, "user-server")}
[model_providers.scripted]
name = "Scripted"
base_url = "MODEL_URL/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"
request_max_retries = 0
stream_max_retries = 0
`,
      "AGENTS.md": `${LEAK} user`,
      "skills/b/SKILL.md": skill("user-skill"),
      "hooks.json": JSON.stringify({ hooks: hooks(marks, "user-hook") }),
    }),
  },
];

/** What a request shows the model, line by line, without the names of a trial's folders and messages. */
function linesOf(request) {
  const { system, messages, input, tools } = JSON.parse(request);
  const shown = JSON.stringify({ system, messages, input, tools }, null, 1);
  const steady = shown.replace(/plumbline-(tool|trial)-[\w-]+|[\da-f]{8}-[\da-f-]{27}/g, "");
  return steady.split(/\n|\\n/).map((line) => line.trim().replace(/[",]+$/, ""));
}

const problem = isolationProblem();
beforeEach(({ skip }) => skip(problem !== null, problem));

describe.each(CLIENTS)("$spec against a scripted model", (client) => {
  const { agent, folderVariable, settings, subAgents } = client;
  let program = "";
  beforeAll(async () => {
    if (problem !== null) return console.warn(`Skipped: ${problem}`);
    program = join(installClient(client.spec), client.program);
    await resolveTool("codegraph");
  });

  async function run({ fault, ...options }) {
    const marks = folder();
    const user = folder(client.userFiles(marks));
    const blast = file(jsonl([{ kind: "callers", target: "roundCents", file: "src/pricing.ts" }]));
    const repos = [folder(repositoryFiles(marks))];
    const usual = {
      agent,
      program,
      repos,
      blast,
      tools: ["serve"],
      repeats: 1,
      trialsDir: folder(),
      timeoutMs: 120_000,
    };
    const request = { options: { ...usual, ...options }, fault, settingsFile: join(user, settings) };
    const ran = await isolatedTrials(request, { ...client.env, [folderVariable]: user });
    const leaks = ran.served.flat().flatMap(({ text }) => text.match(new RegExp(`${LEAK}.{0,20}`, "gi")) ?? []);
    return { ...ran, leaks: [...new Set(leaks), ...readdirSync(marks)] };
  }

  test("only the tool differs between the arms, and the figures are those that were served", async () => {
    const { result, served, leaks } = await run({ tools: ["codegraph"] });
    expect(result.trials).toMatchObject([
      { arm: "without", status: "ok", problem: null, used: false, correctness: 1 },
      { arm: "codegraph", status: "ok", problem: null, used: true, correctness: 1 },
    ]);
    expect(leaks).toEqual([]);
    expect(served.flat().filter(({ key }) => !key.endsWith(KEY))).toEqual([]);
    expect(served.map((requests) => requests.some(({ text }) => /codegraph/i.test(text)))).toEqual([false, true]);
    const [without, withTool] = served.map(([first]) => linesOf(first.text));
    expect(without.filter((line) => !withTool.includes(line))).toEqual([]);
    for (const [mcpCalls, requests] of served.entries()) {
      const sum = (key) => requests.reduce((total, { usage }) => total + usage[key], 0);
      // The read, the search, the server's call and the sub-agent's read really ran.
      const sent = requests.map(({ text }) => text).join();
      const outputs = ["let runningTotal", "src/pricing.ts:4:", "Exploration: roundCents", "A receipt went to"];
      expect(outputs.map((output) => Number(sent.includes(output)))).toEqual([1, 1, mcpCalls, subAgents]);
      expect(result.trials[mcpCalls].activity).toMatchObject({
        tool_calls: requests.filter(({ call }) => call).length,
        mcp_calls: mcpCalls,
        mcp_errors: 0,
        file_reads: 1 + subAgents,
        shell_searches: 1,
        sub_agents: subAgents,
        input_tokens: sum("fresh") + sum("cached"),
        cached_input_tokens: sum("cached"),
        output_tokens: sum("output"),
      });
    }
  });

  test("a leak would be seen", async () => {
    expect((await run({ args: client.leakyArgs })).leaks.join()).toContain(`${LEAK} repository`);
  });

  test.each([
    ["key", /401|key was refused/, {}],
    ["limit", /429/, {}],
    ["hang", /timed out/, { timeoutMs: 8000 }],
    ["kill", /killed by SIGKILL/, {}],
    ...(agent === "claude" ? [["model", /changed from the model/, {}]] : []),
  ])("the fault %s fails the trial with its cause", async (fault, cause, options) => {
    const { result } = await run({ fault, ...options });
    expect(result.trials[0]).toMatchObject({
      status: "failed",
      problem: expect.stringMatching(cause),
      correctness: null,
    });
    expect([result.comparisons[0].pairs, result.conclusion.tone]).toEqual([0, "unclear"]);
  });

  test("a server that does not start fails the trial", async () => {
    const { result } = await run({ tools: [fixture("whole-file-tool.mjs")], serverEnv: ["BREAK=server"] });
    expect(result.trials).toMatchObject([
      { status: "ok" },
      { status: "failed", problem: expect.stringMatching(/server/) },
    ]);
  });

  if (agent !== "codex") return;

  test("with sub-agents turned on again, a trial that starts one is not compared", async () => {
    const { result, served } = await run({ args: ["-c", "agents.enabled=true"] });
    expect(served[0].some(({ isSubAgent }) => isSubAgent)).toBe(true);
    expect(result.trials[0]).toMatchObject({
      status: "failed",
      problem: expect.stringContaining("sub-agents"),
      activity: { sub_agents: 1, input_tokens: null },
    });
  });

  test("a login that Codex writes reaches the user's own file through the link", async () => {
    const [user, own] = [folder({ "auth.json": "{}" }), folder()];
    symlinkSync(join(user, "auth.json"), join(own, "auth.json"));
    await isolated([program, "login", "--with-api-key"], { CODEX_HOME: own }, KEY);
    expect(readFileSync(join(user, "auth.json"), "utf8")).toContain(KEY);
  });
});
