import { extensionOf } from "@plumbline/safe-files";
import { type AnswerItem, filesOf } from "./answer.js";
import { type SetJudge, scoreItems, scoreSet } from "./sets.js";

export interface ImpactExpectation {
  /** The declaring file, which is neither right nor wrong in an answer. */
  file: string;
  /** The direct dependents. */
  files: readonly string[];
  /** Files that are not expected and not wrong, such as those that use only a member of the target. */
  related_files?: readonly string[] | undefined;
  /** Files that mention the name only in a comment or a string. They are neither right nor wrong. */
  prose_files?: readonly string[] | undefined;
  /** Source files that the truth could not read. */
  skipped_files?: readonly string[] | undefined;
  /** The indirect dependents that the compiler is sure of, with their depths. Without them no deeper layer is scored. */
  indirect_depths?: Readonly<Record<string, number>> | undefined;
  /** Every file that may be an indirect dependent. */
  indirect_files?: readonly string[] | undefined;
  /** The extensions that the truth looked at. A file with any other cannot be judged. By default, all code can. */
  extensions?: readonly string[] | undefined;
}

export interface ImpactAnswer {
  items: readonly AnswerItem[];
  /** The answer to the same question at depth 1, for a tool that does not give each item's depth. */
  direct?: readonly AnswerItem[] | undefined;
  /** How many wrong files were left out of `items`. */
  more_wrong?: number | undefined;
}

export interface ImpactScore {
  /** The share of the dependents that the answer names, at any depth. */
  recall: number;
  /** The share of the files that it calls direct dependents that are. */
  precision: number;
  /** Of the files that it calls direct dependents, so that padding the deeper layers earns nothing. */
  f1: number;
  /** The same as `f1`. */
  direct_f1: number;
  found: number;
  want: number;
  missing: string[];
  /** Called direct dependents, wrongly. */
  extra: string[];
  unjudged: string[];
  /** Dependents that it names only as indirect ones. */
  too_deep?: string[];
  /** The indirect dependents found and wanted, and how many files of its deeper layers are right and wrong. */
  indirect?: { found: number; want: number; right: number; wrong: number };
}

const PROSE = new Set([".md", ".markdown", ".txt", ".rst", ".adoc"]);

/** Judges the files that an answer names as direct dependents. */
export function fileJudge(truth: ImpactExpectation): SetJudge {
  const read = truth.extensions && new Set(truth.extensions.map((extension) => extension.toLowerCase()));
  const excused = new Set(
    [truth.related_files, truth.prose_files, truth.skipped_files].flatMap((files) => files ?? []),
  );
  const wasRead = (extension: string): boolean => read?.has(extension) ?? !PROSE.has(extension);
  return {
    wanted: truth.files,
    memberOf: ({ file, depth = 1 }) => (depth <= 1 && file !== "" && file !== truth.file ? file : undefined),
    isUnjudged: (file) => excused.has(file) || !wasRead(extensionOf(file)),
  };
}

export function scoreImpact(
  truth: ImpactExpectation,
  { items, direct = items, more_wrong }: ImpactAnswer,
): ImpactScore {
  const judge = fileJudge(truth);
  const wanted = new Set(truth.files);
  const claimed = new Set(direct.flatMap((item) => judge.memberOf(item) ?? []));
  const deeper = filesOf(items).filter((file) => !claimed.has(file) && file !== truth.file);
  const { recall, missing } = scoreSet(wanted, [...claimed, ...deeper]);
  const atFirstDepth = scoreItems(judge, direct, more_wrong);
  const score = {
    ...atFirstDepth,
    recall,
    direct_f1: atFirstDepth.f1,
    found: wanted.size - missing.length,
    missing,
    too_deep: deeper.filter((file) => wanted.has(file)).sort(),
  };
  if (truth.indirect_depths === undefined) return score;
  const sure = new Set(Object.keys(truth.indirect_depths));
  const possible = new Set(truth.indirect_files);
  const right = deeper.filter((file) => sure.has(file)).length;
  const wrong = deeper.filter(
    (file) => !judge.isUnjudged(file) && !wanted.has(file) && !sure.has(file) && !possible.has(file),
  );
  const found = right + [...claimed].filter((file) => sure.has(file)).length;
  return { ...score, indirect: { found, want: sure.size, right, wrong: wrong.length } };
}
