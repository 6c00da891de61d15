import { existsSync, lstatSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readJsonFile } from "@plumbline/safe-files";
import { z } from "zod";
import type { Tool, Workspace } from "../tool.js";

/** Takes out of the tool's copy each file or setting with which a repository could make the tool run or download something. */
export async function dropUnsafeFiles({ unsafeFiles }: Tool, { dir }: Workspace): Promise<void> {
  if (!unsafeFiles) return;
  const { files, keys } = unsafeFiles;
  for (const file of files.filter((one) => existsSync(join(dir, one)))) {
    const path = join(dir, file);
    // What we cannot read, the tool might.
    const settings = keys && (await readJsonFile(path, z.unknown()).catch(() => undefined));
    const safe = JSON.stringify(settings, (key, value) => (keys?.test(key) ? undefined : value));
    if (settings !== undefined && safe === JSON.stringify(settings)) continue;
    await rm(firstLink(dir, file) ?? path, { recursive: true });
    if (safe !== undefined) await writeFile(path, safe);
  }
}

/** A link on the way to a file may lead out of the copy, where nothing must change. */
function firstLink(dir: string, file: string): string | undefined {
  const steps = file.split("/");
  return steps.map((_, at) => join(dir, ...steps.slice(0, at + 1))).find((path) => lstatSync(path).isSymbolicLink());
}
