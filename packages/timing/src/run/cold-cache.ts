import { execFile } from "node:child_process";
import { access, constants, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { evictFromPageCache } from "@plumbline/process-sampler";
import type { TimingBuild, TimingEviction, TimingSettings } from "@plumbline/results";
import type { Workspace } from "@plumbline/tool-adapters";
import { ARMS, type PerArm } from "../arms.js";

const DROP_CACHES = "/proc/sys/vm/drop_caches";
const PAGES_AND_INODES = "3";

/** Takes a project out of the page cache, and says how. Undefined when a warm cache was asked for. */
export async function makeCold(
  { dir, home }: Workspace,
  mode: TimingSettings["cache_mode"],
  signal: AbortSignal | undefined,
): Promise<TimingEviction | undefined> {
  if (mode === "warm") return undefined;
  // Also before a whole-cache drop, since only this pass counts what stays in memory, as files on tmpfs do.
  const evicted = await evictFromPageCache({ paths: [dir, home], signal });
  const counts = { bytes: evicted?.bytes ?? null, resident_bytes: evicted?.resident_bytes ?? null };
  if (mode === "whole-cache" && (await dropWholeCache())) return { method: "whole-cache", ...counts };
  return { method: evicted === null ? "none" : "per-file", ...counts };
}

/**
 * Linux maps a cached file in the chunks that it was written or read in, so one binary can show a sixth more resident
 * memory than its copy. Evicted, both builds are loaded in the same way: by their own first run, which is not counted.
 */
export async function unloadBuilds(builds: PerArm<TimingBuild>, signal: AbortSignal | undefined): Promise<void> {
  await evictFromPageCache({ paths: ARMS.map((arm) => builds[arm].path), signal });
}

/** False when the system does not allow it. */
async function dropWholeCache(): Promise<boolean> {
  try {
    await access(DROP_CACHES, constants.W_OK);
    // The kernel drops only pages that are already on disk.
    await promisify(execFile)("sync");
    await writeFile(DROP_CACHES, PAGES_AND_INODES);
    return true;
  } catch {
    return false;
  }
}
