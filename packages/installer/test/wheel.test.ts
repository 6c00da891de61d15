import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { install, installDirOf, isInstalled } from "../src/index.js";

const wheel = zipSync({ "demo-1.0.0.data/scripts/demo": strToU8("the program"), "../outside": strToU8("no") });
const sha256 = createHash("sha256").update(wheel).digest("hex");
const tags = "manylinux_2_17_x86_64.manylinux_2_17_aarch64.macosx_11_0_universal2.win_amd64";
const files = [
  { filename: `demo-1.0.0-py3-none-${tags}.whl`, url: "../../demo.whl", hashes: { sha256 } },
  { filename: `demo-2.0.0-py3-none-${tags}.whl`, url: "../../demo.whl", hashes: { sha256: "0" } },
  { filename: "demo-3.0.0.tar.gz", url: "../../demo.whl", hashes: { sha256 } },
];
const index = createServer(({ url, headers }, reply) => {
  if (url.startsWith("/private/") && headers.authorization !== `Basic ${btoa("me:made@up")}`) reply.statusCode = 401;
  reply.end(url === "/demo.whl" ? wheel : JSON.stringify({ files }));
});
const cache = mkdtempSync(join(tmpdir(), "installer-"));
const demo = { name: "demo", pypi: "demo", standalone: true };

beforeAll(async () => {
  await new Promise((resolve) => index.listen(0, "127.0.0.1", resolve));
  vi.stubEnv("PIP_INDEX_URL", `http://127.0.0.1:${index.address().port}/simple/`);
  vi.stubEnv("PLUMBLINE_PYTHON", join(cache, "no-python"));
  vi.stubEnv("PLUMBLINE_SAMPLER", "portable");
  vi.stubEnv("PLUMBLINE_CACHE", cache);
});
afterAll(() => {
  vi.unstubAllEnvs();
  index.close();
  rmSync(cache, { recursive: true });
});

it("unpacks a standalone wheel without Python, and only inside its folder", async () => {
  const { dir, program } = await install(demo, { version: "1.0.0" });
  expect(readFileSync(program, "utf8")).toBe("the program");
  expect(isInstalled(dir)).toBe(true);
  expect(existsSync(join(dir, "..", "outside"))).toBe(false);
});

it.each([
  ["2.0.0", /demo 2.0.0 could not be installed: .* does not have the checksum/],
  ["3.0.0", /no wheel for/],
])("refuses %s and keeps nothing of it", async (version, reason) => {
  await expect(install(demo, { version })).rejects.toThrow(reason);
  expect(isInstalled(installDirOf("demo", version))).toBe(false);
});

it("names the remedy when a Python program has no Python", async () => {
  await expect(install({ name: "tool", pypi: "tool" }, { version: "1.0.0" })).rejects.toThrow(/PLUMBLINE_PYTHON/);
});

it("logs in to a private index, and an error holds no password", async () => {
  const from = (password) => {
    vi.stubEnv("PIP_INDEX_URL", `http://me:${password}@127.0.0.1:${index.address().port}/private`);
    return install({ ...demo, name: "private" }, { version: "1.0.0" });
  };
  await expect(from("made-up-and-wrong")).rejects.toThrow(/^(?!.*made-up).*status 401/);
  expect(isInstalled((await from("made%40up")).dir)).toBe(true);
});
