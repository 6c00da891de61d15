import type { Caveat, Truth, TruthCase } from "@plumbline/results";
import { type BlastCase, caseId, type RetrievalCase, type Suite } from "../case-files/cases.js";
import { kindOf } from "../case-files/suites.js";
import { changesTruth } from "../kinds/changes/truth.js";
import { impactTruth } from "../kinds/impact/truth.js";
import type { Spellings } from "../kinds/retrieval/spellings.js";
import { retrievalTruth } from "../kinds/retrieval/truth.js";
import { traceTruth } from "../kinds/trace/truth.js";
import { drawSuite } from "../mine/draw-suite.js";
import type { MineOptions } from "../mine/options.js";
import { noteUnreadCode } from "../repository/code.js";
import { pause, type Repository } from "../repository/open.js";
import { openContext, type TruthContext } from "./context.js";

const REPEATED: Caveat = {
  code: "repeated_cases",
  message: "Cases that are written more than once, and so weigh more",
};
const STALE: Caveat = { code: "stale_cases", message: "Stale cases, which are not asked or scored" };
const UNJUDGED: Caveat = {
  code: "unjudged_cases",
  message: "Traces that the source does not settle, which are not asked or scored",
};

/** Parses the repository, mines a suite unless one is given, and finds the truth of each case. */
export async function evaluate(
  repository: Repository,
  given: Suite | null,
  spellings: Spellings,
  options: MineOptions,
  compilers: unknown,
): Promise<Pick<Truth, "cases" | "caveats" | "languages"> & { skipped: string[] }> {
  const context = await openContext(repository, options, compilers);
  const { blast, retrieval } = given ?? (await drawSuite(context, options, "development"));
  const asked = [...blast, ...retrieval];
  const cases: TruthCase[] = [];
  const seen = new Map<string, number>();
  for (const written of asked) {
    await pause(repository);
    repository.onProgress?.({ message: "Reading the truth", done: cases.length, total: asked.length });
    const id = caseId(written);
    const copy = (seen.get(id) ?? 0) + 1;
    seen.set(id, copy);
    if (copy > 1) context.caveats.add(REPEATED, subjectOf(written));
    const truth = await truthOf(context, written, spellings, copy > 1 ? `${id}-${copy}` : id);
    if (truth.state === "stale") context.caveats.add(truth.unjudged ? UNJUDGED : STALE, subjectOf(written));
    cases.push(truth);
  }
  noteUnreadCode(context.code, context.caveats);
  const skipped = context.code.skipped.map(({ file }) => file);
  return { cases, caveats: context.caveats.list(), languages: context.languages, skipped };
}

async function truthOf(
  context: TruthContext,
  asked: BlastCase | RetrievalCase,
  spellings: Spellings,
  id: string,
): Promise<TruthCase> {
  const found =
    asked.kind === "impact"
      ? impactTruth(context, asked)
      : asked.kind === "changes"
        ? await changesTruth(context, asked)
        : asked.kind === "trace"
          ? traceTruth(context, asked)
          : retrievalTruth(context, asked, spellings);
  if (!("reason" in found)) return { id, state: "scored", ...found, case: asked };
  return { id, state: "stale", kind: kindOf(asked), ...found, case: asked };
}

function subjectOf(asked: BlastCase | RetrievalCase): string {
  if (asked.kind === "impact") return asked.target;
  if (asked.kind === "trace") return `${asked.from} to ${asked.to}`;
  return asked.kind === "changes" ? asked.base : asked.expect;
}
