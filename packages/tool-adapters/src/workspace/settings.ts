import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readJsonFile } from "@plumbline/safe-files";
import { z } from "zod";
import type { Tool, Workspace } from "../tool.js";

/** Takes out of the tool's copy each setting with which a repository could make the tool run or download something. */
export async function dropUnsafeSettings({ unsafeSettings }: Tool, { dir }: Workspace): Promise<void> {
  if (!unsafeSettings) return;
  const { files, keys } = unsafeSettings;
  for (const path of files.map((file) => join(dir, file)).filter(existsSync)) {
    // What we cannot read, the tool might.
    const settings = await readJsonFile(path, z.unknown()).catch(() => undefined);
    const safe = JSON.stringify(settings, (key, value) => (keys.test(key) ? undefined : value));
    if (settings !== undefined && safe === JSON.stringify(settings)) continue;
    // A link is replaced, and not written through.
    await rm(path, { recursive: true });
    if (safe !== undefined) await writeFile(path, safe);
  }
}
