import { counted } from "@plumbline/results";
import { z } from "zod";
import { caseOf, path, text } from "../../case-files/fields.js";
import { sorted } from "../../collections.js";
import { isSupport } from "../../repository/file-roles.js";
import type { TruthContext } from "../../truth/context.js";
import { drawFunctions } from "../callers/mine.js";
import { type FunctionCase, functionsTruth } from "../callers/shapes.js";
import { findFunction } from "../callers/truth.js";
import type { Kind } from "../kind.js";
import { type Runs, runsOf } from "./runs.js";

const testsTruth = functionsTruth
  .pick({ target: true, file: true, line: true, symbol_kind: true, language: true, shared_name: true })
  .extend({
    /** The test files that ran it. */
    files: z.array(z.string()),
    /** They ran only something written inside it, or may depend on its run at import. */
    unjudged_files: z.array(z.string()),
  });

export const tests: Kind<FunctionCase, z.infer<typeof testsTruth>> = {
  caseSchema: caseOf(["tests"], { target: text, file: path }),
  truthSchema: testsTruth,
  identity: ({ target, file }) => [target, file],
  subject: ({ target }) => target,

  async mine(context, draw) {
    const runs = runsIn(context);
    return drawFunctions(context, draw, "tests", {
      isCandidate(symbol) {
        const ran = runs?.of(context.functions().declarationsOf(symbol));
        return ran !== undefined && ran.sure.size > 0 && !ran.atImport;
      },
    });
  },

  truth(context, asked) {
    const subject = findFunction({ ...context, basis: "auto" }, asked);
    if ("reason" in subject) return subject;
    const [symbol] = subject;
    const runs = runsIn(context);
    const unjudged = (reason: string) => ({ reason, unjudged: true as const });
    if (!runs) return unjudged("Only a run of the tests can answer this. Give one with --observed.");
    if (!runs.sees(symbol.file)) return unjudged(`The run of the tests could not see the code of ${symbol.file}.`);
    const { sure, possible, atImport } = runs.of(subject.flatMap(context.functions().declarationsOf));
    if (sure.size === 0 && (atImport || possible.size > 0))
      return unjudged(
        `The record shows no test that runs ${asked.target} itself, but its code ran, at import or later.`,
      );
    return {
      ...{ target: asked.target, file: symbol.file, line: symbol.line, symbol_kind: symbol.kind },
      ...{ language: symbol.language, shared_name: context.users.isShared(symbol) },
      files: sorted(sure),
      unjudged_files: sorted(atImport ? runs.tests.filter((file) => !sure.has(file)) : possible),
    };
  },
  describe: ({ target, symbol_kind, file, line, files }) => ({
    title: `Test files that run ${target}`,
    summary: `The ${symbol_kind} at ${file}:${line} ran in ${counted(files.length, "test file")}.`,
  }),
  lists: { files: "Test files", unjudged_files: "They may depend on it, so they are neither expected nor wrong" },

  shared(context) {
    const ran = new Set(runsIn(context)?.tests);
    const unrun_files = context.repository.sources.filter((file) => isSupport(file) && !ran.has(file));
    return { observed: { test_files: [...ran], unrun_files } };
  },
};

function runsIn({ testRun, functions }: TruthContext): Runs | undefined {
  return testRun ? runsOf(testRun.record, functions()) : undefined;
}
