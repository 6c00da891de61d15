import { z } from "zod";
import { languageTruthSchema } from "../truth/truth.js";
import { counted } from "../wording.js";

const count = z.number().int().nonnegative();
/** A declaration, by the line of its name. The line is null for a file. */
const place = z.object({
  file: z.string(),
  line: z.number().nullable(),
  name: z.string(),
  /** The name after those of the classes and functions around it, if there are any. */
  qualified_name: z.string().optional(),
});

const judgedChange = z.object({
  change: z.enum(["true_lost", "false_added", "true_gained", "false_removed", "unjudged"]),
  /** Whether only the left graph has the edge, or only the right. */
  side: z.enum(["left", "right"]),
  kind: z.string(),
  from: place,
  to: place,
  /** Why the edge is false or unjudged. `causeText` puts it in words. */
  cause: z.string().nullable(),
  /** The line of the use in the file of `from`, and its text. Null when neither is known. */
  site: z.number().nullable(),
  source: z.string().nullable(),
});
export type JudgedChange = z.infer<typeof judgedChange>;

/** The distinct pairs of places that only one graph has, held against the compiler. The counts are exact. */
const judgedChanges = z.object({
  true_gained: count,
  true_lost: count,
  false_added: count,
  false_removed: count,
  unjudged: count,
  /** Losses come first. The list may be cut short. */
  edges: z.array(judgedChange),
});
export type JudgedChanges = z.infer<typeof judgedChanges>;

const verdicts = z.object({ right: count, wrong: count, missing: count });
/** All the judged edges of one kind in the left graph and in the right. The kind `guesses` misses nothing. */
const judgedTotal = z.object({ kind: z.string(), before: verdicts, after: verdicts });
export type JudgedTotal = z.infer<typeof judgedTotal>;

export const judgedDiffSchema = z.object({
  verdict: z.enum(["better", "worse", "mixed", "same"]),
  ...judgedChanges.shape,
  /** The edges that a tool marks as guesses, which are in none of the counts above. Absent if there are none. */
  guesses: judgedChanges.optional(),
  totals: z.array(judgedTotal).optional(),
  /** Which compiler read each language. */
  languages: z.array(languageTruthSchema),
});
export type JudgedDiff = z.infer<typeof judgedDiffSchema>;

const CHANGE_WORDS = [
  ["true_lost", "true", "lost"],
  ["false_added", "false", "added"],
  ["true_gained", "true", "gained"],
  ["false_removed", "false", "removed"],
  ["unjudged", "changed", "unjudged"],
] as const;

/** Each kind of change that occurred, losses first, with its count in words: `2 true edges lost`. */
export function changeCounts(changes: JudgedChanges, one: string, many: string): [JudgedChange["change"], string][] {
  return CHANGE_WORDS.filter(([change]) => changes[change] > 0).map(([change, truth, verb]) => [
    change,
    `${counted(changes[change], `${truth} ${one}`, `${truth} ${many}`)} ${verb}`,
  ]);
}
