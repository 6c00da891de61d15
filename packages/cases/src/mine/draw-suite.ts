import type { Case } from "../case-files/fields.js";
import { kindNamed } from "../kinds/index.js";
import { KIND_TABLE } from "../kinds/table.js";
import { PARTIAL, SHALLOW } from "../repository/checkout.js";
import { historyEdges } from "../repository/history.js";
import type { TruthContext } from "../truth/context.js";
import { drawOf, type Part } from "./draw.js";
import { DEFAULT_SEED, type MineOptions, sizesOf } from "./options.js";

const NO_HISTORY = {
  code: "no_history",
  message: "The folder has no git history, so no changes cases, and no paraphrases from commit subjects, were mined.",
};

/** Draws one part of a suite. What falls short in the development part is noted among the context's caveats. */
export async function drawSuite(context: TruthContext, options: MineOptions, part: Part): Promise<Case[]> {
  const { repository, caveats } = context;
  const drawn: Case[][] = [];
  for (const [kind, size] of sizesOf(options)) {
    const { needs, sizes } = KIND_TABLE[kind];
    if (needs.includes("observed") && context.testRun === null) continue;
    if (needs.includes("history")) {
      if (repository.commit === null) caveats.add(NO_HISTORY);
      else if ((await historyEdges(repository)) !== "") caveats.add(SHALLOW);
    }
    repository.onProgress?.({ message: `Mining ${kind} cases${part === "validation" ? " for validation" : ""}` });
    const draw = drawOf(part, options.seed ?? DEFAULT_SEED, part === "validation" ? sizes.validation : size);
    const cases = await kindNamed(kind).mine(context, draw);
    if (repository.reads.historyMissing) caveats.add(PARTIAL);
    const isExplained = cases.length === 0 && needs.includes("history") && repository.commit === null;
    // The default sizes are a ceiling, which a small repository is not expected to reach.
    if (part === "development" && !isExplained && cases.length < (options.sizes?.[kind] ?? sizes.quick)) {
      const message = `The repository gave ${cases.length} sound ${kind} cases of the ${size} asked for.`;
      caveats.add({ code: "few_cases", message });
    }
    drawn.push(cases);
  }
  return drawn.flat();
}
