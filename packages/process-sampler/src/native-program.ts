import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { cacheDir, cachedDir } from "@plumbline/safe-files";

const SOURCE_DIR = fileURLToPath(new URL("../native", import.meta.url));
const SOURCES = { supervise: ["supervise.c", "tree.c"], evict: ["evict.c"] };
type ProgramName = keyof typeof SOURCES;

const programs = new Map<ProgramName, Promise<string | null>>();

/** The path of a C helper, compiled into the cache on first use. Null where it cannot be built or run. */
export async function nativeProgram(name: ProgramName): Promise<string | null> {
  if (process.platform !== "linux" || process.env.PLUMBLINE_SAMPLER === "portable") return null;
  const known = programs.get(name);
  if (known) {
    const path = await known;
    // The cache may be cleared under a long-lived process.
    if (path === null || existsSync(path)) return path;
  }
  const building = build(name).catch(() => null);
  programs.set(name, building);
  return building;
}

async function build(name: ProgramName): Promise<string> {
  const sources = readdirSync(SOURCE_DIR).sort();
  const stamp = hash("sha256", Buffer.concat(sources.map((file) => readFileSync(join(SOURCE_DIR, file)))));
  // A test suite gives many processes a cache each, and sets this variable so that they compile once between them.
  const parent = process.env.PLUMBLINE_NATIVE_CACHE || cacheDir("native");
  const folder = join(parent, `${name}-${process.arch}-${stamp.slice(0, 16)}`);
  const compile = async (staging: string): Promise<void> => {
    await run(process.env.CC || "cc", ["-O1", "-o", join(staging, name), ...SOURCES[name]]);
    writeFileSync(join(staging, "sha256"), checksumOf(join(staging, name)));
  };
  // The shell takes an emptied program for a script that succeeds, so running it proves nothing.
  if (!isIntact(await cachedDir(folder, compile), name)) {
    rmSync(folder, { recursive: true, force: true });
    await cachedDir(folder, compile);
  }
  // A cache can be mounted noexec, or be shared with a machine that has another C library.
  await run(join(folder, name), []);
  return join(folder, name);
}

function isIntact(folder: string, name: ProgramName): boolean {
  const [program, checksum] = [join(folder, name), join(folder, "sha256")];
  return existsSync(program) && existsSync(checksum) && readFileSync(checksum, "utf8") === checksumOf(program);
}

function checksumOf(path: string): string {
  return hash("sha256", readFileSync(path));
}

async function run(program: string, args: string[]): Promise<void> {
  const running = promisify(execFile)(program, args, { cwd: SOURCE_DIR });
  running.child.stdin?.end();
  await running;
}
