import { z } from "zod";
import { checkSchema } from "../check.js";
import { controlChangeSchema } from "../controls/controls.js";
import { envelope } from "../envelope.js";
import { rateComparisonSchema, rateSchema } from "./rates.js";

const sideSchema = z.object({ spec: z.string(), version: z.string(), via: z.string(), verified: z.boolean() });

const suiteDeltaSchema = z.object({
  suite: z.string(),
  /** The protocol's figure for the suite. */
  measure: z.string(),
  old: rateSchema,
  new: rateSchema,
  /** `noise` and `too_small` are reported and not argued from. Retrieval has `no_rule`. */
  verdict: z.enum(["improved", "regressed", "noise", "too_small", "unchanged", "unmeasured", "no_rule"]),
  reason: z.string(),
  /** The cases whose score moved. */
  moved: z.array(z.object({ case: z.string(), question: z.string(), old: z.string(), new: z.string() })),
  /** Whether the tool's display cut the old score and the new one short. */
  cut_short: z.tuple([z.boolean(), z.boolean()]).optional(),
  /** Cases without an answer, old and new. */
  failed: z.tuple([z.number(), z.number()]),
  unsupported: z.tuple([z.number(), z.number()]),
});
export type SuiteDelta = z.infer<typeof suiteDeltaSchema>;

/** A measure that the protocol's rules do not cover, judged by a paired test alone. */
const measureDeltaSchema = z.object({
  /** Such as `impact_precision`. */
  measure: z.string(),
  old: rateSchema,
  new: rateSchema,
  verdict: z.enum(["fell", "rose", "no_detectable_difference", "unmeasured"]),
});
export type MeasureDelta = z.infer<typeof measureDeltaSchema>;

const toolDeltaSchema = z.object({
  old: sideSchema,
  new: sideSchema,
  suites: z.array(suiteDeltaSchema),
  /** The precision of the suites that have one, and of stored calls, tested as a family of their own. */
  precision: z.array(measureDeltaSchema).optional(),
  /** `old` against `new`, on the measures that a run compares tools by. */
  comparison: rateComparisonSchema,
});
export type ToolDelta = z.infer<typeof toolDeltaSchema>;

/** Two comparisons of one commit on the same cases, set against the rules for when a change counts. */
export const comparisonDeltaSchema = z.object({
  ...envelope("three-graphs-delta", 1),
  commit: z.string().nullable(),
  old_when: z.string(),
  new_when: z.string(),
  /** One of `checks` did not pass. */
  against: z.boolean(),
  checks: z.array(checkSchema).optional(),
  /** For two results of controls, which leave `tools` empty: what each tool fixed and broke. */
  controls: z
    .array(z.object({ old: sideSchema, new: sideSchema, compared: z.number(), changes: z.array(controlChangeSchema) }))
    .optional(),
  tools: z.array(toolDeltaSchema),
});
export type ComparisonDelta = z.infer<typeof comparisonDeltaSchema>;
