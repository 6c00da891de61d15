import type { Suite } from "../case-files/cases.js";
import type { CaseKind } from "../case-files/suites.js";
import { mineChanges } from "../kinds/changes/mine.js";
import { mineImpact } from "../kinds/impact/mine.js";
import { mineRetrieval } from "../kinds/retrieval/mine.js";
import { mineTraces } from "../kinds/trace/mine.js";
import { PARTIAL, SHALLOW } from "../repository/checkout.js";
import { historyEdges } from "../repository/history.js";
import type { TruthContext } from "../truth/context.js";
import { type Draw, drawOf, type Part } from "./draw.js";
import { DEFAULT_SEED, type MineOptions, QUICK_SIZES, sizesOf, VALIDATION_SIZES } from "./options.js";

const NO_HISTORY = {
  code: "no_history",
  message: "The folder has no git history, so no changes cases, and no paraphrases from commit subjects, were mined.",
};

/** Draws one part of a suite. What falls short in the development part is noted among the context's caveats. */
export async function drawSuite(context: TruthContext, options: MineOptions, part: Part): Promise<Suite> {
  const { seed = DEFAULT_SEED, sizes } = options;
  const { repository, caveats } = context;
  async function mine<Case>(
    kind: CaseKind,
    miner: (context: TruthContext, draw: Draw) => Promise<Case[]>,
  ): Promise<Case[]> {
    const size = sizesOf(options)[kind];
    if (size === 0) return [];
    if (kind === "changes" || kind === "retrieval") {
      if (repository.commit === null) caveats.add(NO_HISTORY);
      else if ((await historyEdges(repository)) !== "") caveats.add(SHALLOW);
    }
    if (repository.commit === null && kind === "changes") return [];
    repository.onProgress?.({ message: `Mining ${kind} cases${part === "validation" ? " for validation" : ""}` });
    const cases = await miner(context, drawOf(part, seed, part === "validation" ? VALIDATION_SIZES[kind] : size));
    if (repository.reads.historyMissing) caveats.add(PARTIAL);
    // The default sizes are a ceiling, which a small repository is not expected to reach.
    if (part === "development" && cases.length < (sizes?.[kind] ?? QUICK_SIZES[kind])) {
      const message = `The repository gave ${cases.length} sound ${kind} cases of the ${size} asked for.`;
      caveats.add({ code: "few_cases", message });
    }
    return cases;
  }
  return {
    blast: [
      ...(await mine("impact", mineImpact)),
      ...(await mine("trace", mineTraces)),
      ...(await mine("changes", mineChanges)),
    ],
    retrieval: await mine("retrieval", mineRetrieval),
  };
}
