import { counted } from "@plumbline/results";
import { z } from "zod";
import { caseOf } from "../../case-files/fields.js";
import type { Case, Kind } from "../kind.js";
import { judgeFunctions } from "./truth.js";

const unusedTruth = z.object({
  basis: z.literal("compiler"),
  /** The functions that nothing uses, and that nothing outside could. */
  functions: z.array(z.string()),
  /** How many are used, and how many are left open. */
  used: z.number(),
  unjudged: z.number(),
  /** The files that `verdicts` refers to by number. */
  using_files: z.array(z.string()),
  /**
   * By file, a verdict for each line of the truth's `functions`, with spaces between them: `-` for unused, `?` for
   * unjudged, and otherwise the file and the line of a use, as in `3:120`.
   */
  verdicts: z.record(z.string(), z.string()),
});
export type UnusedTruth = z.infer<typeof unusedTruth>;

/** There is one such question for a repository. */
export const unused: Kind<Case, UnusedTruth> = {
  caseSchema: caseOf(["unused"], {}),
  truthSchema: unusedTruth,
  identity: () => [],
  subject: () => "unused code",
  mine: async ({ languages }, { count }) =>
    count > 0 && languages.some(({ resolved_files }) => resolved_files > 0) ? [{ kind: "unused", mined: "all" }] : [],
  truth: (context) =>
    context.languages.some(({ resolved_files }) => resolved_files > 0)
      ? judgeFunctions(context)
      : { reason: "No compiler read this repository, and only a compiler can show a use.", unjudged: true },
  describe: ({ functions, used, unjudged }) => ({
    title: "Functions that can be deleted",
    summary: `The compiler finds ${counted(functions.length, "function")} unused and ${used} in use. It leaves ${unjudged} open.`,
  }),
  lists: { functions: "Unused" },
  shared: ({ functions }) => ({ functions: functions().table() }),
};
