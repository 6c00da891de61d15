import { decodeText, extensionOf, groupBy } from "@plumbline/safe-files";
import { readSource } from "@plumbline/truth-readers";
import { sorted } from "../../collections.js";
import type { FileDiff } from "../../diff/parse.js";
import { changedPaths, readBlob, sourceDiff } from "../../diff/read.js";
import { resolveCommit } from "../../repository/git.js";
import { fromHistory } from "../../repository/history.js";
import type { Stale, TruthContext } from "../../truth/context.js";
import type { ChangesCase, ChangesTruth } from "./shapes.js";
import { touchedSymbols, type Version } from "./touched.js";

/** What the diff since a base commit touches. */
export async function findChanges(context: TruthContext, { base }: ChangesCase): Promise<ChangesTruth | Stale> {
  const truth = await fromHistory(context.repository, () => changesSince(context, base));
  return truth ?? { reason: `This clone lacks the files of ${base}. Run \`git fetch --refetch --no-filter\`.` };
}

async function changesSince(context: TruthContext, base: string): Promise<ChangesTruth | Stale> {
  const { repository, code } = context;
  if (repository.commit === null) return { reason: "The folder has no git history." };
  const commit = await resolveCommit(repository, base);
  if (commit === null)
    return { reason: `${base} names no commit here. If the clone is shallow, run \`git fetch --unshallow\`.` };
  const diffs = await sourceDiff(repository, commit);
  const read = diffs.filter(({ newPath }) => newPath !== null && code.facts.has(newPath));
  const expected = new Map<string, string[]>();
  const allowed = new Map<string, string[]>();
  for (const diff of diffs) {
    const file = diff.newPath ?? diff.oldPath ?? "";
    const after = { text: repository.readText(file), facts: code.facts.get(file) };
    const { touched, around } = touchedSymbols(diff.hunks, await textBefore(context, commit, diff), after);
    if (touched.length > 0) expected.set(file, touched);
    if (around.length > 0) allowed.set(file, around);
  }
  const files = sorted(read.flatMap(({ newPath }) => newPath ?? []));
  const others = new Set([
    ...(await changedPaths(repository, commit)),
    ...diffs.flatMap(({ oldPath, newPath }) => [oldPath ?? [], newPath ?? []].flat()),
  ]);
  for (const file of files) others.delete(file);
  return {
    base,
    base_commit: commit,
    files,
    symbols: sortedRecord(expected),
    by_ext: countsByExtension(files, expected),
    other_files: sorted(others),
    other_symbols: sortedRecord(allowed),
  };
}

async function textBefore({ repository }: TruthContext, base: string, { oldPath, hunks }: FileDiff): Promise<Version> {
  if (oldPath === null || hunks.length === 0) return { text: "", facts: undefined };
  const content = await readBlob(repository, base, oldPath);
  const reading = await readSource({ path: oldPath, content, readers: repository.readers });
  return { text: decodeText(content) ?? "", facts: reading?.facts };
}

function countsByExtension(files: string[], symbols: Map<string, string[]>): ChangesTruth["by_ext"] {
  const counts = [...groupBy(files, extensionOf)].map(([extension, group]) => {
    const total = group.reduce((sum, file) => sum + (symbols.get(file)?.length ?? 0), 0);
    return [extension, { files: group.length, symbols: total }] as const;
  });
  return sortedRecord(new Map(counts));
}

function sortedRecord<Value>(entries: Map<string, Value>): Record<string, Value> {
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
}
