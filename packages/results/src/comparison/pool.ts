import { z } from "zod";
import { envelope, intervalSchema } from "../envelope.js";
import { jobSchema } from "./job.js";
import { rateSchema } from "./rates.js";
import { recommendationSchema } from "./recommendation.js";

const repositorySchema = z.object({
  name: z.string(),
  commit: z.string().nullable(),
  /** The language of most of its cases. */
  language: z.string(),
  /** Source files. */
  files: z.number().optional(),
  /** The cases asked of each suite, and under `edges` the true calls. */
  cases: z.record(z.string(), z.number()),
  pick: z.string().nullable(),
  /** By tool, then by measure. */
  scores: z.record(z.string(), z.record(z.string(), z.number())),
  /** Each tool or score that this repository lacks. `job` is null for a tool that did not run at all. */
  absent: z.array(z.object({ tool: z.string(), job: z.string().nullable(), reason: z.string() })),
});

const measureSchema = z.object({
  measure: z.string(),
  /** The repositories on which some tool has this score. Each weighs the same. */
  repositories: z.array(z.string()),
  /** Best first. Each is the mean over the `n` repositories where the tool has the score. */
  rates: z.array(
    rateSchema.extend({
      tool: z.string(),
      /** Its lowest and highest score. With few repositories this stands in place of the interval. */
      range: intervalSchema.optional(),
      /** In one of them the tool cut its answers short. */
      floor: z.boolean().optional(),
      /** The median of its tokens per right answer, and whether any of them is an estimate. */
      tokens: z.number().nullable().optional(),
      tokens_estimated: z.boolean().optional(),
      /** Of the repositories that it shares with ripgrep: in how many it is detectably ahead, and behind. */
      against_baseline: z.object({ shared: z.number(), ahead: z.number(), behind: z.number() }).optional(),
      note: z.string().optional(),
    }),
  ),
  /** Tools that have the score on too few of the repositories to be picked. */
  unranked: z.array(z.string()),
});

const groupSchema = z.object({
  /** Null for all the repositories together. */
  language: z.string().nullable(),
  repositories: z.array(z.string()),
  recommendation: recommendationSchema,
  /** The recommendation in words. */
  text: z.string(),
  /** The same for `recommendation.graph_pick`, in a pool that was stored at version 1. */
  graph_text: z.string().optional(),
  measures: z.array(measureSchema),
});

/** Comparisons of several repositories, as tools against languages. */
export const poolSchema = z.object({
  ...envelope("three-graphs-pool", 2),
  scorer_version: z.number(),
  jobs: z.array(jobSchema),
  tools: z.record(
    z.string(),
    z.object({ version: z.string(), via: z.string(), role: z.string(), verified: z.boolean() }),
  ),
  repositories: z.array(repositorySchema),
  overall: groupSchema,
  languages: z.array(groupSchema),
});
export type PoolResult = z.infer<typeof poolSchema>;
export type PoolGroup = z.infer<typeof groupSchema>;
