import { counted } from "@plumbline/results";
import type { Kind } from "../kind.js";
import { mineCallers } from "./mine.js";
import { callersCase, type FunctionCase, type FunctionsTruth, functionsTruth } from "./shapes.js";
import { findCallers } from "./truth.js";

export const callers: Kind<FunctionCase, FunctionsTruth> = {
  caseSchema: callersCase,
  truthSchema: functionsTruth,
  identity: ({ target, file }) => [target, file],
  subject: ({ target }) => target,
  mine: mineCallers,
  truth: findCallers,
  describe: ({ target, symbol_kind, file, line, functions, basis }) => ({
    title: `Functions that call ${target}`,
    summary: `The ${symbol_kind} at ${file}:${line} is called by ${counted(functions.length, "function")}, by ${basis}.`,
  }),
  lists: { functions: "Callers", unjudged_functions: "They may call it, so they are neither expected nor wrong" },
  shared: ({ functions }) => ({ functions: functions().table() }),
};
