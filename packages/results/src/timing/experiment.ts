import { z } from "zod";
import { caveatSchema, envelope } from "../envelope.js";
import { environmentSchema } from "../environment.js";
import { graphDiffSchema, graphFingerprintSchema } from "../graphs/index.js";
import { cellSchema, verdictSchema } from "./cell.js";

const text = z.string().nullable();
const measured = z.number().nullable();

const environment = z.object({
  ...environmentSchema.shape,
  rustc_version: text,
  /** The process sampler's method. */
  rss_collector: z.string(),
});

const timingBuildSchema = z.object({
  spec: z.string(),
  tool: z.string(),
  path: z.string(),
  sha256: z.string(),
  size_bytes: z.number(),
  /** The `--version` line. */
  version: z.string(),
  /** `name@version`, when the build is a published release. */
  release: text,
  /** As the user stated it. */
  commit: text,
  /** Whether the adapter has met the real tool. */
  verified: z.boolean(),
  notice: text,
});

const invocation = z.array(z.string());
const variables = z.record(z.string(), z.string());

const settings = z.object({
  /** Each arm's cold index, with `<project>` for the scratch copy. */
  invocation: z.object({ baseline: invocation, candidate: invocation }),
  env_set: z.object({ baseline: variables, candidate: variables }),
  thread_env: z.object({ baseline: z.array(z.string()), candidate: z.array(z.string()) }),
  /** Of the whole experiment, also in a shard. */
  corpora: z.array(z.string()),
  threads: z.array(z.number().int()),
  /** Both count the warm-up. `max_runs` is null unless rounds were added until the verdicts were clear. */
  runs: z.number().int().min(2),
  max_runs: z.number().int().nullable(),
  discarded_warmup_runs: z.number().int(),
  order: z.string(),
  run_timeout_secs: z.number(),
  /** What was asked for. Each cold step records what happened. */
  cache_mode: z.enum(["warm", "per-file", "whole-cache"]),
  skipped_steps: z.array(z.enum(["query", "explore", "warm-index", "sync"])),
  allow_schema_change: z.boolean(),
  expect_graph: z.enum(["same", "any"]),
  budget: z.object({ init: measured, sync: measured, explore: measured, memory: measured, rows_per_second: measured }),
  shard_count: z.number().int().min(1).max(9999),
});

const corpus = z.object({
  name: z.string(),
  /** The pin: a commit, or a tarball's integrity. A plain folder has neither. */
  commit: text,
  integrity: text,
  tag: text,
  subdir: z.string(),
  source: z.string(),
  /** Of the names and bytes of the copied files. */
  source_sha256: z.string(),
  /** Source files and their non-blank lines, as counted before the run. */
  files: z.number(),
  loc: z.number(),
  caveats: z.array(caveatSchema),
  copied_files: z.number(),
  skipped_symlinks: z.number(),
  /** What the full pipeline asked and edited. */
  workload: z
    .object({ query: text, query_source: z.enum(["option", "registry", "index"]).nullable(), sync_file: text })
    .optional(),
  /** A fingerprint is null for a tool whose graph cannot be read, and so is every comparison with it. */
  graph: z.object({
    identical: z.boolean().nullable(),
    schema_equal: z.boolean().nullable(),
    differing_surfaces: z.array(z.string()),
    baseline: graphFingerprintSchema.nullable(),
    candidate: graphFingerprintSchema.nullable(),
    schema_diff: z.string().optional(),
    diff: graphDiffSchema.optional(),
  }),
  cells: z.array(cellSchema),
});

const shard = z.object({ index: z.number().int(), when: z.string(), argv: z.array(z.string()), environment });

const body = {
  /** The worst verdict of any cell. */
  verdict: verdictSchema,
  /** Of every interval. */
  confidence: z.number(),
  /** `argv` and `environment` are those of the first shard. An unsharded run is shard 1 of 1. */
  argv: z.array(z.string()),
  environment,
  shards: z.array(shard).min(1),
  /** The user's account of uncommitted changes. */
  diff_description: text,
  settings,
  baseline: timingBuildSchema,
  candidate: timingBuildSchema,
  corpora: z.array(corpus),
};

export const abSchema = z.object({ ...envelope("codegraph-ab", 1), ...body });
export const pipelineSchema = z.object({ ...envelope("codegraph-pipeline", 1), ...body });

export type TimingResult = z.infer<typeof abSchema> | z.infer<typeof pipelineSchema>;
export type TimingBuild = z.infer<typeof timingBuildSchema>;
export type TimingSettings = z.infer<typeof settings>;
export type TimingCorpus = z.infer<typeof corpus>;
export type TimingEnvironment = z.infer<typeof environment>;
export type TimingShard = z.infer<typeof shard>;
