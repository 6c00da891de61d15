import { counted } from "@plumbline/results";
import type { Kind } from "../kind.js";
import { mineImpact } from "./mine.js";
import { type ImpactCase, type ImpactTruth, impactCase, impactTruth } from "./shapes.js";
import { findDependents } from "./truth.js";

export const impact: Kind<ImpactCase, ImpactTruth> = {
  caseSchema: impactCase,
  truthSchema: impactTruth,
  identity: ({ target, file, exts }) => [target, file, exts],
  subject: ({ target }) => target,
  mine: mineImpact,
  truth: findDependents,
  describe: ({ target, symbol_kind, file, line, files, basis }) => ({
    title: `Files that use ${target}`,
    summary: `The ${symbol_kind} at ${file}:${line} is used by ${counted(files.length, "file")}, by ${basis}.`,
  }),
  lists: {
    files: "Dependents",
    name_files: "Files whose code has the name",
    related_files: "Related or unsure, so neither expected nor wrong",
    prose_files: "They mention it in prose, which is neither right nor wrong",
    indirect_files: "Indirect dependents",
  },
};
