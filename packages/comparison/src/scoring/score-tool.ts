import { KIND_NAMES } from "@plumbline/cases";
import type { ComparedTool, ComparisonRow, SuiteSummary, Truth } from "@plumbline/results";
import { rateOf, type ToolScores } from "@plumbline/retrieval-scoring";
import { sum } from "@plumbline/stats";
import { casesToAsk, suiteNamed } from "../suites/index.js";
import type { Figures, Measurer, Mistakes, Setting, Suite } from "../suites/suite.js";
import type { ToolEvidence, ToolRecord } from "./evidence.js";
import { measured, unmeasured } from "./measurer.js";
import type { AnswerMap } from "./strip-prefix.js";
import { countEnded, isReply, stateOf, tally } from "./tally.js";

const ABSENCES = ["empty_answer", "left_out", "no_path_found"];

/** One tool's rows and its summary, suite by suite. */
export function scoreTool(tool: ToolEvidence, setting: Setting, clean: AnswerMap): ComparedTool {
  const suites = KIND_NAMES.flatMap((name) => scoreSuite(name, tool, setting, clean) ?? []);
  const rows = suites.flatMap((suite) => suite.rows);
  const comforts = suites.flatMap((suite) =>
    suite.summary.state === "measured"
      ? suite.rows.flatMap(({ false_comfort: is }) => (is === undefined ? [] : +is))
      : [],
  );
  const times = [...rows, tool.record.probe?.answer].map((answer) => answer?.wall_ms ?? 0);
  return {
    ...tool.record,
    slowest_answer_ms: times.reduce((most, time) => Math.max(most, time)),
    ...(comforts.length > 0 && { false_comfort: rateOf(comforts) }),
    summary: Object.fromEntries(suites.map(({ name, summary }) => [name, summary])),
    rows,
  };
}

/** What the paired tests compare of one tool's rows in one suite. */
export function unitsOf(name: string, rows: ComparisonRow[], truth: Truth): Pick<ToolScores, "scores" | "weights"> {
  return suiteNamed(name).units?.(rows, truth) ?? { scores: rows.map(({ score }) => score ?? 0) };
}

export function rowsIn({ rows }: ComparedTool, suite: string): ComparisonRow[] {
  return rows.filter((row) => row.suite === suite);
}

/** Null when the known-answer question was not asked, or the tool cannot search. */
export function passedProbe({ probe }: ToolRecord): boolean | null {
  if (probe === null || probe.answer.status === "unsupported") return null;
  return probe.answer.items.some(({ file }) => file === probe.file || file.endsWith(`/${probe.file}`));
}

function scoreSuite(
  name: string,
  { spec, record, answers }: ToolEvidence,
  setting: Setting,
  clean: AnswerMap,
): { name: string; rows: ComparisonRow[]; summary: SuiteSummary } | null {
  const suite = suiteNamed(name);
  const asked = casesToAsk(setting.whole)
    .filter(({ kind }) => kind === name)
    .map((truth) => {
      const question = suite.question(truth, setting);
      return { truth, question, answer: answers.get(truth.id) ?? refuseUnasked(spec, question) };
    });
  if (!asked[0]) return null;
  // Every working search finds a declared name, while a working graph may truly lack an edge. So the known-answer
  // question can excuse silence in a search only.
  const state = stateOf(
    asked.map(({ answer }) => answer),
    suite.isSearch === true && passedProbe(record) !== true,
  );
  const rows = asked.map(({ truth, question, answer }): ComparisonRow => {
    const scores = suite.score(truth, state === "measured" && isReply(answer) ? clean(answer) : null, setting);
    const row = { suite: name, kind: name, case: truth.id, question: { ...question }, ...scores, ...answer };
    return state === "measured" ? { ...row, mistakes: mistakesOf(row, suite, suite.mistakes(row, truth)) } : row;
  });
  const { scores, weights } = unitsOf(name, rows, setting.whole);
  const points = sum(scores.map((score, at) => (score ?? 0) * (weights?.[at] ?? 1)));
  const note = record.notes?.[name];
  const places = asked.map(({ truth }) => suite.facets(truth));
  const figures = figuresOf(suite, rows, places, state === "measured" ? measured : unmeasured);
  return { name, rows, summary: { ...tally(rows, state, points, suite), ...(note && { note }), ...figures } };
}

/** The figures of all the rows, and of each part of each facet, in sorted order. `places` has each row's parts. */
function figuresOf(
  suite: Suite,
  rows: ComparisonRow[],
  places: ReturnType<Suite["facets"]>[],
  measurer: Measurer,
): Figures {
  const slice = (part: ComparisonRow[]): Figures => ({
    n: part.length,
    failed: countEnded(part, "failed"),
    unsupported: countEnded(part, "unsupported"),
    ...suite.figures(part, measurer),
  });
  const facets = Object.keys(places[0] ?? {}).map((facet) => {
    const parts = [...new Set(places.flatMap((place) => place[facet] ?? []))].sort();
    const sliceOf = (part: string): Figures => slice(rows.filter((_, at) => places[at]?.[facet] === part));
    return [facet, Object.fromEntries(parts.map((part) => [part, sliceOf(part)]))];
  });
  return { ...slice(rows), ...Object.fromEntries(facets), ...suite.breakdowns?.(rows, measurer) };
}

/** An answer that is none, or that was cut, has that as its cause, whatever it then lacks. */
function mistakesOf(row: ComparisonRow, { isSearch }: Suite, found: Mistakes): NonNullable<ComparisonRow["mistakes"]> {
  if (row.status !== "answered") return [{ cause: row.status, names: row.missing }];
  const isCut = (cause: string): boolean => row.truncated && !isSearch && ABSENCES.includes(cause);
  return Object.entries(found).flatMap(([cause, names]) =>
    names.length > 0 ? { cause: isCut(cause) ? "cut_short" : cause, names } : [],
  );
}

function refuseUnasked(spec: string, question: object): never {
  throw new Error(`${spec} has no stored answer to ${JSON.stringify(question)}. Run the comparison again.`);
}
