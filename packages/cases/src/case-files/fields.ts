import { z } from "zod";
import { cleanPath } from "./paths.js";

const MAX_TEXT = 4000;

/** A line of a case file. A mined one says in `mined` what it was made from. */
export interface Case {
  [key: string]: unknown;
  kind: string;
}

export const text = z
  .string({ error: ({ input }) => (input === undefined ? "is missing." : "must be text, in double quotes.") })
  .trim()
  .min(1, "is empty.")
  .max(MAX_TEXT, `is longer than the limit of ${MAX_TEXT} characters.`)
  .refine((value) => !value.includes("\0"), "holds a NUL character.");
// In JSON, the backslash of `src\new.ts` makes a line feed without any syntax error.
export const unescaped = text.refine(
  (value) => !/\p{Cc}/u.test(value),
  "holds a control character. Write a backslash as \\\\, or use /.",
);
export const path = unescaped.transform(cleanPath);
export const extension = text.transform((value) => `.${value.toLowerCase().replace(/^\*?\./, "")}`);

export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item, "must be a list, in brackets.");
}

/** A keyword, in any letter case. */
export function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.preprocess(keyword, z.enum(words, `must be one of ${words.join(", ")}.`));
}

export function keyword(value: unknown): unknown {
  return typeof value === "string" ? value.trim().toLowerCase() : value;
}

/** A case whose `kind` is one of `spellings`. Keys that Plumbline does not know are kept, and stored with its truth. */
export function caseOf<const Word extends string, Shape extends z.ZodRawShape>(
  spellings: readonly Word[],
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Word> } & Shape, z.core.$loose> {
  return z.looseObject({ kind: z.literal(spellings), ...shape });
}
