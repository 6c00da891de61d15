import { counted } from "@plumbline/results";
import { z } from "zod";
import { caseOf, path, text } from "../../case-files/fields.js";
import { callers } from "../callers/index.js";
import { isSettled, MAX_FUNCTIONS, mineFunctions } from "../callers/mine.js";
import { type FunctionCase, functionsTruth } from "../callers/shapes.js";
import { asTruth, expectedOf, findFunction } from "../callers/truth.js";
import type { Kind } from "../kind.js";
import { STEPS, surelyReached, upstreamOf } from "./walk.js";

const reachTruth = functionsTruth.extend({
  /** Those of `functions` that call the target themselves. */
  direct_functions: z.array(z.string()),
});

/** A chain of guesses by name proves nothing, so this kind needs a compiler. */
export const reach: Kind<FunctionCase, z.infer<typeof reachTruth>> = {
  ...callers,
  caseSchema: caseOf(["reach"], { target: text, file: path }),
  truthSchema: reachTruth,

  // At least half of the answer lies beyond the first step, so that a list of direct callers cannot pass for it.
  mine: async (context, draw) =>
    mineFunctions(context, draw, "reach", (symbol) => {
      if (context.references.resolverOf(symbol.file) === undefined) return false;
      const within = (steps: number): number =>
        expectedOf(context, [symbol], surelyReached(context, [symbol], steps)).size;
      const direct = within(1);
      if (direct === 0 || direct > MAX_FUNCTIONS / 2) return false;
      const all = within(STEPS);
      return all >= 2 * direct && all <= MAX_FUNCTIONS && isSettled(context, upstreamOf(context, [symbol]));
    }),

  truth(context, asked) {
    const subject = findFunction(context, asked);
    if ("reason" in subject) return subject;
    if (context.references.resolverOf(subject[0].file) === undefined)
      return { reason: `No compiler read ${subject[0].file}, and only a compiler can follow calls.`, unjudged: true };
    const direct = expectedOf(context, subject, surelyReached(context, subject, 1));
    const truth = asTruth(context, asked.target, subject, upstreamOf(context, subject));
    return { ...truth, direct_functions: truth.functions.filter((member) => direct.has(member)) };
  },
  describe: ({ target, symbol_kind, file, line, functions, direct_functions }) => ({
    title: `What a change to ${target} reaches`,
    summary: `The ${symbol_kind} at ${file}:${line} has ${counted(functions.length, "function")} within ${STEPS} calls, ${direct_functions.length} of them within one.`,
  }),
  lists: {
    functions: "Reached",
    direct_functions: "Direct callers",
    unjudged_functions: "Only an unjudged call leads to them, so they are neither expected nor wrong",
  },
};
