import { z } from "zod";
import { envelope } from "../envelope.js";
import { environmentSchema } from "../environment.js";
import { languageTruthSchema, truthSchema } from "../truth/truth.js";
import { excerptsSchema, faultsSchema, storedGraphSchema, storedUsesSchema } from "./census.js";
import { jobSchema } from "./job.js";
import { rateComparisonSchema, rateSchema } from "./rates.js";
import { recommendationSchema } from "./recommendation.js";
import { comparisonAnswerSchema, comparisonRowSchema } from "./rows.js";
import { comparisonSummarySchema } from "./summary.js";

export const comparedToolSchema = z.object({
  name: z.string(),
  version: z.string(),
  /** Of the build. */
  sha256: z.string().nullable(),
  /** The hash may not cover the code that a launcher starts. */
  build_uncertain: z.boolean().optional(),
  licence: z.string(),
  notice: z.string().nullable(),
  /** By job, what a reader must know of its answers. */
  notes: z.record(z.string(), z.string().optional()).optional(),
  role: z.enum(["graph", "baseline", "custom"]),
  /** It is the baseline, and the user did not name it. */
  added: z.boolean().optional(),
  /** The main transport. Each row says which one answered it. */
  via: z.enum(["cli", "mcp"]),
  /** Whether the adapter has met the real tool over this transport. */
  verified: z.boolean(),
  index: z.object({
    /** `unsupported`: the tool needs no index, or was asked nothing. */
    status: z.enum(["indexed", "unsupported", "failed"]),
    message: z.string().nullable(),
    wall_ms: z.number().nullable(),
    peak_rss_kb: z.number().nullable(),
    size_bytes: z.number().nullable(),
  }),
  /** The known-answer question: a search for a declared name. Null when it was not asked. */
  probe: z.object({ text: z.string(), file: z.string(), answer: comparisonAnswerSchema }).nullable(),
  /** In the tool's own copy and HOME, besides its index. All of it was then removed. */
  left_behind: z.object({ files: z.array(z.string()), processes: z.array(z.string()) }),
  /** How many answers came from an earlier run. */
  resumed: z.number(),
  /** The slowest answer, which holds the cost of an index that is built on first use. */
  slowest_answer_ms: z.number().optional(),
  /** How often it said that nothing depends on a symbol, of the cases where something does. */
  false_comfort: rateSchema.optional(),
  rows: z.array(comparisonRowSchema),
  summary: comparisonSummarySchema,
  /** Present when the census ran. */
  graph: storedGraphSchema.optional(),
  faults: faultsSchema.optional(),
});
export type ComparedTool = z.infer<typeof comparedToolSchema>;

/** One repository, one commit, the same questions to every tool. */
export const comparisonSchema = z.object({
  ...envelope("three-graphs", 2),
  /** With this, no row, name, path, id or commit of the repository is kept. */
  aggregates_only: z.boolean(),
  corpus: z.string().nullable(),
  /** Null for a folder without git history. */
  commit: z.string().nullable(),
  /** Stands for the source, even in an aggregates-only result, so that a pool counts it once. */
  source_id: z.string().optional(),
  /** Those that ran. In a result that was stored at version 1, `blast` stands for impact, trace and changes. */
  suites: z.array(z.string()),
  /** What each suite asks and how it is shown. The census, `edges`, is no job. */
  jobs: z.array(jobSchema),
  /** The cases asked, for the suites that ran. `blast` is the sum of the kinds in its case file. */
  cases: z.record(z.string(), z.number()),
  stale_cases: z.number(),
  /** The most cases of each kind that mining was to draw. Fewer in `cases` means that the repository has no more. */
  case_limits: z.record(z.string(), z.number()).optional(),
  recommendation: recommendationSchema.optional(),
  /** Patterns that explain the scores, each a sentence. */
  findings: z.array(z.string()).optional(),
  /** Null where the cases were mined or the suite did not run. */
  case_files: z.object({ cases: z.string().nullable(), blast: z.string().nullable() }),
  truth_version: z.number(),
  /** Which resolver read each language, and how many calls it placed. */
  languages: z.array(languageTruthSchema).optional(),
  /** Stands for the corpus, tools and options of a run over several corpora, which reuses a result that has the same. */
  run_key: z.string().optional(),
  scorer_version: z.number(),
  /** The encoding that tokens were counted in. Null where they are estimated, at four bytes each. */
  tokenizer: z.string().nullable(),
  /** The depth at which impact cases were asked. */
  impact_depth: z.number(),
  seed: z.number(),
  timeout_ms: z.number(),
  strip_prefix: z.string().nullable(),
  environment: environmentSchema,
  left_out: z.array(z.object({ spec: z.string(), reason: z.string() })),
  /** One measure for each suite, named by the suite. The census also has `edges_precision` and `edges_recall`. */
  comparison: rateComparisonSchema,
  /** By spec, as typed. */
  tools: z.record(z.string(), comparedToolSchema),
  truth: truthSchema.nullable(),
  /** The truth of the census, and the source lines of its faults. An aggregates-only result has neither. */
  uses: storedUsesSchema.optional(),
  excerpts: excerptsSchema.optional(),
  /** What the compiler says of the lines in the rows' `sites`, by file and line. */
  readings: excerptsSchema.optional(),
});
export type ComparisonResult = z.infer<typeof comparisonSchema>;
