import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "./atomic-write.js";
import { namingFile } from "./input-error.js";
import { readJsonFile, type Schema } from "./json.js";

const MAX_ENTRY_BYTES: number = 500 * 1024 * 1024;

/** Work that is done and must outlive the process. Each entry is one file, which is there whole or not at all. */
export interface Journal {
  has(name: string): boolean;
  read<Entry>(name: string, schema: Schema<Entry>): Promise<Entry>;
  save(name: string, entry: unknown): Promise<void>;
}

/** The folder is private to the user, because entries may quote their source. */
export async function openJournal(dir: string): Promise<Journal> {
  namingFile(dir, () => mkdirSync(dir, { recursive: true, mode: 0o700 }));
  const files = new Set(namingFile(dir, () => readdirSync(dir)));
  return {
    has: (name) => files.has(`${name}.json`),
    read: (name, schema) => readJsonFile(join(dir, `${name}.json`), schema, MAX_ENTRY_BYTES),
    async save(name, entry) {
      await writeFileAtomic(join(dir, `${name}.json`), `${JSON.stringify(entry, null, 2)}\n`);
      files.add(`${name}.json`);
    },
  };
}
