import {
  type ComparedTool,
  type ComparisonAnswer,
  type ComparisonResult,
  comparisonAnswerSchema,
  type Excerpts,
  type StoredUses,
  type Truth,
} from "@plumbline/results";

export type Settings = Pick<
  ComparisonResult,
  | "when"
  | "suites"
  | "seed"
  | "timeout_ms"
  | "strip_prefix"
  | "environment"
  | "left_out"
  | "case_limits"
  | "impact_depth"
  | "tokenizer"
>;

export type ToolRecord = Omit<ComparedTool, "rows" | "summary" | "faults" | "false_comfort" | "slowest_answer_ms">;

export interface ToolEvidence {
  spec: string;
  record: ToolRecord;
  /** By the id of the case. */
  answers: ReadonlyMap<string, ComparisonAnswer>;
}

/** All that a run observed. A result is a pure function of it. */
export interface Evidence {
  settings: Settings;
  truth: Truth;
  tools: ToolEvidence[];
  /** The truth of the census, when it ran, and the lines that were quoted for it. */
  uses?: StoredUses | undefined;
  excerpts?: Excerpts | undefined;
  readings?: Excerpts | undefined;
}

/** Takes a stored result back to what was observed, dropping every score. */
export function evidenceOf(result: ComparisonResult, truth: Truth): Evidence {
  const { when, suites, seed, timeout_ms, strip_prefix, environment, left_out, case_limits } = result;
  const { impact_depth, tokenizer, uses, excerpts, readings } = result;
  const settings = { when, suites, seed, timeout_ms, impact_depth, tokenizer, strip_prefix, environment, left_out };
  const tools = Object.entries(result.tools).map(([spec, { rows, ...tool }]) => {
    const { summary: _, faults: __, false_comfort: ___, ...record } = tool;
    // Parsing a row as an answer drops its scores.
    return { spec, record, answers: new Map(rows.map((row) => [row.case, comparisonAnswerSchema.parse(row)])) };
  });
  return { settings: { ...settings, ...(case_limits && { case_limits }) }, truth, uses, excerpts, readings, tools };
}
