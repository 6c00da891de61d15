import { z } from "zod";
import { checkSchema } from "../check.js";
import { edgesSummarySchema, excerptsSchema, faultsSchema } from "../comparison/census.js";
import { envelope } from "../envelope.js";
import { environmentSchema } from "../environment.js";
import { telemetryAuditSchema } from "../telemetry/index.js";
import { languageTruthSchema } from "../truth/truth.js";
import { callersCheck, controlsResult } from "./controls.js";

const figure = z.number().nullable();

const term = z.object({
  /** Its key in a rule file. */
  name: z.string(),
  /** What the limit admits the tool to. */
  level: z.enum(["automatic", "optional"]),
  bound: z.enum(["min", "max"]),
  limit: z.number(),
  measured: figure,
  /** Never true for a term that was not measured. */
  holds: z.boolean(),
});

export const evaluationResult = z.object({
  ...envelope("evaluation", 1),
  environment: environmentSchema,
  tool: z.object({ spec: z.string(), name: z.string(), version: z.string(), licence: z.string(), sha256: z.string() }),
  repository: z.object({
    name: z.string(),
    commit: z.string().nullable(),
    dirty: z.boolean(),
    languages: z.array(z.object({ name: z.string(), files: z.number() })),
  }),
  resolvers: z.array(languageTruthSchema).optional(),
  measured: z.object({
    index_wall_ms: figure,
    self_reported_index_ms: figure,
    peak_rss_kb: figure,
    install_bytes: figure,
    index_bytes: figure,
    files: figure,
    nodes: figure,
    edges: figure,
    /** Over the caller queries that were answered. */
    query_ms: z.object({ min: z.number(), median: z.number(), max: z.number() }).nullable(),
  }),
  /** What the lists of `callers` hold. Absent for files. */
  caller_unit: z.literal("function").optional(),
  callers: z.array(
    callersCheck.extend({
      /** Of the `missing` callers, those from which the stored graph does have an edge. Null if it cannot be read. */
      lost_by_lookup: z.array(z.string()).nullable(),
    }),
  ),
  /** The same census as a comparison takes. */
  census: z.object({ edges: edgesSummarySchema, faults: faultsSchema.optional(), excerpts: excerptsSchema }).optional(),
  /** The same caller queries, put to a text search. */
  baseline: z.object({ spec: z.string(), callers: z.array(callersCheck) }).optional(),
  /** The shares of callers that the tool and the baseline found, and were right about. */
  caller_scores: z.array(z.object({ spec: z.string(), recall: figure, precision: figure })).optional(),
  lookups: z.array(
    z.object({
      symbol: z.string(),
      label: z.string(),
      scope: z.enum(["broad", "focused"]),
      bytes: figure,
      wall_ms: figure,
    }),
  ),
  /** Null when no control is in one of the repository's languages. */
  controls: controlsResult.nullable(),
  left_behind: z.object({ files: z.array(z.string()), processes: z.array(z.string()) }),
  /** Null when the audit was skipped or failed. */
  telemetry: telemetryAuditSchema.nullable(),
  decision: z.object({ verdict: z.enum(["automatic", "optional", "not_usable"]), terms: z.array(term) }),
  /** One for each term of the rule. */
  checks: z.array(checkSchema).optional(),
  not_measured: z.array(z.string()),
  /** Commands, as argument lists. */
  replay: z.array(z.array(z.string())),
});

export type EvaluationTerm = z.infer<typeof term>;
export type EvaluationResult = z.infer<typeof evaluationResult>;
