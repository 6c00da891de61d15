import type { Check } from "@plumbline/budget";
import {
  type Caveat,
  type Conclusion,
  type ControlCallersCheck,
  type ControlTally,
  counted,
  countLeftFiles,
  type EvaluationResult,
  percentText,
} from "@plumbline/results";
import { pooledRateInterval, sum } from "@plumbline/stats";
import type { Figures } from "./rule.js";

export type EvaluationEvidence = Pick<
  EvaluationResult,
  "measured" | "callers" | "lookups" | "left_behind" | "controls" | "telemetry" | "census" | "caller_scores"
>;

const TERM_NAMES: Record<keyof Figures, string> = {
  min_caller_recall: "expected callers returned",
  min_caller_precision: "returned callers that can be right",
  min_call_recall: "true calls stored",
  min_call_precision: "stored calls that are true",
  min_graph_controls: "graph controls passed",
  min_query_controls: "query controls passed",
  max_ignored_opt_outs: "telemetry opt-outs ignored",
  max_processes_left: "processes left running",
  max_files_left: "files left behind",
  max_index_seconds: "seconds to index",
  max_peak_memory_mib: "MiB of peak memory",
  max_query_ms: "ms for a query",
};

type Decision = EvaluationResult["decision"];

/** The figures that a rule can limit. */
export function figuresOf(evidence: EvaluationEvidence): Figures {
  const { measured, callers, left_behind, controls, telemetry, census } = evidence;
  const { recall, precision } = callerScores(callers);
  const summary = Object.values(controls?.tools ?? {})[0]?.summary;
  const passed = (tally: ControlTally | undefined, excused: number = 0): number | null =>
    tally ? ratio(tally.pass, tally.pass + tally.fail + tally.error - excused) : null;
  const audited = telemetry !== null && telemetry.opt_out_honoured !== null;
  return {
    min_caller_recall: recall,
    min_caller_precision: precision,
    min_call_recall: census?.edges.recall ?? null,
    min_call_precision: census?.edges.precision ?? null,
    min_graph_controls: passed(summary?.graph, summary?.documented_gaps),
    min_query_controls: passed(summary?.query),
    max_ignored_opt_outs: audited ? telemetry.opt_outs.filter(({ honoured }) => honoured === false).length : null,
    max_processes_left: left_behind.processes.length,
    max_files_left: countLeftFiles(left_behind.files),
    max_index_seconds: ratio(measured.index_wall_ms, 1000),
    max_peak_memory_mib: ratio(measured.peak_rss_kb, 1024),
    max_query_ms: measured.query_ms?.median ?? null,
  };
}

/** One check for each term of the rule. */
export function checksOf({ terms }: Decision): Check[] {
  return terms.map((term) => ({
    name: `${term.level}: ${term.name}`,
    outcome: term.holds ? "pass" : term.measured === null ? "unmeasured" : "fail",
    because: `For ${term.level} use the limit is ${term.limit}: ${figureText(term)}.`,
  }));
}

export function concludeOn(
  tool: string,
  { callers, caller_scores }: EvaluationEvidence,
  { verdict, terms }: Decision,
): Conclusion {
  const failed = callers.filter((check) => check.verdict === "error").length;
  const note = failed === 0 ? "" : ` ${failed} of ${callers.length} queries failed to give a whole answer.`;
  const level = verdict === "optional" ? "automatic" : "optional";
  const reasons = terms.flatMap((term) => (term.level === level && !term.holds ? figureText(term) : [])).join("; ");
  const [tone, text] = (
    {
      automatic: ["good", `Automatic use: ${tool} meets every term of the rule.`],
      optional: ["unclear", `Optional, with source checks: ${tool} falls short of automatic use (${reasons}).`],
      not_usable: ["bad", `Not usable: ${tool} falls short even of optional use (${reasons}).`],
    } as const
  )[verdict];
  return { tone, text: text + note + besideText(caller_scores) };
}

function besideText([own, baseline]: EvaluationEvidence["caller_scores"] = []): string {
  if (!own || !baseline || own.recall === null) return "";
  const figures = ({ recall, precision }: typeof own): string =>
    `${percentText(recall)} of the callers at a precision of ${percentText(precision ?? 0)}`;
  return ` It finds ${figures(own)}; ${baseline.spec} finds ${figures(baseline)}.`;
}

export function callerScores(callers: ControlCallersCheck[]): { recall: number | null; precision: number | null } {
  const found = sum(callers.map(callersFound));
  const asked = callers.some(({ verdict }) => verdict !== "unsupported");
  return {
    recall: asked ? ratio(found, sum(callers.map(({ expected }) => expected.length))) : null,
    precision: ratio(found, found + sum(callers.map(({ unexpected }) => unexpected.length))),
  };
}

function figureText({ name, bound, measured, limit }: Decision["terms"][number]): string {
  const what = TERM_NAMES[name as keyof Figures];
  if (measured === null) return `${what} not measured`;
  if (bound !== "min") return `${Math.ceil(measured)} ${what}`;
  // A share that misses its limit must not be rounded up to it.
  const roundsToLimit = measured < limit && Math.round(measured * 100) / 100 >= limit;
  return `${percentText(roundsToLimit ? Math.floor(measured * 100) / 100 : measured)} of ${what}`;
}

export function notMeasured(
  { measured, lookups, controls, telemetry, census }: EvaluationEvidence,
  uncovered: string[],
): string[] {
  const absent = Object.entries(measured).flatMap(([name, figure]) => (figure === null ? name : []));
  const stored = Object.values(controls?.tools ?? {}).some(({ summary: { graph } }) => graph.pass + graph.fail > 0);
  const lines: [boolean, string][] = [
    [true, "Tokens, time or money saved over an agent's session: see `three-graphs agent run`."],
    [true, "A server's steady memory, and the spread of the index time, which is from one run: see `bench run`."],
    [absent.length > 0, `Figures that this tool or system does not give: ${absent.join(", ")}.`],
    [census?.edges.state !== "measured", `The census of stored calls. ${census?.edges.message ?? ""}`],
    [lookups.length === 0, "The size of broad and focused output: the adapter names no such commands."],
    [uncovered.length > 0, `Fidelity in ${uncovered.join(", ")}: there are no controls for that.`],
    [controls !== null && !stored, "The stored graph's edges: they could not be read."],
    [
      telemetry?.status !== "audited",
      "Telemetry: not audited, and kept off during this evaluation as far as the tool allows.",
    ],
  ];
  return lines.flatMap(([applies, line]) => (applies ? line : []));
}

/** Says how far another draw of symbols could move the recall, and whether that could change the decision. */
export function samplingCaveats({ callers }: EvaluationEvidence, { terms }: Decision): Caveat[] {
  const expected = callers.map((check) => check.expected.length);
  const interval = pooledRateInterval(callers.map(callersFound), expected);
  if (interval === null || callers.every(({ verdict }) => verdict === "unsupported")) return [];
  const { low, high } = interval;
  const range = `${Math.floor(low * 100)}% to ${Math.ceil(high * 100)}%`;
  const basis = `Caller recall rests on ${counted(callers.length, "query", "queries")}; its 95% interval is ${range}.`;
  const straddled = terms.some(({ name, limit }) => name === "min_caller_recall" && low < limit && limit < high);
  if (!straddled) return [{ code: "caller_sample", message: basis }];
  const message = `${basis} That spans a limit of the rule, so other symbols could change the decision. Raise --queries.`;
  return [{ code: "decision_uncertain", message }];
}

/** A query that failed or is unsupported found none. */
function callersFound({ expected, missing, returned }: ControlCallersCheck): number {
  return returned === null ? 0 : expected.length - missing.length;
}

function ratio(part: number | null, whole: number): number | null {
  return part === null || whole === 0 ? null : part / whole;
}
