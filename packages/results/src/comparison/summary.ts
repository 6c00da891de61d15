import { z } from "zod";
import { type EdgesSummary, edgesSummarySchema } from "./census.js";
import { rateSchema } from "./rates.js";

const spread = z.object({ median: z.number(), p95: z.number() }).nullable();
const rates = z.record(z.string(), rateSchema);

/** How a suite's cases ended. Every rate is over all `n` of them: one without an answer earns nothing. */
const tallySchema = z.object({
  /** Anything but `measured` says why the suite has no scores. */
  state: z.enum(["measured", "unsupported", "failed", "degraded"]),
  n: z.number(),
  answered: z.number(),
  not_found: z.number(),
  ambiguous: z.number(),
  unsupported: z.number(),
  failed: z.number(),
  truncated: z.number(),
  /** The tool cut answers short where that may have cost a point or more, so the scores are a floor. */
  cut_short: z.boolean().optional(),
  /** For a floor, the deciding score that the tool would have if the answers that it cut lacked nothing. */
  ceiling: z.number().optional(),
  degraded: z.number(),
  /** The transports that gave the answers. */
  via: z.array(z.string()).optional(),
  /** What a reader must know of this tool's score here. */
  note: z.string().optional(),
  /** How many cases lost points to each cause, the commonest first. */
  causes: z.record(z.string(), z.number()).optional(),
  /** The tokens of all answers, over the points that they earned. Null when they earned none. */
  tokens_per_right: z.number().nullable().optional(),
  /** Not every reply's tokens were counted. */
  tokens_estimated: z.boolean().optional(),
  /** Of the questions that got a reply and ran alone. */
  latency_ms: spread,
  /** Of what an agent would read. */
  answer_bytes: spread,
});
export type ComparisonTally = z.infer<typeof tallySchema>;

/** The other keys are the suite's own counts, and the breakdowns that its job names. */
const suiteSummarySchema = z.looseObject({ ...tallySchema.shape, rates });
export type SuiteSummary = z.infer<typeof suiteSummarySchema>;

/** By the name of the suite. One that did not run has no key. */
export const comparisonSummarySchema: z.ZodType<{ edges?: EdgesSummary | undefined }> = z
  .object({ edges: edgesSummarySchema.optional() })
  .catchall(suiteSummarySchema);

export function summaryOf({ summary }: { summary: object }, job: string): SuiteSummary | undefined {
  return (summary as Record<string, SuiteSummary>)[job];
}

/** The rates in each part of one of a summary's breakdowns. */
export function partsOf(summary: SuiteSummary | undefined, facet: string): Record<string, Pick<SuiteSummary, "rates">> {
  return (summary?.[facet] ?? {}) as Record<string, Pick<SuiteSummary, "rates">>;
}
