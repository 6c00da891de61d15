import type { ComparisonAnswer, ComparisonRow, ComparisonTally } from "@plumbline/results";
import { median, percentile, sum } from "@plumbline/stats";
import type { Suite } from "../suites/suite.js";
import { commonestFirst } from "./wording.js";

/** For replies whose tokens nobody counted. */
const BYTES_PER_TOKEN = 4;

type SuiteState = ComparisonTally["state"];

/** Whether the tool replied to the question, rightly or not. */
export function isReply({ status }: ComparisonAnswer): boolean {
  return status !== "failed" && status !== "unsupported";
}

export function countEnded(answers: ComparisonAnswer[], status: ComparisonAnswer["status"]): number {
  return answers.filter((each) => each.status === status).length;
}

/**
 * A suite has scores unless the tool replied to none of it, or named nothing at all and is `suspect` or says that it
 * is degraded. A zero would then describe the set-up, not the tool.
 */
export function stateOf(answers: ComparisonAnswer[], suspect: boolean): SuiteState {
  if (answers.every(({ status }) => status === "unsupported")) return "unsupported";
  const silent = answers.every(({ items }) => items.length === 0);
  if (silent && answers.some(({ degraded }) => degraded)) return "degraded";
  if (!answers.some(isReply)) return "failed";
  return silent && suspect ? "degraded" : "measured";
}

/** `points` is the number of right answers that the rows come to. */
export function tally(
  answers: ComparisonRow[],
  state: SuiteState,
  points: number,
  { isSearch, ceiling }: Suite,
): ComparisonTally {
  const replies = answers.filter(isReply);
  const causes = new Map<string, number>();
  for (const { cause } of answers.flatMap(({ mistakes = [] }) => mistakes))
    causes.set(cause, (causes.get(cause) ?? 0) + 1);
  const sizes = readSizes(replies);
  const lost = isSearch || state !== "measured" ? 0 : lostToCuts(answers, ceiling);
  const cut_short = lost >= answers.length / 100;
  return {
    state,
    n: answers.length,
    answered: countEnded(answers, "answered"),
    not_found: countEnded(answers, "not_found"),
    ambiguous: countEnded(answers, "ambiguous"),
    unsupported: countEnded(answers, "unsupported"),
    failed: countEnded(answers, "failed"),
    truncated: answers.filter(({ truncated }) => truncated).length,
    degraded: answers.filter(({ degraded }) => degraded).length,
    cut_short,
    ...(cut_short && { ceiling: (sum(answers.map(({ score }) => score ?? 0)) + lost) / answers.length }),
    via: [...new Set(replies.flatMap(({ via }) => via ?? []))].sort(),
    causes: commonestFirst(causes),
    tokens_per_right: points > 0 ? tokensIn(replies, sizes) / points : null,
    tokens_estimated: replies.some(({ tokens, tokens_estimated }) => tokens === undefined || tokens_estimated),
    latency_ms: spread(replies.flatMap(({ wall_ms, concurrent }) => (concurrent ? [] : (wall_ms ?? [])))),
    answer_bytes: spread(sizes),
  };
}

/** How many right answers the tool's display, and not its knowledge, may have cost it. */
function lostToCuts(rows: ComparisonRow[], ceiling: Suite["ceiling"]): number {
  const mayHaveLost = rows.filter(
    ({ truncated, missing, items }) => truncated && (missing.length > 0 || items.length === 0),
  );
  return sum(mayHaveLost.map((row) => (ceiling?.(row) ?? 1) - (row.score ?? 0)));
}

/** What an agent would read of each reply. Where that was measured on a sample, the others are scaled as the sample was. */
function readSizes(replies: ComparisonAnswer[]): number[] {
  const sample = replies.filter(({ read_bytes }) => read_bytes !== undefined);
  const parsed = sum(sample.map(({ bytes }) => bytes));
  const scale = parsed === 0 ? 1 : sum(sample.map(({ read_bytes = 0 }) => read_bytes)) / parsed;
  return replies.map(({ bytes, read_bytes }) => read_bytes ?? Math.round(bytes * scale));
}

/** A reply that was not counted is taken to be as dense as those that were. */
function tokensIn(replies: ComparisonAnswer[], sizes: number[]): number {
  const known = replies.filter(({ tokens }) => tokens !== undefined);
  const knownBytes = sum(known.map(({ read_bytes = 0 }) => read_bytes));
  const perByte = knownBytes === 0 ? 1 / BYTES_PER_TOKEN : sum(known.map(({ tokens = 0 }) => tokens)) / knownBytes;
  return sum(replies.map(({ tokens }, at) => tokens ?? (sizes[at] ?? 0) * perByte));
}

function spread(values: number[]): { median: number; p95: number } | null {
  return values.length === 0 ? null : { median: median(values), p95: percentile(values, 0.95) };
}
