import { z } from "zod";

const itemSchema = z.object({
  file: z.string(),
  symbol: z.string().optional(),
  id: z.string().optional(),
  line: z.number().optional(),
  depth: z.number().optional(),
  /** The line that a search matched. */
  text: z.string().optional(),
});

/** What a tool said to one question. Every score can be made again from this and the truth. */
export const comparisonAnswerSchema = z.object({
  status: z.enum(["answered", "not_found", "ambiguous", "unsupported", "failed"]),
  truncated: z.boolean(),
  degraded: z.boolean(),
  message: z.string().nullable(),
  via: z.enum(["cli", "mcp"]).optional(),
  wall_ms: z.number().nullable(),
  /** Other questions ran beside it, so its time is no part of the latency. */
  concurrent: z.boolean().optional(),
  bytes: z.number(),
  /** The size of the reply that an agent would read, and its tokens. Absent where that reply was not fetched. */
  read_bytes: z.number().optional(),
  tokens: z.number().optional(),
  /** The reply was so long that its tokens were scaled up from those of its start. */
  tokens_estimated: z.boolean().optional(),
  items: z.array(itemSchema),
  /** How many distinct wrong answers in product and in test code were left out of `items`, for their bulk. They count. */
  more_wrong: z.object({ product: z.number(), test: z.number() }).optional(),
  /** A deep question asked again at depth 1, of a tool that does not give each item's depth. */
  direct_items: z.array(itemSchema).optional(),
  raw: z.string(),
  /** Only the start of the reply is stored. `items` and `bytes` are of the whole. */
  raw_cut: z.boolean().optional(),
  invocations: z.array(z.array(z.string())),
});
export type ComparisonAnswer = z.infer<typeof comparisonAnswerSchema>;

/** One answer and its scores. The other keys, such as `recall` and `precision`, are the suite's own. */
export const comparisonRowSchema = z.looseObject({
  suite: z.string(),
  /** The id of a case in `truth.cases`. */
  case: z.string(),
  question: z.record(z.string(), z.union([z.string(), z.number()])),
  ...comparisonAnswerSchema.shape,
  /** On the suite's deciding measure. Null for a case that failed or is unsupported, and in a suite with no scores. */
  score: z.number().nullable(),
  /** The score in a word or two, where a percentage would not say it: `hit`, `rank 3`. */
  outcome: z.string().optional(),
  missing: z.array(z.string()),
  extra: z.array(z.string()),
  /** Why it lost points, with the files or names that each cause accounts for. `causeText` puts a cause in words. */
  mistakes: z.array(z.object({ cause: z.string(), names: z.array(z.string()) })).optional(),
  /** For the first of `extra`, the line that the tool matched, or one that shows it to be wrong. */
  sites: z.record(z.string(), z.object({ file: z.string(), line: z.number(), text: z.string().optional() })).optional(),
  /** It said that nothing depends on the target. Absent where nothing does, and in suites that do not ask. */
  false_comfort: z.boolean().optional(),
});
export type ComparisonRow = z.infer<typeof comparisonRowSchema>;
