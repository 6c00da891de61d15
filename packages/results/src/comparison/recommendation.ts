import { z } from "zod";

const choice = {
  /** A tool's spec. Null when no tool has a score above zero. */
  pick: z.string().nullable(),
  runner_up: z.string().nullable(),
  /**
   * `ahead`: detectably better. `cost`: a tie, broken by tokens or by a wide gap in time. `tie`: a tie that no cost
   * breaks. `provisional`: a wide lead that is not yet detectable. `alone`: there was nothing to compare it with.
   */
  basis: z.enum(["ahead", "cost", "tie", "provisional", "alone", "none"]),
};

/** The result's conclusion says this in words. `pick` is the tool to add, or ripgrep. */
export const recommendationSchema = z.object({
  ...choice,
  decided_by: z.string().nullable(),
  /** The measures on which the pick is detectably ahead of the runner-up, and behind it. */
  wins: z.array(z.string()),
  loses: z.array(z.string()),
  /** The pick for each job. Empty in a result of version 1, until it is rescored. */
  jobs: z.array(z.object({ job: z.string(), ...choice })),
  /** When the pick is ripgrep: the pick among the other tools, for a user who needs a graph. */
  graph_pick: z.string().optional(),
  /** A difference between the two that more cases could settle, and the command that asks them. */
  open: z
    .object({ job: z.string(), advice: z.string(), command: z.array(z.string()) })
    .nullable()
    .optional(),
});
export type Recommendation = z.infer<typeof recommendationSchema>;
