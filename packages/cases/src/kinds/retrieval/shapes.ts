import { z } from "zod";
import { caseOf, text, unescaped } from "../../case-files/fields.js";
import { cleanPath } from "../../case-files/paths.js";

const paths = z.array(z.string());

export const retrievalCase = caseOf(["keyword", "paraphrase", "code"], {
  q: text,
  /** An id such as `FR-CAL-101`, or a path. */
  expect: unescaped.transform((value) => (/[\\/]/.test(value) ? cleanPath(value) : value)),
  /** The declaration in the expected file that the question is about. */
  symbol: text.optional(),
});
export type RetrievalCase = z.infer<typeof retrievalCase>;

export const retrievalTruth = z.object({
  category: z.enum(["keyword", "paraphrase", "code"]),
  q: z.string(),
  /** The strict truth: an id, or a path in the form of `files`. */
  expect: z.string(),
  expect_type: z.enum(["id", "file"]),
  /** The soft truth: every file that spells the id, or the expected file alone. */
  files: paths,
  language: z.string().nullable(),
  /** The declaration that the question is about, when the case names one. */
  symbol: z.object({ name: z.string(), start_line: z.number(), end_line: z.number() }).nullable(),
});
export type RetrievalTruth = z.infer<typeof retrievalTruth>;
