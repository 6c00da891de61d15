import { z } from "zod";
import { intervalSchema } from "../envelope.js";

/** A share from 0 to 1 over `n` cases, with its 95% interval. Both are null when nothing was measured. */
export const rateSchema = z.object({
  n: z.number(),
  value: z.number().nullable(),
  interval: intervalSchema.nullable(),
});
export type Rate = z.infer<typeof rateSchema>;

/** Two tools on the `n` cases that both were scored on. `left` is the one with the higher mean. */
const pairedTestSchema = z.object({
  measure: z.string(),
  left: z.string(),
  right: z.string(),
  n: z.number(),
  /** The mean of left minus right. */
  difference: z.number(),
  /** With `simultaneous`, it holds zero whenever no difference was detected. Without, it is for this pair alone. */
  interval: intervalSchema.nullable(),
  p: z.number(),
  /** By Holm's method, over all the tests that this one is stored with. */
  p_adjusted: z.number(),
  verdict: z.enum(["left_higher", "no_detectable_difference"]),
});
export type PairedTest = z.infer<typeof pairedTestSchema>;

/** Several tools on the same cases: each one's rate on each measure, and a test of every pair. */
export const rateComparisonSchema = z.object({
  seed: z.number(),
  alpha: z.number(),
  /** The intervals of the tests are widened for their number. */
  simultaneous: z.boolean().optional(),
  rates: z.array(rateSchema.extend({ measure: z.string(), tool: z.string() })),
  tests: z.array(pairedTestSchema),
});
export type RateComparison = z.infer<typeof rateComparisonSchema>;
