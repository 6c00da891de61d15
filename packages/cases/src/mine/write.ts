import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Caveat } from "@plumbline/results";
import {
  checkWritable,
  groupBy,
  InputError,
  readJsonRecords,
  readTextFile,
  writeFileAtomic,
} from "@plumbline/safe-files";
import { KIND_TABLE, kindsOf, needsTests } from "../kinds/table.js";
import { mineSuite } from "./mine.js";
import type { MineOptions } from "./options.js";

const FILES = [
  ["blast.jsonl", "blast"],
  ["cases.jsonl", "retrieval"],
] as const;

export interface MineToFolderOptions extends MineOptions {
  outDir: string;
}

export interface MinedFolder {
  /** `counts` are by kind of case. `kept` marks a validation file that was there already and differs from what was mined now. */
  files: { path: string; counts: Record<string, number>; kept: boolean }[];
  caveats: Caveat[];
}

/**
 * Writes `blast.jsonl` and `cases.jsonl`, and the same pair under `validation/`. A validation file is
 * frozen: once written it is never replaced. Neither is a file that holds cases written by hand.
 */
export async function mineToFolder(options: MineToFolderOptions): Promise<MinedFolder> {
  const { outDir, suites } = options;
  const chosen = FILES.filter(([, suite]) => kindsOf(suites).some((kind) => KIND_TABLE[kind].file === suite));
  for (const [name] of chosen) await checkReplaceable(join(outDir, name));
  const mined = await mineSuite(options);
  if (mined.blast.length + mined.retrieval.length === 0) {
    const lacksRun = options.observed === undefined && kindsOf(suites).every(needsTests);
    if (lacksRun)
      throw new Error(
        "These cases are mined from a run of the tests. Record one with `three-graphs observe`, and give it with --observed.",
      );
    const problem = ["no case could be mined.", ...mined.caveats.map(({ message }) => message)].join(" ");
    throw new InputError(options.repo, undefined, `${problem} Check that it holds source in a language with a reader.`);
  }
  const files: MinedFolder["files"] = [];
  for (const [name, suite] of chosen) {
    const path = join(outDir, name);
    await writeFileAtomic(path, jsonLines(mined[suite]));
    files.push({ path, counts: countsOf(mined[suite]), kept: false });
  }
  for (const [name, suite] of chosen) {
    const path = join(outDir, "validation", name);
    const text = jsonLines(mined.validation[suite]);
    const frozen = existsSync(path) ? await readTextFile(path) : "";
    if (frozen === "") await writeFileAtomic(path, text);
    files.push({ path, counts: countsOf(mined.validation[suite]), kept: frozen !== "" && frozen !== text });
  }
  return { files, caveats: mined.caveats };
}

async function checkReplaceable(path: string): Promise<void> {
  await checkWritable(path);
  const records = existsSync(path) ? await readJsonRecords(path) : [];
  const written = records.find((record) => !("value" in record && Object.hasOwn(Object(record.value), "mined")));
  if (written)
    throw new InputError(path, written.line, "this case was not mined, and would be lost. Choose another --out-dir.");
}

function jsonLines(cases: object[]): string {
  return cases.map((mined) => `${JSON.stringify(mined)}\n`).join("");
}

function countsOf(cases: { kind: string }[]): Record<string, number> {
  return Object.fromEntries([...groupBy(cases, ({ kind }) => kind)].map(([kind, { length }]) => [kind, length]));
}
