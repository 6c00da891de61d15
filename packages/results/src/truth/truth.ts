import { z } from "zod";
import { envelope } from "../envelope.js";
import { truthCaseSchema } from "./truth-case.js";

/** How far a language's names were resolved. */
export const languageTruthSchema = z.object({
  language: z.string(),
  /** `names` when no compiler ran. */
  resolver: z.string(),
  version: z.string().nullable(),
  files: z.number(),
  resolved_files: z.number(),
  /** The calls in the resolved files, and those that lead into the repository or into a library. Null for `names`. */
  calls: z.number().nullable(),
  placed: z.number().nullable(),
});
export type LanguageTruth = z.infer<typeof languageTruthSchema>;

/** Why a kind of question could not be asked, and the command that would make it possible. */
export const notMeasuredSchema = z.object({ reason: z.string(), command: z.array(z.string()).optional() });

/** The expected answers to a suite, read from one state of one repository. */
export const truthSchema = z.object({
  ...envelope("truth", 2),
  /** The version of the rules that turn source into expected answers. */
  truth_version: z.number(),
  corpus: z.string(),
  /** Null for a folder without git history. */
  commit: z.string().nullable(),
  /** Identifies the source and compiler settings that were read, committed or not. */
  content_hash: z.string(),
  /** The other files that the compilers read or looked for, such as `go.mod`, and their hash. */
  build_files: z.object({ paths: z.array(z.string()), hash: z.string() }).optional(),
  /** The extensions that readers read, with their dots. */
  extensions: z.array(z.string()),
  basis: z.enum(["auto", "name", "compiler"]),
  /** The most common first. Empty when no case needed a resolver. */
  languages: z.array(languageTruthSchema).optional(),
  /** Source files that could not be read. A tool that names one is neither right nor wrong. */
  skipped_files: z.array(z.string()).optional(),
  case_files: z.object({ cases: z.string().nullable(), blast: z.string().nullable() }),
  /** Null when the cases were given, not mined. */
  seed: z.number().nullable(),
  /** The prefixes of the ids that compete for a rank: `FR` stands for `FR-CAL-101`. */
  id_families: z.array(z.string()),
  /** By file, its functions as `packFunctions` writes them. Present where a case is scored by function. */
  functions: z.record(z.string(), z.string()).optional(),
  /** The run of the tests that the `tests` cases rest on: the test files that ran, and the other files that may be tests. */
  observed: z.object({ test_files: z.array(z.string()), unrun_files: z.array(z.string()) }).optional(),
  /** The kinds of case that were asked for. `lists` has a heading for each key of a case that a report lists. */
  kinds: z.array(
    z.object({ name: z.string(), lists: z.record(z.string(), z.string()), not_measured: notMeasuredSchema.optional() }),
  ),
  /** The blast cases, then the retrieval cases, each in file order. */
  cases: z.array(truthCaseSchema),
});
export type Truth = z.infer<typeof truthSchema>;
