import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeRepository, listRepositoryFiles } from "@plumbline/corpus-registry";
import { type Observation, readResult, unpackPositions } from "@plumbline/results";
import { extensionOf, InputError } from "@plumbline/safe-files";

/** A repository's real path, and the files in it that git does not ignore. */
export interface Tree {
  root: string;
  files: readonly string[];
}

export async function listTree(repo: string): Promise<Tree & { commit: string | null }> {
  const [{ dir, commit }, files] = await Promise.all([describeRepository(repo), listRepositoryFiles(repo)]);
  return { root: dir, commit, files };
}

/** The digest of each source file. */
export function digestsOf({ root, files }: Tree, extensions: readonly string[]): Map<string, string> {
  const wanted = new Set(extensions);
  const digestOf = (file: string): string => {
    try {
      return hash("sha256", readFileSync(join(root, file)));
    } catch {
      return "unreadable";
    }
  };
  return new Map(files.filter((file) => wanted.has(extensionOf(file))).map((file) => [file, digestOf(file)]));
}

export function hashOf(digests: Map<string, string>): string {
  return hash("sha256", JSON.stringify([...digests]));
}

/** Reads a record, and refuses it unless it was made from the source that the repository holds now. */
export async function readObservation(path: string, repo: string | Tree): Promise<Observation> {
  const record = await readResult(path, "observation");
  const tree = typeof repo === "string" ? await listTree(repo) : repo;
  const refuse = (problem: string): InputError =>
    new InputError(path, undefined, `${problem} Make it again with \`three-graphs observe\`.`);
  if (record.content_hash !== hashOf(digestsOf(tree, record.extensions)))
    throw refuse(`this record is stale: the tests ran on other source than ${tree.root} holds now.`);
  const isPlaced = (positions: number[]): boolean => positions.every((at) => at < record.places.length);
  const lists = [record.at_import, ...record.tests.map(({ ran }) => ran)].map(unpackPositions);
  if (!lists.every(isPlaced) || !record.calls.every((call) => isPlaced(unpackPositions(call).slice(0, 2))))
    throw refuse("this record is damaged: it refers to a place that it does not list.");
  return record;
}
