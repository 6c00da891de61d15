import { type ComparisonRow, causeText, counted, type Excerpts, type ScoredTruthCase } from "@plumbline/results";
import { code, details } from "../../blocks.js";
import type { Block, Quote } from "../../document.js";
import { bytes, count, milliseconds } from "../../format.js";

export interface Answered {
  label: string;
  row: ComparisonRow;
}

/** About what the markup around one quote takes. */
const QUOTE_OVERHEAD = 45;
const LEAST_QUOTES = 2;
const MAX_NAMES = 12;
const MAX_OUTPUT = 2000;
/** With less room than this for each tool, its reply is left to the result file. */
const LEAST_OUTPUT = 400;

/** What is true of one case, and where each tool went wrong, in about `room` characters. */
export function caseEvidence(truth: ScoredTruthCase, answers: Answered[], readings: Excerpts, room: number): Block[] {
  const all = room === Infinity;
  const names = (list: string[]): string =>
    all || list.length <= MAX_NAMES
      ? list.join(", ")
      : `${list.slice(0, MAX_NAMES).join(", ")}, and ${count(list.length - MAX_NAMES)} more`;
  // Each list gives its first line before any gives its second, so that little room still shows every tool.
  const lists = [
    missed(truth, answers),
    ...answers.map((answer) => matches(answer, readings)),
    ...answers.map((answer) => causeQuotes(answer, names)),
  ];
  const ranked = lists.flatMap((list) => list.map((quote, rank) => ({ quote, rank })));
  let left = room;
  const fitting = new Set(
    ranked
      .toSorted((a, b) => a.rank - b.rank)
      .filter(({ quote: { label, place, text } }, at) => {
        left -= label.length + place.length + (text?.length ?? 0) + QUOTE_OVERHEAD;
        return left >= 0 || at < LEAST_QUOTES - 1;
      }),
  );
  const kept = [
    { label: "The truth", place: truth.summary },
    ...ranked.flatMap((each) => (fitting.has(each) ? each.quote : [])),
  ];
  const more = ranked.length - fitting.size;
  if (more > 0) kept.push({ label: "Not shown", place: `${counted(more, "more line")}; see --report-all` });
  const each = Math.min(left / answers.length, all ? Infinity : MAX_OUTPUT);
  return [
    { type: "evidence", quotes: kept },
    ...(each < LEAST_OUTPUT ? [] : answers.map((answer) => replyBlock(answer, each))),
  ];
}

/** Each member of the answer that some tool left out, once, with the line that makes it one. */
function missed({ sites = {} }: ScoredTruthCase, answers: Answered[]): Quote[] {
  const missedBy = answers.map(({ label, row }) => ({
    label,
    names: new Set(row.mistakes?.flatMap(({ names }) => names)),
  }));
  return Object.entries(sites).flatMap(([member, { file = member, line, text }]) => {
    const tools = missedBy.flatMap(({ label, names }) => (names.has(member) ? label : []));
    return tools.length === 0
      ? []
      : { label: `Missed by ${tools.join(", ")}`, place: placeOf(member, file, line), text };
  });
}

function causeQuotes({ label, row }: Answered, names: (list: string[]) => string): Quote[] {
  if (row.status !== "answered")
    return [{ label, place: [row.status.replace("_", " "), row.message?.slice(0, 300)].filter(Boolean).join(": ") }];
  return (row.mistakes ?? []).map((mistake) => ({
    label,
    place: `${causeText(mistake.cause)}: ${names(mistake.names)}`,
  }));
}

/** The lines behind a tool's wrong answers, each with what the compiler finds there. */
function matches({ label, row }: Answered, readings: Excerpts): Quote[] {
  return Object.entries(row.sites ?? {}).map(([member, { file, line, text }]) => {
    const reading = Object.hasOwn(readings, file) ? readings[file]?.[line] : undefined;
    const place = `${placeOf(member, file, line)}${reading ? `, where the compiler finds ${reading}` : ""}`;
    return { label: `Wrongly named by ${label}`, place, text };
  });
}

/** A member is a file, or `FILE: name`. */
function placeOf(member: string, file: string, line: number): string {
  if (member === file) return `${file}:${line}`;
  return member.startsWith(`${file}: `)
    ? `${member.slice(file.length + 2)}, at ${file}:${line}`
    : `${member}, at ${file}:${line}`;
}

function replyBlock({ label, row }: Answered, room: number): Block {
  const unjudged =
    Array.isArray(row.unjudged) && row.unjudged.length > 0 ? [`Not judged: ${row.unjudged.join(", ")}`] : [];
  const flags = [row.truncated && "truncated", row.degraded && "degraded", milliseconds(row.wall_ms), bytes(row.bytes)];
  const text = [...row.invocations.map((argv) => `$ ${argv.join(" ")}`), row.raw, ...unjudged].join("\n");
  const rest = `\n… the result file has ${row.raw_cut ? "more" : "the rest"}`;
  return details(`The reply of ${label} (${flags.filter(Boolean).join(", ")})`, [
    code(text.length > room - 150 ? text.slice(0, room - 150) + rest : text),
  ]);
}
