import { readResult, type Truth, type TruthCase } from "@plumbline/results";
import { extensionOf, InputError } from "@plumbline/safe-files";
import { caseId, type Suite } from "../case-files/cases.js";
import { kindsOf } from "../case-files/suites.js";
import { findSpellings } from "../kinds/retrieval/spellings.js";
import { hashFiles } from "../repository/content.js";
import { resolveCommit } from "../repository/git.js";
import { openRepository, type Repository, type RepositoryOptions } from "../repository/open.js";
import { TRUTH_VERSION } from "./build.js";
import { type CaseFiles, readSuite } from "./given-suite.js";

export interface LoadTruthOptions extends RepositoryOptions, CaseFiles {}

/**
 * Reads a truth file, and refuses it unless it is true of the repository as it is now.
 * With case files, only their cases are returned, and the truth file must hold each of them.
 */
export async function loadTruth(path: string, options: LoadTruthOptions): Promise<Truth> {
  const refuse = (problem: string): InputError =>
    new InputError(path, undefined, `${problem} Make it again with \`three-graphs truth\`.`);
  const truth = await readResult(path, "truth");
  const repository = await openRepository(options);
  const problem = identityProblem(truth, repository) ?? (await referentProblem(truth, repository));
  if (problem !== undefined) throw refuse(problem);
  if (truth.truth_version < TRUTH_VERSION) {
    const message = `This truth follows version ${truth.truth_version} of the rules, and this release follows ${TRUTH_VERSION}. Make it again with \`three-graphs truth\` to get the corrections.`;
    truth.caveats.push({ code: "older_truth", message });
  }
  const given = await readSuite(options);
  const inSuites = truth.cases.filter(({ kind }) => kindsOf(options.suites).includes(kind));
  if (!given) return { ...truth, cases: inSuites };
  const wanted = idsOf(given);
  const cases = inSuites.filter((found) => wanted.has(askedId(found)));
  const lacking = wanted.size - new Set(cases.map(askedId)).size;
  if (lacking > 0) throw refuse(`this truth lacks ${lacking} of the ${wanted.size} cases in the case files.`);
  return { ...truth, cases };
}

function identityProblem(truth: Truth, repository: Repository): string | undefined {
  const at = (commit: string | null): string => (commit === null ? "no commit" : `commit ${commit.slice(0, 12)}`);
  if (truth.truth_version > TRUTH_VERSION) {
    return `this truth follows version ${truth.truth_version} of the rules, and this release follows ${TRUTH_VERSION}.`;
  }
  if (truth.commit !== repository.commit) {
    return `this truth was read at ${at(truth.commit)}, but ${repository.root} is at ${at(repository.commit)}.`;
  }
  // By the file's own extensions, so that it loads without the outside readers that made it.
  const sources = repository.files.filter((file) => truth.extensions.includes(extensionOf(file)));
  if (truth.content_hash === hashFiles(repository.root, [...sources, ...repository.settings])) return undefined;
  return `this truth was read from other source than ${repository.root} holds now.`;
}

/** Prose and branch names are outside the content hash, so they are looked up again. */
async function referentProblem({ cases }: Truth, repository: Repository): Promise<string | undefined> {
  const scored = cases.filter((found) => found.state === "scored");
  const spellings = findSpellings(
    repository,
    scored.flatMap((found) => (found.kind === "retrieval" ? found.expect : [])),
  );
  for (const found of scored) {
    if (found.kind === "changes" && (await resolveCommit(repository, found.base)) !== found.base_commit) {
      return `the base ${found.base} names another commit than when this truth was read.`;
    }
    if (found.kind !== "retrieval") continue;
    const files = found.expect_type === "id" ? (spellings.get(found.expect) ?? []) : [repository.locate(found.expect)];
    if (files.join("\0") !== found.files.join("\0")) return `${found.expect} has moved since this truth was read.`;
  }
  return undefined;
}

function idsOf({ blast, retrieval }: Suite): Set<string> {
  return new Set([...blast, ...retrieval].map(caseId));
}

/** Without the number that tells the copies of a repeated case apart. */
function askedId({ id }: TruthCase): string {
  return id.split("-", 2).join("-");
}
