import { z } from "zod";
import { notMeasuredSchema } from "../truth/truth.js";

/** A suite as a result describes it, so that a reader of results needs no list of suites. */
export const jobSchema = z.object({
  /** Its key in each tool's `summary`. */
  name: z.string(),
  /** The user's question. */
  title: z.string(),
  /** The key in `rates` of the measure that tools are compared on. Listing more cannot raise it. */
  deciding: z.string(),
  /** The labels of `rates`, by key. A `minor` one is shown only among the details. */
  measures: z.record(z.string(), z.object({ label: z.string(), minor: z.boolean().optional() })),
  /** The labels of the summary's `by_…` breakdowns, by key. */
  facets: z.record(z.string(), z.string()),
  /** Figures that stand under the job's own: one part of a breakdown, or another measure. */
  highlights: z.array(
    z.object({
      label: z.string(),
      part: z.tuple([z.string(), z.string()]).optional(),
      measure: z.string().optional(),
    }),
  ),
  /** How it is scored, in a sentence or two. */
  legend: z.string(),
  not_measured: notMeasuredSchema.optional(),
});
export type Job = z.infer<typeof jobSchema>;

/** The name of a compared measure in words: `callers`, `impact precision`, `call recall`. */
export function measureLabel(measure: string): string {
  return measure === "edges" ? "calls" : measure.replace(/^edges_/, "call_").replaceAll("_", " ");
}
