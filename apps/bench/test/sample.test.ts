import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { withScratchDir } from "@plumbline/safe-files";
import { expect, test } from "vitest";
import { benchIn as bench } from "../../../test/commands.js";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

test("sample runs the command as typed, and leaves the warm-up out of the summary", () =>
  withScratchDir("test", async (dir) => {
    const { stdout, status } = await bench(
      dir,
      "sample",
      "--runs",
      "2",
      "--json",
      "--",
      "sh",
      "-c",
      'echo "$0" | tee -a log',
      "--runs",
    );
    expect(status).toBe(0);
    expect(readFileSync(join(dir, "log"), "utf8")).toBe("--runs\n--runs\n");
    const { runs, wall_ms } = JSON.parse(stdout);
    expect(runs).toMatchObject([{ warmup: true }, { warmup: false }]);
    expect(wall_ms).toEqual({ median: runs[1].wall_ms, mad: 0, p50: runs[1].wall_ms, p99: runs[1].wall_ms });
  }));

test("a run that fails gives its cause and no result", () =>
  withScratchDir("test", async (dir) => {
    const script = "test -e once && { echo broke >&2; exit 3; }; touch once";
    const { status, stdout, stderr } = await bench(dir, "sample", "--out", "r.json", "--", "sh", "-c", script);
    expect([status, stdout, existsSync(join(dir, "r.json"))]).toEqual([2, "", false]);
    expect(stderr).toContain("Run 2 of 12: sh exited with status 3.\nbroke");
    expect((await bench(dir, "sample", "--timeout", "0.05", "--", "sleep", "600")).stderr).toMatch(
      /timed out .* Raise --timeout/,
    );
  }));

test("Ctrl-C ends the command", () =>
  withScratchDir("test", async (cwd) => {
    const harness = spawn(
      process.execPath,
      [BIN, "sample", "--", "sh", "-c", "echo $$ > p; mv p pid; exec sleep 600"],
      { cwd },
    );
    await expect.poll(() => existsSync(join(cwd, "pid")), { timeout: 60_000 }).toBe(true);
    harness.kill("SIGINT");
    expect(await once(harness, "exit")).toEqual([2, null]);
    expect(() => process.kill(Number(readFileSync(join(cwd, "pid"), "utf8")), 0)).toThrow(/ESRCH/);
  }));

test("corpora fetch and list agree on a user's own registry", () =>
  withScratchDir("test", async (dir) => {
    const git = (...args: string[]) => String(spawnSync("git", args, { cwd: dir }).stdout).trim();
    writeFileSync(join(dir, "a.ts"), "one\n");
    git("init");
    git("add", "a.ts");
    git("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "--no-gpg-sign", "-m", "One");
    const commit = git("rev-parse", "HEAD");
    writeFileSync(join(dir, "r.json"), JSON.stringify([{ name: "mine", url: "elsewhere", commit }]));
    const flags = ["--registry", "r.json", "--corpora-root", "root"];
    expect((await bench(dir, "corpora", "fetch", "mine", ...flags)).status).toBe(2);
    expect((await bench(dir, "corpora", "fetch", "mine", "--from", ".", ...flags)).status).toBe(0);
    const { corpora } = JSON.parse((await bench(dir, "corpora", "list", "--json", ...flags)).stdout);
    expect(corpora).toMatchObject([
      { name: "mine", fetched: true, actual_commit: commit, actual_files: 1, actual_loc: 1 },
    ]);
  }));
