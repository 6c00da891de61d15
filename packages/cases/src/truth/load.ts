import { readResult, type Truth, type TruthCase } from "@plumbline/results";
import { extensionOf, InputError } from "@plumbline/safe-files";
import { type CaseFiles, readGivenCases } from "../case-files/read.js";
import { caseId, casesOf, kindNamed, malformedCase, type TypedTruth } from "../kinds/index.js";
import { KIND_NAMES, kindsOf } from "../kinds/table.js";
import { hashBuildFiles, hashFiles } from "../repository/content.js";
import { openRepository, type Repository, type RepositoryOptions } from "../repository/open.js";
import { TRUTH_VERSION } from "./build.js";

export interface LoadTruthOptions extends RepositoryOptions, CaseFiles {}

/**
 * Reads a truth file, and refuses it unless it is true of the repository as it is now.
 * With case files, only their cases are returned, and the truth file must hold each of them.
 */
export async function loadTruth(path: string, options: LoadTruthOptions): Promise<TypedTruth> {
  const refuse = (problem: string): InputError =>
    new InputError(path, undefined, `${problem} Make it again with \`three-graphs truth\`.`);
  const truth = await readResult(path, "truth");
  const repository = await openRepository(options);
  const problem =
    identityProblem(truth, repository) ?? malformedCase(truth) ?? (await referentProblem(truth, repository));
  if (problem !== undefined) throw refuse(problem);
  if (truth.truth_version < TRUTH_VERSION) {
    const message = `This truth follows version ${truth.truth_version} of the rules, and this release follows ${TRUTH_VERSION}. Make it again with \`three-graphs truth\` to get the corrections.`;
    truth.caveats.push({ code: "older_truth", message });
  }
  const given = await readGivenCases(options);
  const inSuites = truth.cases.filter(({ kind }) => kindsOf(options.suites).some((name) => name === kind));
  const kinds = truth.kinds.filter(({ name }) => kindsOf(options.suites).some((each) => each === name));
  if (!given) return { ...truth, kinds, cases: inSuites } as TypedTruth;
  const wanted = new Set(given.map(caseId));
  const cases = inSuites.filter((found) => wanted.has(askedId(found)));
  const lacking = wanted.size - new Set(cases.map(askedId)).size;
  if (lacking > 0) throw refuse(`this truth lacks ${lacking} of the ${wanted.size} cases in the case files.`);
  return { ...truth, kinds, cases } as TypedTruth;
}

function identityProblem(truth: Truth, repository: Repository): string | undefined {
  const at = (commit: string | null): string => (commit === null ? "no commit" : `commit ${commit.slice(0, 12)}`);
  if (truth.truth_version > TRUTH_VERSION) {
    return `this truth follows version ${truth.truth_version} of the rules, and this release follows ${TRUTH_VERSION}.`;
  }
  if (truth.commit !== repository.commit) {
    return `this truth was read at ${at(truth.commit)}, but ${repository.root} is at ${at(repository.commit)}.`;
  }
  if (truth.build_files && truth.build_files.hash !== hashBuildFiles(repository, truth.build_files.paths)) {
    return `this truth was read with other build files than ${repository.root} has now.`;
  }
  // By the file's own extensions, so that it loads without the outside readers that made it.
  const sources = repository.files.filter((file) => truth.extensions.includes(extensionOf(file)));
  if (truth.content_hash === hashFiles(repository.root, [...sources, ...repository.settings])) return undefined;
  return `this truth was read from other source than ${repository.root} holds now.`;
}

/** Prose and branch names are outside the content hash, so they are looked up again. */
async function referentProblem(truth: Truth, repository: Repository): Promise<string | undefined> {
  for (const name of KIND_NAMES) {
    const problem = await kindNamed(name).outdated?.(repository, casesOf(truth, name));
    if (problem !== undefined) return problem;
  }
  return undefined;
}

/** Without the number that tells the copies of a repeated case apart. */
function askedId({ id }: TruthCase): string {
  return id.split("-", 2).join("-");
}
