import { z } from "zod";
import { envelope } from "../envelope.js";
import { environmentSchema } from "../environment.js";
import { comparisonSchema } from "./comparison.js";
import { activitySchema } from "./transcripts.js";

const sizeSchema = z.enum(["small", "medium", "large"]);

const repositorySchema = z.object({
  name: z.string(),
  commit: z.string().nullable(),
  source_files: z.number(),
  size: sizeSchema,
});

const expectedSchema = z.discriminatedUnion("type", [
  /** Files in `neutral` are neither wanted nor wrong. Files with none of `extensions` cannot be judged. */
  z.object({
    type: z.literal("files"),
    files: z.array(z.string()),
    /** One of `files` is a whole answer. */
    any: z.boolean(),
    neutral: z.array(z.string()),
    extensions: z.array(z.string()).nullable(),
  }),
  /** As in the truth of a `callers` or `reach` case. Each function is spelled `FILE: Container.name`. */
  z.object({
    type: z.literal("functions"),
    functions: z.array(z.string()),
    itself: z.array(z.string()),
    unjudged_functions: z.array(z.string()),
    related_files: z.array(z.string()),
  }),
  /** Any one of the chains is right. With none, the right answer is that there is no path. */
  z.object({ type: z.literal("chain"), chains: z.array(z.array(z.string())) }),
]);

const taskSchema = z.object({
  id: z.string(),
  repository: z.string(),
  /** The kind of its case, or `custom`. */
  kind: z.string(),
  /** Exactly what every arm is sent. */
  prompt: z.string(),
  /** Null for a task that cannot be scored. */
  expected: expectedSchema.nullable(),
});

const slotSchema = z.object({ task: z.string(), repeat: z.number(), arm: z.string() });

export const agentTrialSchema = z.object({
  ...slotSchema.shape,
  /** Only `ok` trials are compared. */
  status: z.enum(["ok", "failed", "contaminated"]),
  problem: z.string().nullable(),
  /** Whether the arm's server was connected. Null if neither the transcript nor a call shows it. */
  offered: z.boolean().nullable(),
  /** Whether the arm's server answered a call. */
  used: z.boolean(),
  /** Timed from outside, without copying and indexing. Null if the agent never started. */
  wall_ms: z.number().nullable(),
  index_ms: z.number().nullable(),
  /** As reported, or from the given prices. */
  cost_usd: z.number().nullable(),
  activity: activitySchema.nullable(),
  /** The agent's last message. */
  reply: z.string().nullable(),
  /** The files, the functions or the chain found in the reply. */
  answer: z.array(z.string()).nullable(),
  /** From 0 to 1. */
  correctness: z.number().nullable(),
  /** Within `trials_dir`. */
  transcript: z.string().nullable(),
});

const armSchema = z.object({
  /** `without`, or a tool's spec. */
  name: z.string(),
  version: z.string().nullable(),
  trials: z.number(),
  ok: z.number(),
  failed: z.number(),
  contaminated: z.number(),
  /** Among the `ok` trials. */
  offered: z.number(),
  used: z.number(),
});

export const trialsSchema = z.object({
  ...envelope("agent-trials", 2),
  /** `planned` is a dry run; `stopped` ended before the plan did, and can be resumed. */
  state: z.enum(["planned", "stopped", "finished"]),
  environment: environmentSchema,
  agent: z.object({ driver: z.enum(["claude", "codex", "command"]), model: z.string().nullable() }),
  /** The agent's command line in each arm, with placeholders for a trial's folders. */
  commands: z.array(z.object({ arm: z.string(), argv: z.array(z.string()) })),
  scorer_version: z.number(),
  /** Null when the tasks came with their own answers. */
  truth_version: z.number().nullable(),
  seed: z.number(),
  repeats: z.number(),
  max_cost_usd: z.number().nullable(),
  /** Over every trial that reported a cost, failed ones included. */
  spent_usd: z.number().nullable(),
  trials_dir: z.string().nullable(),
  repositories: z.array(repositorySchema),
  tasks: z.array(taskSchema),
  plan: z.array(slotSchema),
  trials: z.array(agentTrialSchema),
  arms: z.array(armSchema),
  comparisons: z.array(comparisonSchema),
  by_size: z.array(z.object({ size: sizeSchema, comparisons: z.array(comparisonSchema) })),
});

export type AgentTask = z.infer<typeof taskSchema>;
export type AgentTrial = z.infer<typeof agentTrialSchema>;
export type AgentArm = z.infer<typeof armSchema>;
export type AgentTrials = z.infer<typeof trialsSchema>;
