import { listAbsentFiles } from "@plumbline/corpus-registry";
import type { Caveat } from "@plumbline/results";
import { extensionOf } from "@plumbline/safe-files";
import { collectCaveats } from "../caveats.js";
import type { Repository } from "./open.js";

const SPARSE: Caveat = {
  code: "sparse_checkout",
  message:
    "This is a sparse checkout, so the truth and the tools see only a part of the source. " +
    "`git sparse-checkout disable` brings back the rest",
};
const UNNAMED: Caveat = { code: "files_skipped", message: "Files left out of the truth for a name that is not UTF-8" };
const LINKS: Caveat = {
  code: "links_left_out",
  message: "Symbolic links that the truth and the tools do not see, because they lead out of the source or in a circle",
};
const REPOSITORIES: Caveat = {
  code: "repositories_left_out",
  message:
    "The truth and the tools do not see a submodule until `git submodule update --init` checks it out, nor an " +
    "untracked repository inside this one. Left out",
};
export const PARTIAL: Caveat = {
  code: "partial_clone",
  message:
    "This clone lacks objects of its history, as a partial clone does, so changes cases and questions from commit " +
    "subjects were skipped. `git fetch --refetch --no-filter` brings them.",
};
export const SHALLOW: Caveat = {
  code: "shallow_clone",
  message:
    "This clone is shallow, so changes cases and questions from commit subjects come from what history it has. " +
    "`git fetch --unshallow` brings the rest, as does `fetch-depth: 0` in actions/checkout.",
};

/** The source that git knows of and that could not be read here, with the caveats that say so. */
export async function absentSource({ root, extensions }: Repository): Promise<{ files: string[]; caveats: Caveat[] }> {
  const absent = await listAbsentFiles(root);
  const isSource = (file: string): boolean => extensions.includes(extensionOf(file));
  const caveats = collectCaveats();
  for (const file of absent.sparse.filter(isSource)) caveats.add(SPARSE, file);
  for (const file of absent.unnamed.filter(isSource)) caveats.add(UNNAMED, file);
  for (const link of absent.links) caveats.add(LINKS, link);
  for (const folder of absent.repositories) caveats.add(REPOSITORIES, folder);
  return { files: [...absent.unnamed, ...absent.aliases].filter(isSource), caveats: caveats.list() };
}
