import { counted } from "@plumbline/results";
import type { Case } from "../../case-files/fields.js";
import { caseOf } from "../../case-files/fields.js";
import type { Kind } from "../kind.js";
import { type UnusedTruth, unusedTruth } from "./shapes.js";
import { judgeFunctions } from "./truth.js";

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
