import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { install, installDirOf, isInstalled } from "../src/index.js";

const sha256 = createHash("sha256").update("the jar").digest("hex");
const repository = createServer((request, reply) =>
  request.url === "/mirror/org/demo/kit/1.0/kit-1.0.jar" ? reply.end("the jar") : reply.writeHead(401).end(),
);
const home = mkdtempSync(join(tmpdir(), "installer-"));
const mirror = (of, path) => `<mirror><mirrorOf>${of}</mirrorOf><url>\${env.DEMO_HOST}/${path}/</url></mirror>`;
const settings = (mirrors) => `<settings><mirrors>${mirrors}</mirrors></settings>`;

function installWith(text, version, checksum = sha256) {
  writeFileSync(join(home, ".m2/settings.xml"), text);
  return install({ name: "kit", maven: { "org.demo:kit:1.0": checksum } }, { version });
}

beforeAll(async () => {
  await new Promise((resolve) => repository.listen(0, "127.0.0.1", resolve));
  mkdirSync(join(home, ".m2"));
  vi.stubEnv("DEMO_HOST", `http://127.0.0.1:${repository.address().port}`);
  vi.stubEnv("MVNW_REPOURL", "");
  vi.stubEnv("PLUMBLINE_SAMPLER", "portable");
  for (const name of ["HOME", "PATH", "PLUMBLINE_CACHE"]) vi.stubEnv(name, home);
});
afterAll(() => {
  vi.unstubAllEnvs();
  repository.close();
  rmSync(home, { recursive: true });
});

it.each([
  ["of everything", settings(`<!-- ${mirror("*", "old")} -->${mirror("*, !central", "no")}${mirror("*", "mirror")}`)],
  ["of Central", settings(mirror("*", "no") + mirror("central", "mirror"))],
  ["in UTF-16", Buffer.from(`\ufeff${settings(mirror("external:*", "mirror"))}`, "utf16le")],
])("without Maven, takes a jar from the user's mirror %s", async (version, text) => {
  const { dir } = await installWith(text, version);
  expect(readFileSync(join(dir, "kit-1.0.jar"), "utf8")).toBe("the jar");
});

it.each([
  ["mirror", "0", /kit-1.0.jar does not have the checksum/],
  ["locked", sha256, /status 401\. If it needs a proxy or a password, install Maven/],
])("keeps nothing of a failure at %s", async (path, checksum, reason) => {
  await expect(installWith(settings(mirror("*", path)), path, checksum)).rejects.toThrow(reason);
  expect(isInstalled(installDirOf("kit", path))).toBe(false);
});
