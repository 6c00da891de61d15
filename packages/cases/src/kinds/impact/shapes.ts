import { z } from "zod";
import { caseOf, extension, listOf, oneOf, path, text } from "../../case-files/fields.js";

const paths = z.array(z.string());

export const impactCase = caseOf(["impact"], {
  target: text,
  file: path,
  tier: oneOf(["narrow", "wide", "hub"]).optional(),
  exts: listOf(extension).min(1, "is empty. Leave it out to count every language.").optional(),
  /** Do not expect dependents in generated or vendored files. */
  skip_generated: z.boolean("must be true or false.").optional(),
});
export type ImpactCase = z.infer<typeof impactCase>;

export const impactTruth = z.object({
  /** `name` or `Container.name`, as the case has it. */
  target: z.string(),
  /** The declaring file. It is in none of the lists below. */
  file: z.string(),
  line: z.number(),
  symbol_kind: z.string(),
  language: z.string(),
  /** The extensions that the lists are limited to, or null for all. */
  exts: z.array(z.string()).nullable(),
  /** By the count of `files`, whatever the case says. */
  tier: z.enum(["narrow", "wide", "hub"]),
  basis: z.enum(["name", "compiler"]),
  /** The name of the resolver that read the declaring file. */
  resolver: z.string().nullable(),
  /** The name also means something else, in the repository or in a library that it calls. */
  shared_name: z.boolean().optional(),
  /** The direct dependents, on the case's basis. */
  files: paths,
  /** The files that name the symbol in code. */
  name_files: paths,
  /**
   * Not expected, but not wrong even as direct dependents: the users of a type's members or of a method that the
   * target overrides, and uses that the compiler is unsure of.
   */
  related_files: paths,
  /** Not expected, but not wrong in an answer of depth 3: the dependents two or three references away. */
  indirect_files: paths,
  /** Those of `indirect_files` that the compiler is sure of, each with its depth. Absent for truth by name. */
  indirect_depths: z.record(z.string(), z.number()).optional(),
  /** Neither right nor wrong: source files that spell the name only in a comment or a string. */
  prose_files: paths.optional(),
  /** For each of the first 200 of `files`, a line that uses the target, cut at 200 characters. */
  sites: z.record(z.string(), z.object({ line: z.number(), text: z.string() })).optional(),
});
export type ImpactTruth = z.infer<typeof impactTruth>;
