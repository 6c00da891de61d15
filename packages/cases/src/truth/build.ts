import type { Caveat } from "@plumbline/results";
import type { Case } from "../case-files/fields.js";
import { type CaseFiles, readGivenCases } from "../case-files/read.js";
import { sorted } from "../collections.js";
import { kindNamed, kindOf, type TypedTruth } from "../kinds/index.js";
import { type KindName, kindsOf, needsCompiler, needsTests } from "../kinds/table.js";
import type { MineOptions } from "../mine/options.js";
import { DEFAULT_SEED, sizesOf } from "../mine/options.js";
import { openTestRun } from "../observed/open.js";
import { needsTestRun } from "../observed/test-command.js";
import { cached } from "../repository/cache.js";
import { absentSource } from "../repository/checkout.js";
import { historyState } from "../repository/history.js";
import { openRepository, type Repository } from "../repository/open.js";
import { checkBasis, compilersOf } from "../uses/read-uses.js";
import { conclusionOf } from "./conclusion.js";
import { evaluate } from "./evaluate.js";

/** Raised whenever the same source and case would give another expected answer. */
export const TRUTH_VERSION = 3;

export interface TruthOptions extends MineOptions, CaseFiles {
  /** The prefixes of the ids that compete for a rank. By default, those of the expected ids. */
  idFamilies?: readonly string[] | undefined;
}

const UNCOMMITTED: Caveat = {
  code: "uncommitted_changes",
  message: "The working tree has uncommitted changes. The truth describes the files as they are, not the commit.",
};

/** Reads the expected answers from a repository. Without case files, the cases are mined first. */
export async function buildTruth(options: TruthOptions): Promise<TypedTruth> {
  const { basis = "auto", seed = DEFAULT_SEED } = options;
  checkBasis(options);
  const given = await readGivenCases(options);
  const repository = await openRepository(options);
  const testRun = await openTestRun(repository, options);
  const sizes = sizesOf(options);
  const kinds = given ? kindsOf(given.map(kindOf)) : [...sizes.keys()];
  const [compilers, history, absent] = await Promise.all([
    needsCompiler(kinds.filter((name) => given || testRun || !needsTests(name)))
      ? compilersOf(repository, options)
      : null,
    historyState(repository),
    absentSource(repository),
  ]);
  const asked = given ? [given, await referentsOf(repository, given, kinds)] : [seed, [...sizes], options.sizes];
  const { cases, caveats, languages, build_files, skipped, shared } = await cached(
    repository,
    [basis, compilers, history, asked, testRun?.hash],
    () => evaluate(repository, given, options, compilers, testRun),
  );
  return {
    kind: "truth",
    schema_version: 2,
    when: new Date().toISOString(),
    conclusion: conclusionOf(cases),
    caveats: [
      ...(repository.dirty ? [UNCOMMITTED] : []),
      ...absent.caveats,
      ...caveats,
      ...(testRun?.record.caveats ?? []),
    ],
    truth_version: TRUTH_VERSION,
    corpus: options.repo,
    commit: repository.commit,
    content_hash: repository.contentHash(),
    ...(build_files && { build_files }),
    extensions: repository.extensions,
    basis,
    languages,
    skipped_files: [...skipped, ...absent.files],
    case_files: { cases: options.cases ?? null, blast: options.blast ?? null },
    seed: given ? null : seed,
    id_families: [],
    ...shared,
    ...(options.idFamilies && { id_families: sorted(options.idFamilies) }),
    kinds: kinds.map((name) => ({
      name,
      lists: kindNamed(name).lists,
      ...(needsTests(name) && !testRun && { not_measured: needsTestRun(repository, options.repo) }),
    })),
    cases: cases as TypedTruth["cases"],
  };
}

/** What the cases' paths and revisions stand for today. A branch can move while no source changes. */
async function referentsOf(repository: Repository, given: Case[], kinds: KindName[]): Promise<unknown[]> {
  const texts = given.flatMap(Object.values).filter((value) => typeof value === "string");
  const referents: unknown[] = texts.map(repository.locate);
  for (const name of kinds) {
    const cases = given.filter((asked) => kindOf(asked) === name);
    referents.push(await kindNamed(name).referents?.(repository, cases));
  }
  return referents;
}
