import { z } from "zod";
import { envelope } from "../envelope.js";
import { environmentSchema } from "../environment.js";

const summary = z.object({ median: z.number(), mad: z.number(), p50: z.number(), p99: z.number() });

const run = z.object({
  wall_ms: z.number(),
  cpu_ms: z.number().nullable(),
  peak_rss_kb: z.number().nullable(),
  own_peak_rss_kb: z.number().nullable(),
  warmup: z.boolean(),
  /** The names of the processes that outlived the command and were killed. */
  left_behind: z.array(z.string()),
});

const sampleResult = z.object({
  ...envelope("sample", 1),
  command: z.array(z.string()),
  method: z.string(),
  environment: environmentSchema,
  runs: z.array(run),
  /** Summaries leave out warm-ups, and are null unless every other run was measured. */
  wall_ms: summary,
  cpu_ms: summary.nullable(),
  peak_rss_kb: summary.nullable(),
  own_peak_rss_kb: summary.nullable(),
});

const corporaResult = z.object({
  ...envelope("corpora", 1),
  corpora: z.array(
    z.object({
      name: z.string(),
      /** A git URL, or `npm:NAME@VERSION`. */
      source: z.string(),
      /** Null for an npm corpus, which is pinned by `integrity`. */
      commit: z.string().nullable(),
      integrity: z.string().nullable(),
      tag: z.string().nullable(),
      subdir: z.string(),
      /** The measured folder. */
      dir: z.string(),
      expected_files: z.number().nullable(),
      expected_loc: z.number().nullable(),
      fetched: z.boolean(),
      actual_commit: z.string().nullable(),
      actual_files: z.number().nullable(),
      actual_loc: z.number().nullable(),
      state: z.enum(["ready", "missing", "wrong_version", "modified", "invalid"]),
      /** Why a corpus that is not ready is refused, and what to do. */
      problem: z.string().nullable(),
    }),
  ),
});

export type SampleResult = z.infer<typeof sampleResult>;
export type CorporaResult = z.infer<typeof corporaResult>;

export const samplingSchemas = [sampleResult, corporaResult] as const;
