import {
  buildTruth,
  describeResolution,
  KIND_NAMES,
  type KindName,
  type KnownCalls,
  kindsOf,
  loadTruth,
  readCalls,
  type SuiteChoice,
  sizesOf,
  type TruthOptions,
  whyUnmeasured,
} from "@plumbline/cases";
import type { Truth } from "@plumbline/results";
import { casesToAsk } from "../suites/index.js";

/** The repository and the options leave no case to put to a tool. */
export class NothingToAskError extends Error {}

export interface CaseOptions extends Omit<TruthOptions, "suites"> {
  /** By default, the census and every suite that there are cases for. */
  suites?: readonly (SuiteChoice | "edges")[] | undefined;
  /** A truth file to use in place of reading the repository. */
  truth?: string | undefined;
}

export interface ChosenCases {
  truth: Truth;
  /** The truth of the census, if that was chosen. */
  uses: KnownCalls | null;
  /** The names of the suites, for the result's header. */
  suites: string[];
  /** The most cases of each kind, if they were mined. */
  limits: Record<string, number> | null;
}

/** Without case files, cases are mined. */
export async function chooseCases(options: CaseOptions): Promise<ChosenCases> {
  const names: readonly string[] = options.suites ?? [...KIND_NAMES, "edges"];
  const kinds = kindsOf(names);
  const truth = await readTruth(options, kinds);
  const uses = names.includes("edges") ? await readCalls({ ...options, basis: truth.basis }) : null;
  if (uses && !truth.languages?.length) {
    // No case needed a resolver, so the truth does not yet say which ones ran.
    const { languages, caveats } = describeResolution(uses);
    Object.assign(truth, { languages, caveats: [...truth.caveats, ...caveats] });
  }
  const ran = new Set(casesToAsk(truth).map(({ kind }) => kind));
  const mined = [options.cases, options.blast, options.truth, options.given].every((file) => file === undefined);
  // The census can stand alone, but it must not hide that none of the user's own cases could be asked.
  const censusSuffices = uses !== null && (kinds.length === 0 || (mined && uses.files.length > 0));
  if (ran.size === 0 && !censusSuffices) throw new NothingToAskError(whyNothingToAsk(truth));
  const suites = [...kinds.filter((name) => ran.has(name)), ...(uses ? ["edges"] : [])];
  return { truth, uses, suites, limits: mined ? Object.fromEntries(sizesOf({ ...options, suites: kinds })) : null };
}

function readTruth(options: CaseOptions, suites: KindName[]): Promise<Truth> {
  if (options.truth === undefined) return buildTruth({ ...options, suites });
  refuseIgnoredOptions(options);
  return loadTruth(options.truth, { ...options, suites });
}

function refuseIgnoredOptions({ basis, scip, idFamilies, sizes = {} }: CaseOptions): void {
  if ([basis, scip, idFamilies, ...Object.values(sizes)].every((value) => value === undefined)) return;
  throw new Error(
    "A truth file has its basis, id families and cases fixed. Give those options to `three-graphs truth`, or leave out --truth.",
  );
}

function whyNothingToAsk(truth: Truth): string {
  const { cases, caveats, corpus } = truth;
  const reasons = [
    ...cases.flatMap((each) => (each.state === "stale" ? [`Stale: ${each.reason}`] : [])).slice(0, 10),
    ...caveats.map(({ message }) => message),
    ...whyUnmeasured(truth),
  ];
  return [`There is no case to ask about ${corpus}. Check --repo, --suites and the case files.`, ...reasons].join("\n");
}
