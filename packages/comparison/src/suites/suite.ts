import type {
  Caveat,
  ComparisonAnswer,
  ComparisonRow,
  Job,
  Rate,
  ScoredTruthCase,
  SuiteDelta,
  Truth,
} from "@plumbline/results";
import type { ToolScores } from "@plumbline/retrieval-scoring";
import type { Item, Question } from "@plumbline/tool-adapters";

/** What every case of a run has in common. */
export interface Setting {
  whole: Truth;
  impactDepth: number;
}

/** What every suite adds to an answer to make a row. */
export type Scores = Pick<ComparisonRow, "score" | "outcome" | "missing" | "extra" | "sites" | "false_comfort">;

/** The files or names that each cause accounts for. A cause with none did not occur. */
export type Mistakes = Record<string, string[]>;

/** Turns the rows of any part of a suite into figures: all null when the suite was not measured. */
export interface Measurer {
  /** A row without a score earns nothing, and stays in the denominator. */
  rate<Row>(rows: Row[], score: (row: Row) => number | boolean | null | undefined): Rate;
  pooled<Row>(rows: Row[], counts: (row: Row) => [found: number | null | undefined, want: number]): Rate;
  total<Row>(rows: Row[], count: (row: Row) => number | boolean | null): number | null;
}

export interface Figures {
  [count: string]: unknown;
  rates: Record<string, Rate>;
}

/** A search that any working tool gets right: a declared name, and the file that declares it. */
export interface Probe {
  text: string;
  file: string;
}

/** The asking half of a kind of question. `Own` is what its rows hold besides `Scores`. */
export interface Suite<Expected = ScoredTruthCase, Own = object> {
  job: Omit<Job, "name">;
  /** The question holds nothing of the expected answer. */
  question(truth: Expected, setting: Setting): Question;
  /** The same question at depth 1, where the deciding measure counts only direct answers. */
  directQuestion?(question: Question): Question | undefined;
  /** `answer` is null when there is nothing to score. */
  score(truth: Expected, answer: ComparisonAnswer | null, setting: Setting): Scores & Own;
  /** The score that a row would have if it lacked nothing. By default 1. */
  ceiling?(row: ComparisonRow & Own): number;
  /** A bulky answer, cut down to what gives the same scores. */
  condense?(truth: Expected, answer: ComparisonAnswer, setting: Setting): ComparisonAnswer;
  /** Why a reply that was scored is not perfect. */
  mistakes(row: ComparisonRow & Own, truth: Expected): Mistakes;
  /** The figures of all its rows, or of some. */
  figures(rows: (ComparisonRow & Own)[], measurer: Measurer): Figures;
  /** For each of the job's facets that splits the cases, the part that a case is in. */
  facets(truth: Expected): Record<string, string | null>;
  /** The job's other facets, which split each answer. */
  breakdowns?(rows: (ComparisonRow & Own)[], measurer: Measurer): Record<string, Record<string, Figures>>;
  /** The units of the paired tests, and the right answers that they come to, where a unit is not a case. */
  units?(rows: (ComparisonRow & Own)[], whole: Truth): Pick<ToolScores, "scores" | "weights">;
  /** Its answers are ranked lists, which are always cut, and which any working tool can fill. */
  isSearch?: true;
  probes?(truth: Expected): Probe[];
  /** Patterns across its replies that explain a score better than the score does. Each follows the tool's name. */
  suspicions?(rows: (ComparisonRow & Own)[]): Caveat[];
  delta: DeltaRule<ComparisonRow & Own>;
}

/** When a change between two results counts. */
export interface DeltaRule<Row> {
  measure: string;
  /** The key in `rates` of that measure. */
  rate: string;
  /** A case's score in words. The case has moved when they differ. */
  describe(row: Row): string;
  judge(pairs: [old: Row, next: Row][]): Pick<SuiteDelta, "verdict" | "reason">;
  /** The precision of a row that names something. A fall in it is tested apart. */
  precision?(row: Row): number | undefined;
}

export const SHARED_NAMES: Job["highlights"][number] = {
  label: "where the name is shared",
  part: ["by_name", "shared"],
};

export function allItems({ items, direct_items = [] }: ComparisonAnswer): Item[] {
  return [...items, ...direct_items];
}

/** What an answer lacks, under the cause that fits. */
export function omitted({ items }: ComparisonAnswer, names: string[]): Mistakes {
  return { [items.length === 0 ? "empty_answer" : "left_out"]: names };
}

/** Null for a truth that does not say. */
export function nameKindOf({ shared_name }: ScoredTruthCase): string | null {
  return shared_name === undefined ? null : shared_name ? "shared" : "unique";
}

/** Naming nothing is a loss of recall, and has no precision. */
export function precisionIfNamed({ precision, extra }: Scores & { precision: number | null }): number | undefined {
  return extra.length > 0 || precision ? (precision ?? 0) : undefined;
}
