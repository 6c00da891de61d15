import type { ScoredTruthCase, Truth } from "@plumbline/results";
import type { Schema } from "@plumbline/safe-files";
import type { z } from "zod";
import type { Case } from "../case-files/fields.js";
import type { Draw } from "../mine/draw.js";
import type { Repository } from "../repository/open.js";
import type { Stale, TruthContext } from "../truth/context.js";

/** The truth's half of a kind of question: how a case is written, mined and answered. */
export interface Kind<Asked extends Case = Case, Expected = object> {
  caseSchema: Schema<Asked> & { shape: { kind: { values: Set<string> } } };
  truthSchema: z.ZodType<Expected>;
  /** What a case asks. Its id is made from this, so a note or a tier does not change it. */
  identity(asked: Asked): unknown[];
  /** A case in a word or two, for a caveat. */
  subject(asked: Asked): string;
  mine(context: TruthContext, draw: Draw): Promise<Asked[]>;
  truth(context: TruthContext, asked: Asked): Expected | Stale | Promise<Expected | Stale>;
  /** A case and its answer in words, for reports. */
  describe(truth: Expected): Pick<ScoredTruthCase, "title" | "summary">;
  /** The keys of its truth that a report lists, each with its heading. */
  lists: Record<string, string>;
  /** What its scorer needs of the whole repository. It is stored once, beside the cases. */
  shared?(context: TruthContext, truths: Expected[]): Partial<Truth>;
  /** What its cases rest on besides the source, such as a branch. The cache is keyed by it. */
  referents?(repository: Repository, cases: Asked[]): Promise<unknown>;
  /** Says which of those has changed since these truths were read. */
  outdated?(repository: Repository, truths: Expected[]): Promise<string | undefined>;
}
