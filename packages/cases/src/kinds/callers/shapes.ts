import type { Declared } from "@plumbline/truth-readers";
import { z } from "zod";
import { caseOf, path, text } from "../../case-files/fields.js";

const names = z.array(z.string());

export const callersCase = caseOf(["callers"], { target: text, file: path });

/** What a case of any kind that is about one function says. */
export type FunctionCase = { kind: string; target: string; file: string };

/** The truth of a question whose answer is a set of functions. Each is spelled `FILE: Container.name`. */
export const functionsTruth = z.object({
  /** `name` or `Container.name`, as the case has it. */
  target: z.string(),
  file: z.string(),
  line: z.number(),
  symbol_kind: z.string(),
  language: z.string(),
  basis: z.enum(["name", "compiler"]),
  shared_name: z.boolean(),
  /** The target. It is in none of the lists below. */
  itself: names,
  functions: names,
  /** They may make such a call, so they are neither expected nor wrong. */
  unjudged_functions: names,
  /** Further files that have a part in it, such as an import or a call in top-level code. */
  related_files: names,
  /** For the first of `functions`, the line of the call. */
  sites: z.record(z.string(), z.object({ file: z.string(), line: z.number(), text: z.string() })),
});
export type FunctionsTruth = z.infer<typeof functionsTruth>;

/** A line of a function, or of top-level code. */
export interface Place {
  file: string;
  line: number;
  declared: Declared | null;
}

export interface Upstream {
  sure: Place[];
  unjudged: Omit<Place, "line">[];
}
