import { statSync } from "node:fs";
import { join } from "node:path";
import type { Snapshot } from "@plumbline/cases";
import { listRepositoryFiles } from "@plumbline/corpus-registry";
import { extensionOf } from "@plumbline/safe-files";
import { hashOf } from "../hash.js";

export interface SourceWatch {
  /** Names every file as it stood, prose included, since a tool reads that too. */
  state: string;
  /** Throws if a source file has changed. A tool would be marked wrong about an edit that the truth never saw. */
  check(): Promise<void>;
}

export function watchSource({ root, files, sources, extensions, commit }: Snapshot): SourceWatch {
  const stamp = (file: string): string => {
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    return `${stats?.size} ${stats?.mtimeMs}`;
  };
  const before = new Map(files.map((file) => [file, stamp(file)]));
  return {
    state: hashOf([root, commit, [...before]]),
    async check() {
      const now = (await listRepositoryFiles(root)).filter((file) => extensions.includes(extensionOf(file)));
      const changed = [...sources, ...now].find((file) => before.get(file) !== stamp(file));
      if (changed === undefined) return;
      throw new Error(
        `${join(root, changed)} changed during the run, so the tools would not all see the same source. Run again, on a clone if you want to go on working.`,
      );
    },
  };
}
