import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import os from "node:os";
import { fileURLToPath } from "node:url";
import { z } from "zod";

/** The machine and the harness that produced a result. */
export const environmentSchema = z.object({
  cpu_model: z.string().nullable(),
  logical_cpus: z.number(),
  memory_kb: z.number(),
  os: z.string(),
  kernel: z.string(),
  arch: z.string(),
  node: z.string(),
  harness_version: z.string(),
  /** Null when Plumbline runs from an installed package. */
  harness_commit: z.string().nullable(),
  harness_dirty: z.boolean().nullable(),
});
export type Environment = z.infer<typeof environmentSchema>;

let harness: Pick<Environment, "harness_version" | "harness_commit" | "harness_dirty"> | undefined;

export function describeEnvironment(): Environment {
  // A commit that is made while the process runs does not change the code that it loaded.
  harness ??= describeHarness();
  return {
    cpu_model: os.cpus()[0]?.model.trim() ?? null,
    logical_cpus: os.availableParallelism(),
    memory_kb: Math.round(os.totalmem() / 1024),
    os: os.type(),
    kernel: os.release(),
    arch: os.arch(),
    node: process.version,
    ...harness,
  };
}

function describeHarness(): NonNullable<typeof harness> {
  const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as { version: string };
  // Only what can change a measurement counts, and not, say, a result written into the checkout.
  const status = harnessGit("status", "--porcelain", "--", "apps", "packages", "corpora.json", "pnpm-lock.yaml");
  return {
    harness_version: manifest.version,
    harness_commit: harnessGit("rev-parse", "HEAD"),
    harness_dirty: status === null ? null : status !== "",
  };
}

/** Asks git about Plumbline's own checkout, never about a project that merely has it installed. */
function harnessGit(...args: string[]): string | null {
  const root = new URL("../../../", import.meta.url);
  if (!existsSync(new URL("corpora.json", root)) || !existsSync(new URL(".git", root))) return null;
  try {
    const options = { cwd: fileURLToPath(root), encoding: "utf8", stdio: "pipe" } as const;
    return execFileSync("git", ["--no-optional-locks", ...args], options).trim();
  } catch {
    return null;
  }
}
