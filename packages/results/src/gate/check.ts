import { z } from "zod";
import { checkSchema } from "../check.js";
import { comparisonDeltaSchema } from "../comparison/delta.js";
import { controlChangeSchema } from "../controls/controls.js";
import { driftResultSchema } from "../drift/index.js";
import { envelope } from "../envelope.js";
import { environmentSchema } from "../environment.js";
import { edgeChangesSchema } from "../graphs/index.js";
import { judgedDiffSchema } from "../graphs/judged.js";
import { pipelineSchema } from "../timing/experiment.js";

const gate = z.enum(["time", "graph", "answers", "controls", "drift"]);
const build = z.object({ spec: z.string(), version: z.string(), sha256: z.string() });
const lines = z.array(z.string());

/** Every gate's checks of a candidate build against its baseline, and what they rest on. */
export const checkResultSchema = z.object({
  ...envelope("check", 1),
  /** `unjudged`: no check failed, but one could not be made, or nothing at all was measured. */
  verdict: z.enum(["pass", "fail", "unjudged"]),
  environment: environmentSchema,
  baseline: build,
  candidate: build,
  /** Of the whole check, also in a shard. With `strict`, an inconclusive check fails it. */
  settings: z.object({ gates: z.array(gate), corpora: lines, strict: z.boolean(), shard_count: z.number().int() }),
  /** The shards that this result holds, from 1. */
  shards: z.array(z.number().int()),
  /** `error` marks an unmeasured check that the builds support, and without which the candidate cannot pass. */
  checks: z.array(checkSchema.extend({ gate, error: z.boolean().optional() })),
  /** Lines of the file of known losses: those that it lacks, those whose loss was looked for in vain, and those that matched. */
  accept: z.object({ missing: lines, unused: lines, used: lines.optional() }),
  /** `judged` is null where the graphs have the same rows. */
  graphs: z.array(
    z.object({
      corpus: z.string(),
      edge_changes: edgeChangesSchema.optional(),
      judged: judgedDiffSchema.nullable(),
      /** What `three-graphs shrink` needs for one of the candidate's edges. */
      shrink: z.object({ repo: z.string(), tool: z.string() }).optional(),
    }),
  ),
  answers: z.array(z.object({ corpus: z.string(), delta: comparisonDeltaSchema })),
  controls: z.array(controlChangeSchema),
  /** The candidate's replay, and then the baseline's if the candidate drifted. */
  drifts: z.array(driftResultSchema),
  /** `repeat` is a second experiment, which is run when the first finds a term over budget. Both then count. */
  timings: z.array(z.object({ first: pipelineSchema, repeat: pipelineSchema.nullable() })),
});
export type CheckResult = z.infer<typeof checkResultSchema>;
