import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { openSession, resolveTool, userCommand } from "../src/index.js";
import { digest, execTool, IMPACT, isAlive, makeShop, scratch, sessionWith, write } from "./support.js";

afterEach(() => vi.unstubAllEnvs());

describe("a failure is never an empty answer", () => {
  test.each([
    ["says nothing", "", /printed nothing/],
    ["echoes the question", "reply(question)", /Unrecognised output, at status/],
    [
      "prints rubbish",
      'console.log("src/service.ts \\x1b[31m!")',
      /^Unrecognised output, not JSON: src\/service.ts !$/,
    ],
    ["crashes", 'console.error("boom"); process.exit(3)', /exited with status 3: boom/],
    ["is killed", 'process.kill(process.pid, "SIGKILL")', /killed by SIGKILL/],
    ["answers and then fails", 'reply({ status: "answered", items: [] }); process.exit(1)', /status 1/],
    ["lists strings as items", 'reply({ status: "answered", items: ["a.ts"] })', /at items\.0/],
    ["misnames its items", 'reply({ status: "answered", results: [{ file: "a.ts" }] })', /"results" and no "items"/],
    ["floods its output", "process.stdout.write(Buffer.alloc(33 << 20, 32))", /limit of 32 MiB/],
  ])("a tool that %s", async (_, body, message) => {
    const answer = await (await sessionWith(execTool(body))).ask(IMPACT);
    expect(answer).toMatchObject({ status: "failed", items: [], message: expect.stringMatching(message) });
    expect(answer.raw.length).toBeLessThanOrEqual(8192);
  });

  test("a tool that hangs", async () => {
    const session = await sessionWith(execTool("setInterval(() => {}, 1000)"), { timeoutMs: 200, indexTimeoutMs: 200 });
    const timedOut = { status: "failed", message: expect.stringContaining("timed out") };
    expect(await session.index()).toMatchObject({ ...timedOut, size_bytes: null });
    expect(await session.ask(IMPACT)).toMatchObject(timedOut);
  });

  test("an indexer that exits 0 and leaves no index", async () => {
    const session = await sessionWith(`codegraph=${write(join(scratch(), "idle.mjs"), "")}`);
    expect(await session.index()).toMatchObject({
      status: "failed",
      message: expect.stringContaining("left no index"),
    });
  });

  test("an indexer that reports failure after its progress", async () => {
    const session = await sessionWith(
      execTool('fs.writeSync(1, "indexing...\\n"); reply({ status: "failed", message: "no parser" })'),
    );
    expect(await session.index()).toMatchObject({ status: "failed", message: "no parser" });
  });

  test("a timed search has results only if it was answered", async () => {
    const { hasResults } = (await resolveTool(execTool(""))).commands.query({ dir: "/repo", home: "/home" }, "x");
    const replies = ["answered", "ambiguous"].map((status) => JSON.stringify({ status, items: [{ file: "a.ts" }] }));
    expect([...replies, '{"status":"answered"}'].map(hasResults)).toEqual([true, false, false]);
  });

  test("an abort is an error, and no answer at all", async () => {
    const abort = new AbortController();
    const session = await sessionWith(execTool("setInterval(() => {}, 1000)"), { signal: abort.signal });
    setTimeout(() => abort.abort(new Error("stop")), 50);
    await expect(session.ask(IMPACT)).rejects.toThrow("stop");
  });
});

test("the candidates of an ambiguous answer are no items", async () => {
  const session = await sessionWith(
    execTool('reply({ status: "ambiguous", items: [{ file: "a.ts" }] }); process.exit(3)'),
  );
  expect(await session.ask(IMPACT)).toMatchObject({ status: "ambiguous", items: [] });
});

describe("a program that has never heard of tests or unused code", () => {
  const TESTS = { kind: "tests", symbol: "hashPassword", file: "src/hash.ts", line: 1 };
  const statuses = async (other) => {
    const body = `if (question.kind === "impact") reply({ status: "answered", items: [] }); else ${other};`;
    const session = await sessionWith(execTool(body));
    const answers = await Promise.all([TESTS, { kind: "unused" }, IMPACT].map((question) => session.ask(question)));
    return answers.map(({ status }) => status);
  };

  test.each([
    ["says so", 'reply({ status: "unsupported" })', ["unsupported", "unsupported", "answered"]],
    ["crashes", "process.exit(1)", ["failed", "failed", "answered"]],
    ["gives an empty list", 'reply({ status: "answered", items: [] })', ["failed", "unsupported", "answered"]],
  ])("and %s has no score for them", async (_, other, expected) => {
    expect(await statuses(other)).toEqual(expected);
  });

  test("is not taken for one that knows them and finds nothing", async () => {
    const knowing = 'reply({ status: /^(tests|unused)$/.test(question.kind) ? "answered" : "unsupported", items: [] })';
    expect(await statuses(knowing)).toEqual(["answered", "answered", "answered"]);
  });
});

test("a program is told the declaration's line, and the text of its items is cut", async () => {
  const body = 'reply({ status: "answered", items: [{ file: "a.ts", line: question.line, text: "x".repeat(300) }] })';
  const answer = await (await sessionWith(execTool(body))).ask({ ...IMPACT, line: 7 });
  expect(answer).toMatchObject({ items: [{ line: 7, text: "x".repeat(200) }], via: "cli", read_text: answer.raw });
});

test("paths come back relative to the corpus, however the tool spells them", async () => {
  const body = `const files = ["./src/a.ts", "src\\\\b.ts", process.cwd() + "/src/c.ts"];
    fs.writeSync(1, "\\ufeff" + JSON.stringify({ status: "answered", items: files.map((file) => ({ file, line: null })) }) + "\\r\\n")`;
  const answer = await (await sessionWith(execTool(body))).ask(IMPACT);
  expect(answer.items).toStrictEqual([{ file: "src/a.ts" }, { file: "src/b.ts" }, { file: "src/c.ts" }]);
  expect(answer.invocations).toEqual([[expect.any(String), "tool.mjs", JSON.stringify(IMPACT)]]);
});

test("a messy tool touches only its own copy, and all that it leaves is named", async () => {
  const repo = makeShop(scratch());
  const before = digest(repo);
  const body = `fs.writeFileSync("AGENTS.md", "12345"); fs.appendFileSync("src/db.ts", "//"); fs.rmSync("src/lonely.ts");
    fs.mkdirSync(".git/hooks", { recursive: true }); fs.writeFileSync(".git/hooks/post-commit", "");
    fs.mkdirSync(process.env.HOME + "/cache"); for (let n = 0; n < 11; n++) fs.writeFileSync(process.env.HOME + "/cache/" + n, "");
    const child = (await import("node:child_process")).spawn("sleep", ["60"], { detached: true, stdio: "ignore" });
    child.unref(); fs.writeFileSync(process.env.HOME + "/pid", String(child.pid).padEnd(10));`;
  const session = await sessionWith(execTool(body), { repo });
  expect(await session.index()).toMatchObject({ status: "indexed", size_bytes: 15 });
  const pid = readFileSync(join(session.workspace.home, "pid"), "utf8");
  expect(await session.close()).toEqual({
    files: [
      ".git/hooks/post-commit",
      "AGENTS.md",
      "src/db.ts (changed)",
      "src/lonely.ts (removed)",
      "~/cache/ (11 files)",
      "~/pid",
    ],
    processes: ["sleep"],
  });
  expect([isAlive(pid), existsSync(session.workspace.home), digest(repo)]).toEqual([false, false, before]);
});

test("ripgrep searches hidden source, and not git's own files", async () => {
  const repo = makeShop(scratch());
  write(join(repo, ".scripts/setup.ts"), "repositoryformatversion();");
  const answer = await (await sessionWith("ripgrep", { repo })).ask({ ...IMPACT, symbol: "repositoryformatversion" });
  expect(answer.items).toEqual([{ file: ".scripts/setup.ts", line: 1, text: "repositoryformatversion();", depth: 1 }]);
});

test("a repository that is not there is refused by name", async () => {
  await expect(openSession(await resolveTool("importers"), { repo: "no/such" })).rejects.toThrow(
    /no\/such: no such file/,
  );
});

describe("the environment", () => {
  const workspace = { dir: "/scratch/repo", home: "/scratch/home" };
  const secrets = {
    GITHUB_TOKEN: "x",
    OPENAI_API_KEY: "x",
    AWS_PROFILE: "x",
    DB: "postgres://u:x@h/d",
    PGPASSWORD: "x",
  };
  const stub = (variables) => {
    for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  };

  test("of a user's program keeps their settings, and loses credentials and whatever steers a tool", () => {
    stub({
      ...secrets,
      PYTHONPATH: "lib",
      CODEGRAPH_DIR: "x",
      CODEGRAPH_NEW_RESOLVER: "1",
      XDG_CONFIG_HOME: "x",
      GIT_DIR: "x",
      PLUMBLINE_CACHE: "x",
      CODEGRAPH_TELEMETRY: "1",
    });
    const { env } = userCommand(["tool"], workspace);
    expect(env.CODEGRAPH_NEW_RESOLVER).toBe("1");
    expect(env).toMatchObject({
      PYTHONPATH: "lib",
      HOME: "/scratch/home",
      DO_NOT_TRACK: "1",
      CODEGRAPH_TELEMETRY: "0",
    });
    for (const name of [...Object.keys(secrets), "CODEGRAPH_DIR", "XDG_CONFIG_HOME", "GIT_DIR", "PLUMBLINE_CACHE"])
      expect(env).not.toHaveProperty(name);
  });

  test("of a known tool has the essentials alone, and what PLUMBLINE_PASS_ENV names", async () => {
    stub({ ...secrets, PYTHONPATH: "lib", PLUMBLINE_PASS_ENV: "OTHER, GITHUB_TOKEN" });
    const { env } = (await resolveTool("importers")).commands.init(workspace);
    expect([env.PATH, env.GITHUB_TOKEN, env.PYTHONPATH, env.PGPASSWORD]).toEqual([
      process.env.PATH,
      "x",
      undefined,
      undefined,
    ]);
  });

  test("takes threads, and turns telemetry on only together with a redirect", async () => {
    const tool = await resolveTool(`codegraph=${write(join(scratch(), "idle.mjs"), "")}`);
    const { env } = tool.commands.init({
      ...workspace,
      threads: 3,
      env: tool.telemetry.redirect("http://127.0.0.1:9"),
    });
    expect(tool.threadVariables.map((name) => env[name])).toEqual(["3", "3", "3"]);
    expect(env.CODEGRAPH_TELEMETRY_ENDPOINT).toBe("http://127.0.0.1:9/v1/events");
    expect([env.DO_NOT_TRACK, env.CODEGRAPH_TELEMETRY]).toEqual([undefined, undefined]);
  });
});

test("a long reply is whole, even from a program that writes once and exits", async () => {
  const script = `const fs = require("node:fs"); process.stdout;
    fs.writeSync(1, JSON.stringify({ impactedCount: 0, byDepth: {}, padding: "x".repeat(4e6) })); process.exit(0);`;
  const program = write(join(scratch(), "gitnexus"), `#!${process.execPath}\n${script}`);
  const answer = await (await sessionWith(`gitnexus=${program}`)).ask(IMPACT);
  expect([answer.status, answer.bytes > 4e6]).toEqual(["answered", true]);
});
