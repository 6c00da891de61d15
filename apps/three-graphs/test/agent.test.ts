import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { file, fixture, folder, jsonl, SHOP } from "../../../packages/agent-trials/test/support.js";
import { threeGraphsIn } from "../../../test/commands.js";

const bin = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const [repo, cwd] = [folder(SHOP), folder()];
vi.stubEnv("PLUMBLINE_CACHE", join(cwd, "cache"));
const cli = (args) => threeGraphsIn(cwd, ...args);

test("agent run writes a result, and agent read counts its transcripts in sets", async () => {
  const tasks = file(
    jsonl([{ prompt: "Which files mention `totalPrice`?", expect: ["src/cart.ts", "src/pricing.ts"] }]),
  );
  const flags = ["--repo", repo, "--tools", fixture("whole-file-tool.mjs"), "--tasks", tasks, "--repeats", "1"];
  const outputs = ["--trials-dir", "trials", "--out", "result.json"];
  const ran = await cli(["agent", "run", ...flags, ...outputs, "--", process.execPath, fixture("scripted-agent.mjs")]);
  expect([ran.status, ran.stdout]).toEqual([0, expect.stringMatching(/File reads +2 +0 [\s\S]*unverified/)]);
  const { trials } = JSON.parse(readFileSync(join(cwd, "result.json"), "utf8"));
  const [without, withTool] = trials.map(({ transcript }) => join("trials", transcript));

  const read = await cli(["agent", "read", "--json", "--with", withTool, withTool, "--without", without]);
  expect(JSON.parse(read.stdout).runs).toMatchObject([
    { file: without, arm: "without", tool_calls: 3, mcp_calls: 0, file_reads: 2 },
    { file: withTool, arm: "with", tool_calls: 1, mcp_calls: 1, file_reads: 0 },
    { arm: "with" },
  ]);
});

test("serve answers a call that arrives with the end of its input, prints nothing else, and exits", async () => {
  const call = {
    jsonrpc: "2.0",
    id: 1,
    method: "tools/call",
    params: { name: "explore", arguments: { query: "checkOut" } },
  };
  const { exitCode, stdout } = await execa(process.execPath, [bin, "serve", "--repo", repo], { input: jsonl([call]) });
  expect([exitCode, JSON.parse(stdout).result.content[0].text]).toEqual([0, expect.stringMatching(/^## src\/cart.ts/)]);
});

test("context audits the server after --, and exits 2 if it cannot start", async () => {
  const audited = await cli(["context", "--repo", repo, "--", fixture("whole-file-server.mjs")]);
  expect([audited.status, audited.stdout]).toEqual([0, expect.stringMatching(/Wanted lines delivered +25 of 25/)]);
  const broken = await cli(["context", "--repo", repo, "--", "false"]);
  expect([broken.status, broken.stdout]).toEqual([2, expect.stringContaining("false could not be audited")]);
});

test.each([
  [["agent", "read", "missing.jsonl"], "missing.jsonl: no such file"],
  [["agent", "run", "--repo", ".", "--tools", "serve", "--prices", "1,2"], "--prices takes three numbers"],
])("%j exits 2 with the cause", async (args, cause) => {
  const { status, stderr } = await cli(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test("agent read streams a transcript larger than its memory, and refuses an endless line within it", async () => {
  const output = "x".repeat(100_000);
  const items = Array.from({ length: 1000 }, (_, id) => ({
    type: "item.completed",
    item: { id: `${id}`, type: "file_change", output },
  }));
  const capped = (content) =>
    execa(process.execPath, ["--max-old-space-size=80", bin, "agent", "read", "--json", file(content)], {
      reject: false,
    });
  expect(JSON.parse((await capped(jsonl(items))).stdout).runs[0]).toMatchObject({
    tool_calls: 1000,
    status: "incomplete",
  });
  expect(await capped(output.repeat(1000))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/:1: .*limit of 16 MiB/),
  });
});
