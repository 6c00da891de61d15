import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { namingFile } from "./input-error.js";
import { OWNER_MARK, removeAbandoned } from "./scratch-owner.js";

const REMOVE = { recursive: true, force: true, maxRetries: 3 };
const live = new Set<string>();
const swept = new Set<string>();

export interface ScratchDir {
  path: string;
  remove(): Promise<void>;
}

/** A new private folder. If it is still there when the process exits, it is removed then, or else by a later run. */
export function createScratchDir(label: string, parent: string = tmpdir()): ScratchDir {
  const path = namingFile(parent, () => {
    if (!swept.has(parent) && swept.add(parent)) removeAbandoned(parent);
    return realpathSync(mkdtempSync(join(parent, `plumbline-${label}-${OWNER_MARK}`)));
  });
  if (live.size === 0) process.on("exit", removeScratchDirs);
  live.add(path);
  return {
    path,
    async remove(): Promise<void> {
      await rm(path, REMOVE);
      if (live.delete(path) && live.size === 0) process.off("exit", removeScratchDirs);
    },
  };
}

export async function withScratchDir<T>(label: string, work: (path: string) => Promise<T>): Promise<T> {
  const scratch = createScratchDir(label);
  try {
    return await work(scratch.path);
  } finally {
    await scratch.remove();
  }
}

function removeScratchDirs(): void {
  for (const path of live) rmSync(path, REMOVE);
}
