import { z } from "zod";

export const unusedTruth = z.object({
  basis: z.literal("compiler"),
  /** The functions that nothing uses, and that nothing outside could. */
  functions: z.array(z.string()),
  /** How many are used, and how many are left open. */
  used: z.number(),
  unjudged: z.number(),
  /** The files that `verdicts` refers to by number. */
  using_files: z.array(z.string()),
  /**
   * By file, a verdict for each line of the truth's `functions`, with spaces between them: `-` for unused, `?` for
   * unjudged, and otherwise the file and the line of a use, as in `3:120`.
   */
  verdicts: z.record(z.string(), z.string()),
});
export type UnusedTruth = z.infer<typeof unusedTruth>;
