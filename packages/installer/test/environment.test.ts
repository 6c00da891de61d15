import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { install } from "../src/index.js";

const dir = mkdtempSync(join(tmpdir(), "installer-"));
const standIn = (name, script) => writeFileSync(join(dir, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

beforeEach(() => {
  vi.unstubAllEnvs();
  vi.stubEnv("PLUMBLINE_SAMPLER", "portable");
  vi.stubEnv("PLUMBLINE_CACHE", dir);
  vi.stubEnv("PATH", `${dir}:${process.env.PATH}`);
});
afterAll(() => {
  vi.unstubAllEnvs();
  rmSync(dir, { recursive: true });
});

it.each([
  ["a whole URL", "$GOPROXY"],
  ["another scheme", "git+ssh://me:made-up-word@127.0.0.1/x"],
  ["a part of the URL", "invalid port :made-up-word after host"],
  ["a query", "registry.invalid/x?private_token=made-up-word"],
])("an install error that quotes %s holds no password", async (_, said) => {
  vi.stubEnv("GOPROXY", "http://me:made-up-word/more@127.0.0.1/");
  standIn("go", `echo "go: error in (${said})" >&2; exit 1`);
  const { message } = await install({ name: "x", go: "x" }, { version: "1.0.0" }).catch((error) => error);
  expect(message).toContain("go: error in (");
  expect(message).not.toContain("made-up");
});

it("pip keeps the user's index, and none of the settings that would refuse or misplace the install", async () => {
  const theirs = { PIP_REQUIRE_VIRTUALENV: "1", PIP_USER: "1", PIP_TARGET: dir, PIP_INDEX_URL: "http://127.0.0.1/" };
  for (const [name, value] of Object.entries(theirs)) vi.stubEnv(name, value);
  standIn("python3", `echo "$PIP_REQUIRE_VIRTUALENV,$PIP_USER,$PIP_TARGET,$PIP_INDEX_URL" > ${dir}/seen`);
  await install({ name: "y", pypi: "y", standalone: true }, { version: "1.0.0" });
  expect(readFileSync(join(dir, "seen"), "utf8")).toBe("0,0,,http://127.0.0.1/\n");
});
