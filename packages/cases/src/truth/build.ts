import type { Caveat, Truth } from "@plumbline/results";
import type { Suite } from "../case-files/cases.js";
import { sorted } from "../collections.js";
import { familiesOf, findSpellings } from "../kinds/retrieval/spellings.js";
import type { MineOptions } from "../mine/options.js";
import { DEFAULT_SEED, sizesOf } from "../mine/options.js";
import { cached } from "../repository/cache.js";
import { absentSource } from "../repository/checkout.js";
import { resolveCommit } from "../repository/git.js";
import { historyState } from "../repository/history.js";
import { openRepository, type Repository } from "../repository/open.js";
import { checkBasis, compilersOf } from "../uses/read-uses.js";
import { conclusionOf } from "./conclusion.js";
import { type CaseFiles, readSuite } from "./given-suite.js";

/** Raised whenever the same source and case would give another expected answer. */
export const TRUTH_VERSION = 2;

export interface TruthOptions extends MineOptions, CaseFiles {
  /** The prefixes of the ids that compete for a rank. By default, those of the expected ids. */
  idFamilies?: readonly string[] | undefined;
}

const UNCOMMITTED: Caveat = {
  code: "uncommitted_changes",
  message: "The working tree has uncommitted changes. The truth describes the files as they are, not the commit.",
};

/** Reads the expected answers from a repository. Without case files, the cases are mined first. */
export async function buildTruth(options: TruthOptions): Promise<Truth> {
  const { basis = "auto", seed = DEFAULT_SEED } = options;
  checkBasis(options);
  const given = await readSuite(options);
  const repository = await openRepository(options);
  const spellings = findSpellings(repository, given?.retrieval.map(({ expect }) => expect) ?? []);
  const sizes = sizesOf(options);
  const resolves = given ? given.blast.some(({ kind }) => kind !== "changes") : sizes.impact + sizes.trace > 0;
  const [compilers, history, absent] = await Promise.all([
    resolves ? compilersOf(repository, options) : null,
    historyState(repository),
    absentSource(repository),
  ]);
  const asked = given ? [given, [...spellings], await referentsOf(repository, given)] : [seed, sizes, options.sizes];
  const { cases, caveats, languages, skipped } = await cached(
    repository,
    [basis, compilers, history, asked],
    async () => {
      const { evaluate } = await import("./evaluate.js");
      return evaluate(repository, given, spellings, options, compilers);
    },
  );
  return {
    kind: "truth",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: conclusionOf(cases),
    caveats: [...(repository.dirty ? [UNCOMMITTED] : []), ...absent.caveats, ...caveats],
    truth_version: TRUTH_VERSION,
    corpus: options.repo,
    commit: repository.commit,
    content_hash: repository.contentHash(),
    extensions: repository.extensions,
    basis,
    languages,
    skipped_files: [...skipped, ...absent.files],
    case_files: { cases: options.cases ?? null, blast: options.blast ?? null },
    seed: given ? null : seed,
    id_families: options.idFamilies ? sorted(options.idFamilies) : familiesOf([...spellings.keys()]),
    cases,
  };
}

/** What the cases' paths and revisions stand for today. A branch can move while no source changes. */
async function referentsOf(repository: Repository, { blast, retrieval }: Suite): Promise<unknown[]> {
  const paths = [...blast, ...retrieval].flatMap(({ file, from_file, to_file, expect }) => [
    file,
    from_file,
    to_file,
    expect,
  ]);
  const referents: unknown[] = paths.map((path) => typeof path === "string" && repository.locate(path));
  for (const asked of blast) {
    if (asked.kind === "changes" && repository.commit) referents.push(await resolveCommit(repository, asked.base));
  }
  return referents;
}
