import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { threeGraphsIn } from "../../../test/commands.js";

const cwd = mkdtempSync(join(tmpdir(), "search-"));
afterAll(() => rmSync(cwd, { recursive: true }));
const cli = (line) => threeGraphsIn(cwd, ...line.split(" "));

it("search reports a broken engine as errors, with exit 2 and the other engines' figures", async () => {
  mkdirSync(join(cwd, "root"));
  writeFileSync(join(cwd, "root/a.txt"), "needle");
  writeFileSync(join(cwd, "broken"), "#!/bin/sh\nexit 3\n", { mode: 0o755 });
  writeFileSync(
    join(cwd, "cases.json"),
    JSON.stringify({ version: 2, categories: { c: { cases: [{ query: "needle", expect_any: ["a.txt"] }] } } }),
  );
  const { status, stdout } = await cli("search --root root --cases cases.json --engines grep,fd=./broken --json");
  expect(status).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({
    report_version: 2,
    summary: [
      { engine_name: "grep", hit_at_1: 1, execution_errors: 0 },
      { engine_name: "fd=./broken", failed_cases: 0, execution_errors: 1, p50_time_ms: null },
    ],
  });
});

it("trec prints trec_eval's rounding, and refuses swapped files", async () => {
  writeFileSync(join(cwd, "qrels"), "q 0 d31 1\n");
  writeFileSync(join(cwd, "run"), Array.from({ length: 32 }, (_, n) => `q Q0 d${n} 0 ${-n} t\n`).join(""));
  expect((await cli("trec --qrels qrels --run run")).stdout).toMatch(/^recip_rank +0\.0312$/m);
  expect(JSON.parse((await cli("trec --qrels qrels --run run --json")).stdout).queries.q.map).toBe(1 / 32);
  expect(await cli("trec --qrels run --run qrels")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("run:1: 6 columns"),
  });
});
