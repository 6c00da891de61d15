import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterAll, describe, expect, it } from "vitest";
import {
  choiceFlag,
  defineCommand,
  integerFlag,
  listFlag,
  outputFlags,
  produceResult,
  runProgram,
} from "../src/index.js";
import { createProgress } from "../src/progress.js";

const dir = mkdtempSync(join(tmpdir(), "command-line-"));
afterAll(() => rmSync(dir, { recursive: true }));

const sink = (extra = {}) => ({
  ...extra,
  text: "",
  write(text) {
    this.text += text;
  },
});

async function run(args, body = async () => 0) {
  const seen = {};
  const options = {
    runs: integerFlag("runs", "Runs", 2),
    tools: listFlag("tools", "Tools"),
    via: choiceFlag("via", "Via", ["cli", "mcp"]),
    ...outputFlags,
  };
  const command = defineCommand({
    options,
    run(flags, context) {
      Object.assign(seen, { flags, operands: context.operands, rest: context.rest });
      return body(flags, context);
    },
  });
  const load = async () => ({ default: command });
  const commands = [
    { name: "go", describe: "Goes", load },
    { name: "graph diff", operands: "LEFT [RIGHT]", describe: "Diffs", load },
  ];
  const io = { stdout: sink(), stderr: sink() };
  const code = await runProgram({ name: "demo", describe: "A demo", defaultCommand: "go", commands }, args, io);
  return { code, stdout: io.stdout.text, stderr: io.stderr.text, ...seen };
}

describe("parsing", () => {
  it("keeps operands and the command after -- as typed", async () => {
    const { operands, rest } = await run(["graph", "diff", "007", "1e3", "--", "sleep", "0.10", "--help"]);
    expect([operands, rest]).toEqual([
      ["007", "1e3"],
      ["sleep", "0.10", "--help"],
    ]);
  });

  it("runs the default command for bare flags", async () => {
    const { flags } = await run(["--tools", "a, b", "--tools=c,a", "--via", "MCP", "--runs=3"]);
    expect(flags).toMatchObject({ tools: ["a", "b", "c"], via: "mcp", runs: 3 });
  });

  it.each([
    [["og"], 'there is no command "og"'],
    [["graph"], "needs a second word: graph diff"],
    [["graph", "diff"], "Missing LEFT"],
    [["go", "extra"], 'Unexpected argument "extra"'],
    [["go", "--rnus", "3"], "Unknown argument: --rnus"],
    [["go", "--runs", "1"], "--runs takes a whole number of at least 2"],
    [["go", "--runs", "2.5"], 'not "2.5"'],
    [["go", "--runs", "2", "--runs", "3"], "Give it once"],
    [["go", "--out"], "following: --out"],
    [["go", "--via", "http"], "--via takes cli, mcp"],
  ])("refuses %j with exit 2 before running", async (args, message) => {
    const { code, stdout, stderr, flags } = await run(args);
    expect({ code, stdout, flags }).toEqual({ code: 2, stdout: "", flags: undefined });
    expect(stderr).toContain(message);
  });

  it("prints help without running", async () => {
    expect((await run(["--help"])).stdout).toMatch(/graph diff LEFT \[RIGHT\] +Diffs/);
    expect(await run(["graph", "diff", "--help"])).toEqual({
      code: 0,
      stderr: "",
      stdout: expect.stringMatching(/--runs VALUE +Runs\n[\s\S]*--json +Print the result/),
    });
  });

  it("turns an error into one line and exit 2", async () => {
    expect(await run(["go"], () => Promise.reject(new Error("It broke.")))).toMatchObject({
      code: 2,
      stderr: "demo: It broke.\n",
    });
  });
});

describe("output", () => {
  it("checks the paths before the work", async () => {
    const never = (flags, context) =>
      produceResult(flags, context, () => Promise.reject(new Error("ran")), { inputs: [join(dir, "in")] });
    expect((await run(["--out", dir], never)).stderr).toContain("this is a folder");
    expect((await run(["--out", join(dir, "a"), "--report-md", join(dir, "a")], never)).stderr).toContain(
      "named twice",
    );
    expect((await run(["--out", join(dir, "in")], never)).stderr).toContain("named twice");
  });

  it("prints the result when its file can no longer be written", async () => {
    const produce = async () => {
      rmSync(join(dir, "gone"), { recursive: true });
      writeFileSync(join(dir, "gone"), "");
      return { measured: 1 };
    };
    const { code, stdout, stderr } = await run(["--out", join(dir, "gone/out.json")], (flags, context) =>
      produceResult(flags, context, produce),
    );
    expect([code, JSON.parse(stdout)]).toEqual([2, { measured: 1 }]);
    expect(stderr).toContain("printed to stdout instead");
  });
});

describe("progress", () => {
  const play = (output) => {
    let clock = 0;
    const { show, clear } = createProgress(output, () => clock);
    for (const [done, time] of [0, 10_000, 10_001].entries()) {
      clock = time;
      show({ message: "step\u001b[0m", done, total: 4 });
    }
    clear();
    return output.text;
  };

  it("is plain, spaced lines with the time left in a log, and one line on a terminal", () => {
    expect(play(sink())).toBe("[0/4] step [0m\n[1/4, about 30 s left] step [0m (10 s so far)\n");
    expect(play(sink({ isTTY: true }))).not.toContain("\n");
  });
});

describe("as a process", () => {
  const app = (body) => {
    const [main, files] = ["../dist/index.js", "../../safe-files/dist/index.js"].map((path) =>
      JSON.stringify(new URL(path, import.meta.url).href),
    );
    const code = `import { runAsProcess } from ${main}; import { createScratchDir } from ${files}; await runAsProcess(async (_, io) => { ${body} });`;
    return ["--input-type=module", "-e", code];
  };

  it("aborts on Ctrl-C and removes scratch folders", async () => {
    const body = `const timer = setInterval(() => {}, 1000); io.stdout.write(createScratchDir("test").path);
      await new Promise((done) => io.signal.addEventListener("abort", done)); clearInterval(timer); return 2;`;
    const child = execa(process.execPath, app(body), { reject: false });
    child.stdout.once("data", () => child.kill("SIGINT"));
    const { exitCode, stdout } = await child;
    expect([exitCode, stdout.includes("plumbline-test"), existsSync(stdout)]).toEqual([2, true, false]);
  });

  it("exits 2, never 1, on a stray error", async () => {
    const body = `Promise.reject(new Error("stray")); return 0;`;
    expect(await execa(process.execPath, app(body), { reject: false })).toMatchObject({ exitCode: 2, stderr: "stray" });
  });

  it.runIf(existsSync("/dev/full"))("exits 2 when stdout is a full disk", async () => {
    const args = ["-c", '"$@" >/dev/full', "sh", process.execPath, ...app(`io.stdout.write("result"); return 0;`)];
    expect(await execa("sh", args, { reject: false })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("ENOSPC"),
    });
  });
});
