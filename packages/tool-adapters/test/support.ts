import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { openSession, resolveTool } from "../src/index.js";

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
export const IMPACT = { kind: "impact", symbol: "hashPassword", file: "src/hash.ts", depth: 3 } as const;

export const newFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "adapters-test-")));

export function scratch() {
  const dir = newFolder();
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export function write(path, text, mode = 0o755) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
  return path;
}

/** Makes `dir` the shop fixture with two commits. The second changes `hashPassword`. */
export function makeShop(dir, more = {}) {
  const settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...settings, ...args], { cwd: dir });
  cpSync(fixture("shop"), dir, { recursive: true });
  for (const [file, text] of Object.entries(more)) write(join(dir, file), text, text.startsWith("#!") ? 0o755 : 0o644);
  git("init", "--quiet", "--initial-branch=main");
  git("add", ".");
  git("commit", "--quiet", "-m", "Start");
  const hash = join(dir, "src/hash.ts");
  writeFileSync(hash, readFileSync(hash, "utf8").replace("toUpperCase()", "toUpperCase().trim()"));
  git("commit", "--quiet", "-am", "Trim");
  return dir;
}

/** Every byte under `dir`, `.git` included. */
export function digest(dir) {
  const hash = createHash("sha256");
  for (const file of readdirSync(dir, { recursive: true }).sort()) {
    hash.update(file);
    if (statSync(join(dir, file)).isFile()) hash.update(readFileSync(join(dir, file)));
  }
  return hash.digest("hex");
}

/** An `exec:` tool whose body sees `question`, `fs` and `reply`. */
export function execTool(body) {
  const head = `import fs from "node:fs"; const question = JSON.parse(fs.readFileSync(0, "utf8"));
    const reply = (value) => fs.writeSync(1, JSON.stringify(value));`;
  return `exec:${write(join(scratch(), "tool.mjs"), `${head}\n${body}`)}`;
}

export async function sessionWith(spec, options = {}) {
  const session = await openSession(await resolveTool(spec), { repo: fixture("shop"), ...options });
  onTestFinished(async () => void (await session.close()));
  return session;
}

export function isAlive(pid) {
  try {
    return process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}
