// This file imports nothing, so that a command can declare its flags from it without loading the package.

/** `blast.jsonl` or `cases.jsonl`. */
export type CaseFile = "blast" | "retrieval";

interface KindFacts {
  file: CaseFile;
  /** What its truth is read from, besides the source. */
  needs: readonly ("compiler" | "history" | "observed")[];
  /** The most cases to mine. */
  sizes: { default: number; quick: number; validation: number };
}

const TABLE = {
  impact: { file: "blast", needs: ["compiler"], sizes: { default: 120, quick: 18, validation: 9 } },
  callers: { file: "blast", needs: ["compiler"], sizes: { default: 60, quick: 12, validation: 6 } },
  reach: { file: "blast", needs: ["compiler"], sizes: { default: 40, quick: 8, validation: 4 } },
  tests: { file: "blast", needs: ["compiler", "observed"], sizes: { default: 40, quick: 8, validation: 4 } },
  unused: { file: "blast", needs: ["compiler"], sizes: { default: 1, quick: 1, validation: 0 } },
  trace: { file: "blast", needs: ["compiler"], sizes: { default: 30, quick: 8, validation: 4 } },
  changes: { file: "blast", needs: ["history"], sizes: { default: 4, quick: 4, validation: 1 } },
  retrieval: { file: "retrieval", needs: ["history"], sizes: { default: 60, quick: 24, validation: 12 } },
} as const;

export type KindName = keyof typeof TABLE;

/** Every kind of question, in the order in which they are asked and shown. */
export const KIND_TABLE: Record<KindName, KindFacts> = TABLE;
export const KIND_NAMES = Object.keys(TABLE) as KindName[];

/** A kind, or a case file for all the kinds that it holds. */
export type SuiteChoice = KindName | CaseFile;

export function kindsOf(suites: readonly string[] = KIND_NAMES): KindName[] {
  return KIND_NAMES.filter((name) => suites.includes(name) || suites.includes(KIND_TABLE[name].file));
}

export function needsTests(name: KindName): boolean {
  return KIND_TABLE[name].needs.includes("observed");
}

export function needsCompiler(kinds: readonly KindName[]): boolean {
  return kinds.some((name) => KIND_TABLE[name].needs.includes("compiler"));
}
