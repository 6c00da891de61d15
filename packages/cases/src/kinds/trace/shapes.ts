import { z } from "zod";
import { caseOf, listOf, oneOf, path, text } from "../../case-files/fields.js";

export const traceCase = caseOf(["trace"], {
  from: text,
  to: text,
  from_file: path.optional(),
  to_file: path.optional(),
  expect: oneOf(["path", "none"]).optional(),
  via: listOf(text).optional(),
});
export type TraceCase = z.infer<typeof traceCase>;

export const traceTruth = z.object({
  from: z.string(),
  to: z.string(),
  from_file: z.string(),
  to_file: z.string(),
  level: z.enum(["class", "method"]),
  language: z.string(),
  resolver: z.string().nullable().optional(),
  /** The name of either end also means something else. */
  shared_name: z.boolean().optional(),
  /** A shortest chain with both ends, or null when there is no path. Members are `Container.name`. */
  chain: z.array(z.string()).nullable(),
  /** Other chains that are just as true, shortest first. */
  other_chains: z.array(z.array(z.string())),
  /** For each name between the ends of a chain: its file, and the bare names of its members if it is a type. */
  steps: z.record(z.string(), z.object({ file: z.string(), members: z.array(z.string()) })),
});
export type TraceTruth = z.infer<typeof traceTruth>;
