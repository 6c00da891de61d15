import { z } from "zod";
import { rateSchema } from "./rates.js";

/** Null when nothing was measured. */
const figure = z.number().nullable();
const causeCounts = z.record(z.string(), z.number());

/** Distinct pairs of places. An unjudged edge is in neither precision nor recall. */
const edgeCountsSchema = z.object({
  right: figure,
  wrong: figure,
  missing: figure,
  unjudged: figure,
  precision: figure,
  recall: figure,
  f1: figure,
});
export type EdgeCounts = z.infer<typeof edgeCountsSchema>;

/** The commonest cause comes first in each list. */
const causesSchema = z.object({ wrong: causeCounts, missing: causeCounts, unjudged: causeCounts });

/** Every call that a tool stored, held against the compiler's. Constructions are apart, in `by_kind`. */
export const edgesSummarySchema = edgeCountsSchema.extend({
  /** `unsupported`: the tool has no graph. `unjudged`: no compiler saw a call. `failed`: `message` says why. */
  state: z.enum(["measured", "unsupported", "unjudged", "failed"]),
  message: z.string().nullable(),
  /** The intervals are over files, since the calls of one file rise and fall together. */
  rates: z.object({ precision: rateSchema, recall: rateSchema, f1: rateSchema }),
  causes: causesSchema,
  overloads_merged: edgeCountsSchema,
  /** `constructions`, `macros`, `imports` and `inheritance`. */
  by_kind: z.record(z.string(), edgeCountsSchema.extend({ causes: causesSchema })),
  by_language: z.record(z.string(), edgeCountsSchema),
  /** The calls that only a run of the tests shows. Those that were `found` count in `right` and in precision, and none in `recall`. */
  observed: z.object({ calls: z.number(), found: z.number(), recall: rateSchema }).optional(),
});
export type EdgesSummary = z.infer<typeof edgesSummarySchema>;

/** A tool's graph as it was read. */
export const storedGraphSchema = z.object({
  status: z.enum(["read", "unsupported", "failed"]),
  message: z.string().nullable(),
  /** Its nodes and edges, for `rescore`. Null unless it was read, and in an aggregates-only result. */
  packed: z.string().nullable(),
});
export type StoredGraph = z.infer<typeof storedGraphSchema>;

/** The compiler's list of uses, packed into strings for `rescore`. */
export const storedUsesSchema = z.object({
  declarations: z.string(),
  overrides: z.string(),
  files: z.array(z.string()),
  /** The calls that a run of the tests made. */
  ran: z.string().optional(),
});
export type StoredUses = z.infer<typeof storedUsesSchema>;

/** Wrong and missing edges, up to a limit and spread over their causes. `faultsOf` unpacks them. */
export const faultsSchema = z.object({
  files: z.array(z.string()),
  /** A position in `files`, the line of a name or null for the whole file, and the name. */
  places: z.array(z.tuple([z.number(), z.number().nullable(), z.string()])),
  groups: z.array(
    z.object({
      kind: z.enum(["calls", "constructions", "macros", "imports", "inheritance"]),
      verdict: z.enum(["wrong", "missing"]),
      cause: z.string(),
      /** How many there are, stored or not. */
      total: z.number(),
      /** Positions in `places`: the caller, the compiler's target (-1 for a library) and the tool's. Then the line of the use. */
      edges: z.array(z.tuple([z.number(), figure, figure, figure])),
    }),
  ),
});
export type StoredFaults = z.infer<typeof faultsSchema>;

/** Lines of source by file and line number, trimmed and cut to a length. */
export const excerptsSchema = z.record(z.string(), z.record(z.string(), z.string()));
export type Excerpts = z.infer<typeof excerptsSchema>;
