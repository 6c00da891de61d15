import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const bin = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const cache = mkdtempSync(join(tmpdir(), "tools-test-"));
const tools = (...args) =>
  spawnSync(process.execPath, [bin, "tools", ...args], {
    encoding: "utf8",
    env: { ...process.env, PLUMBLINE_CACHE: cache },
  });

afterAll(() => rmSync(cache, { recursive: true, force: true }));

test("shows version, licence, abilities and state, and installs nothing", () => {
  const { status, stdout } = tools();
  expect(status).toBe(0);
  expect(stdout).toMatch(/gitnexus +1\.6\.12 +PolyForm-Noncommercial-1\.0\.0 .*changes tests +not installed/);
  expect(stdout).toContain("Run only if named: gitnexus");
  expect(stdout).toContain("zerograph is unverified");
  expect(existsSync(join(cache, "tools"))).toBe(false);
});

test("keys named tools by their specs as typed", () => {
  expect(JSON.parse(tools("--json", "--tools", "CodeGraph@1.6.0,ripgrep").stdout).tools).toMatchObject([
    { spec: "CodeGraph@1.6.0", name: "codegraph", version: "1.6.0", state: "not_installed" },
    { spec: "ripgrep", role: "baseline", state: "built_in" },
  ]);
});

test("refuses an unknown name, and lists the known ones", () => {
  expect(tools("--tools", "nexus")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("gitnexus"),
  });
});
