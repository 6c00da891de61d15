import type { Caveat, Truth, TruthCase } from "@plumbline/results";
import type { Case } from "../case-files/fields.js";
import { caseId, casesOf, kindNamed, kindOf } from "../kinds/index.js";
import { KIND_NAMES, needsTests } from "../kinds/table.js";
import { drawSuite } from "../mine/draw-suite.js";
import type { MineOptions } from "../mine/options.js";
import type { TestRun } from "../observed/open.js";
import { noteUnreadCode } from "../repository/code.js";
import { hashBuildFiles } from "../repository/content.js";
import { pause, type Repository } from "../repository/open.js";
import { openContext, type Stale, type TruthContext } from "./context.js";

const REPEATED: Caveat = {
  code: "repeated_cases",
  message: "Cases that are written more than once, and so weigh more",
};
const STALE: Caveat = { code: "stale_cases", message: "Stale cases, which are not asked or scored" };
const UNJUDGED: Caveat = {
  code: "unjudged_cases",
  message: "Cases that the source does not settle, which are not asked or scored",
};

type Evaluated = Pick<Truth, "cases" | "caveats" | "languages" | "build_files"> & {
  skipped: string[];
  shared: Partial<Truth>;
};

/** Parses the repository, mines a suite unless one is given, and finds the truth of each case. */
export async function evaluate(
  repository: Repository,
  given: Case[] | null,
  options: MineOptions,
  compilers: unknown,
  testRun: TestRun | null,
): Promise<Evaluated> {
  const opened = await openContext(repository, options, compilers, testRun);
  const asked = given ?? (await drawSuite(opened, options, "development"));
  const context = { ...opened, asked };
  const cases: TruthCase[] = [];
  const seen = new Map<string, number>();
  for (const written of asked) {
    await pause(repository);
    repository.onProgress?.({ message: "Reading the truth", done: cases.length, total: asked.length });
    const [id, subject] = [caseId(written), kindNamed(kindOf(written)).subject(written)];
    const copy = (seen.get(id) ?? 0) + 1;
    seen.set(id, copy);
    if (copy > 1) context.caveats.add(REPEATED, subject);
    const truth = await truthOf(context, written, copy > 1 ? `${id}-${copy}` : id);
    // Without a record the whole job is shown as not measured.
    const isExplained = testRun === null && needsTests(kindOf(written));
    if (truth.state === "stale" && !isExplained) context.caveats.add(truth.unjudged ? UNJUDGED : STALE, subject);
    cases.push(truth);
  }
  const shared = KIND_NAMES.map((name) => {
    const truths = casesOf({ cases }, name);
    return truths.length > 0 && kindNamed(name).shared?.(context, truths);
  });
  noteUnreadCode(context.code, context.caveats);
  const skipped = context.code.skipped.map(({ file }) => file);
  const { caveats, languages } = context;
  const paths = context.consulted;
  const build_files = compilers === null ? undefined : { paths, hash: hashBuildFiles(repository, paths) };
  return { cases, caveats: caveats.list(), languages, build_files, skipped, shared: Object.assign({}, ...shared) };
}

async function truthOf(context: TruthContext, asked: Case, id: string): Promise<TruthCase> {
  const kind = kindOf(asked);
  const { truth, describe } = kindNamed(kind);
  const found = await truth(context, asked);
  if ("reason" in found) return { id, state: "stale", kind, ...(found as Stale), case: asked };
  return { id, state: "scored", kind, ...describe(found), ...found, case: asked };
}
