import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { threeGraphsIn } from "../../../test/commands.js";

const cache = mkdtempSync(join(tmpdir(), "tools-test-"));
vi.stubEnv("PLUMBLINE_CACHE", cache);
const tools = (...args) => threeGraphsIn(cache, "tools", ...args);

afterAll(() => rmSync(cache, { recursive: true, force: true }));

test("shows version, licence, abilities and state, and installs nothing", async () => {
  const { status, stdout } = await tools();
  expect(status).toBe(0);
  expect(stdout).toMatch(/gitnexus +1\.6\.12 +PolyForm-Noncommercial-1\.0\.0 .*changes tests +not installed/);
  expect(stdout).toContain("Run only if named: gitnexus");
  expect(stdout).toContain("zerograph is unverified");
  expect(existsSync(join(cache, "tools"))).toBe(false);
});

test("keys named tools by their specs as typed", async () => {
  expect(JSON.parse((await tools("--json", "--tools", "CodeGraph@1.6.0,ripgrep")).stdout).tools).toMatchObject([
    { spec: "CodeGraph@1.6.0", name: "codegraph", version: "1.6.0", state: "not_installed" },
    { spec: "ripgrep", role: "baseline", state: "built_in" },
  ]);
});

test("refuses an unknown name, and lists the known ones", async () => {
  expect(await tools("--tools", "nexus")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("gitnexus"),
  });
});
