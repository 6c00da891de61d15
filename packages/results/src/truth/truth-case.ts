import { z } from "zod";

const common = {
  /** Made from what the case asks, so it is the same in every run and at every commit. */
  id: z.string(),
  /** The name of its suite. */
  kind: z.string(),
  /** The line of the case file as written, unknown keys included. */
  case: z.record(z.string(), z.unknown()),
};

/** The other keys hold the expected answer, in the shape that `@plumbline/cases` gives the kind. */
const scoredSchema = z.looseObject({
  ...common,
  state: z.literal("scored"),
  /** The question, and its answer in a line. */
  title: z.string(),
  summary: z.string(),
  language: z.string().nullable().optional(),
  /** The name that is asked about also means something else, in the repository or in a library that it calls. */
  shared_name: z.boolean().optional(),
  /** `name` if no compiler stands behind the answer. */
  basis: z.string().optional(),
  /** For the first members of the answer, a line that makes each one, cut at 200 characters. `file` defaults to the member. */
  sites: z.record(z.string(), z.object({ file: z.string().optional(), line: z.number(), text: z.string() })).optional(),
});

const staleSchema = z.object({
  ...common,
  state: z.literal("stale"),
  reason: z.string(),
  /** The case is sound, but the source does not settle it. */
  unjudged: z.literal(true).optional(),
});

export const truthCaseSchema = z.discriminatedUnion("state", [scoredSchema, staleSchema]);

export type ScoredTruthCase = z.infer<typeof scoredSchema>;
/** A stale case is one that the repository no longer bears out. It is reported, and never asked or scored. */
export type TruthCase = z.infer<typeof truthCaseSchema>;
