import { judgeImpactDelta } from "@plumbline/budget";
import type { ComparisonAnswer, ComparisonRow, ScoredTruthCase } from "@plumbline/results";
import { type SetJudge, scoreItems, scoreSet } from "@plumbline/retrieval-scoring";
import { nameParts } from "@plumbline/safe-files";
import {
  type Figures,
  type Measurer,
  nameKindOf,
  precisionIfNamed,
  type Scores,
  type Setting,
  type Suite,
} from "./suite.js";

const CODE = ["product", "test"] as const;
/** Of an answer with more items than this, the right ones and this many others are stored. */
const ITEMS_KEPT = 200;
const SITES_KEPT = 12;
const NO_SCORE = { score: null, found: null, recall: null, precision: null, f1: null };

/** The scores are null in a row that was not scored. */
export interface SetScores {
  found: number | null;
  want: number;
  recall: number | null;
  precision: number | null;
  f1: number | null;
  /** Named, and neither right nor wrong. */
  unjudged: string[];
  /** F1 on the members in product code and on those in tests, where some are wanted. */
  f1_by_code: Partial<Record<(typeof CODE)[number], number>>;
}

type Targeted = ScoredTruthCase & { target: string; file: string; symbol_kind: string };

export interface SetKind<Expected> {
  /** What its sets hold. */
  unit: "file" | "function";
  judge(truth: Expected, setting: Setting): SetJudge;
  isTest(member: string): boolean;
}

type SetParts<Expected> = Required<
  Pick<
    Suite<Expected, SetScores>,
    "score" | "ceiling" | "condense" | "figures" | "breakdowns" | "facets" | "probes" | "delta"
  >
>;

/** The parts of a suite that are the same for every question whose answer is a set. */
export function setSuite<Expected extends Targeted>(kind: SetKind<Expected>): SetParts<Expected> {
  return {
    score: (truth, answer, setting) => scoreAnswer(kind, truth, answer, kind.judge(truth, setting)),
    condense: (truth, answer, setting) =>
      answer.items.length <= ITEMS_KEPT || answer.direct_items
        ? answer
        : condense(kind, answer, kind.judge(truth, setting)),
    ceiling: (row) => (row.want > 0 ? (2 * row.want) / (2 * row.want + row.extra.length + moreWrong(row)) : 1),
    figures,
    breakdowns(rows, { rate }) {
      const parts = CODE.flatMap((code): [string, Figures][] => {
        const having = rows.filter(({ f1_by_code }) => code in f1_by_code);
        const rates = { f1: rate(having, ({ f1_by_code }) => f1_by_code[code]) };
        return having.length > 0 ? [[code, { n: having.length, rates }]] : [];
      });
      return { by_code: Object.fromEntries(parts) };
    },
    facets: (truth) => ({
      by_name: nameKindOf(truth),
      by_symbol_kind: truth.symbol_kind,
      by_language: truth.language ?? null,
    }),
    probes: ({ target, file }) => [{ text: target, file }],
    delta: {
      measure: "mean recall",
      rate: "recall",
      describe: (row) => `${row.found} of ${row.want} ${kind.unit}s, ${row.extra.length + moreWrong(row)} extra`,
      judge: (pairs) =>
        judgeImpactDelta(
          pairs.map(([old, next]) => ({ want: old.want, before: old.found ?? 0, after: next.found ?? 0 })),
          kind.unit,
        ),
      precision: precisionIfNamed,
    },
  };
}

export function moreWrong({ more_wrong }: ComparisonAnswer): number {
  return more_wrong ? more_wrong.product + more_wrong.test : 0;
}

function scoreAnswer<Expected extends Targeted>(
  { isTest }: SetKind<Expected>,
  truth: Expected,
  answer: ComparisonAnswer | null,
  judge: SetJudge,
): Scores & SetScores {
  const items = answer?.direct_items ?? answer?.items ?? [];
  const scores = scoreItems(judge, items, answer ? moreWrong(answer) : 0);
  const missing = new Set(scores.missing);
  const named = [...judge.wanted.filter((member) => !missing.has(member)), ...scores.extra];
  const byCode = CODE.flatMap((code) => {
    const within = (members: readonly string[]): string[] =>
      members.filter((each) => isTest(each) === (code === "test"));
    const wanted = within(judge.wanted);
    return wanted.length > 0 ? [[code, scoreSet(wanted, within(named), answer?.more_wrong?.[code]).f1]] : [];
  });
  const always = {
    want: scores.want,
    f1_by_code: Object.fromEntries(byCode),
    ...(scores.want > 0 && { false_comfort: answer !== null && scores.found === 0 && saysNothing(truth, answer) }),
  };
  if (answer === null) return { ...NO_SCORE, missing: [], extra: [], unjudged: [], ...always };
  const sites = sitesOf(scores.extra, answer, judge);
  if (scores.want > 0) return { score: scores.f1, ...scores, ...always, ...sites };
  // Nothing depends on this symbol: there is no recall, and not knowing the symbol is not the same as saying so.
  const f1 = answer.status === "answered" ? scores.f1 : 0;
  return { score: f1, ...scores, recall: null, precision: f1, f1, ...always, ...sites };
}

/** A whole answer that names the target at most. */
function saysNothing({ target, file }: Targeted, { status, truncated, items }: ComparisonAnswer): boolean {
  const plain = (name: string): string | undefined => nameParts(name).at(-1);
  const isTarget = ({ symbol, line, ...item }: (typeof items)[number]): boolean =>
    item.file === file && (symbol === undefined ? line === undefined : plain(symbol) === plain(target));
  return status === "answered" && !truncated && items.every(isTarget);
}

function sitesOf(extra: string[], { items }: ComparisonAnswer, judge: SetJudge): Pick<ComparisonRow, "sites"> {
  const wrong = new Set(extra.slice(0, SITES_KEPT));
  const sites = items.flatMap((item) => {
    const { file, line, text } = item;
    const member = line === undefined || text === undefined ? undefined : judge.memberOf(item);
    return member !== undefined && wrong.delete(member) ? [[member, { file, line, text }]] : [];
  });
  return sites.length > 0 ? { sites: Object.fromEntries(sites) } : {};
}

function condense<Expected>(
  { isTest }: SetKind<Expected>,
  answer: ComparisonAnswer,
  judge: SetJudge,
): ComparisonAnswer {
  const wanted = new Set(judge.wanted);
  const seen = new Set<string | undefined>();
  const more_wrong = { product: 0, test: 0 };
  let others = 0;
  const items = answer.items.filter((item) => {
    const member = judge.memberOf(item);
    // An indirect dependent is no member, and is scored apart.
    if (member === undefined) return true;
    if (seen.has(member)) return false;
    seen.add(member);
    if (wanted.has(member) || ++others <= ITEMS_KEPT) return true;
    if (!judge.isUnjudged(member)) more_wrong[isTest(member) ? "test" : "product"] += 1;
    return false;
  });
  return { ...answer, items, ...(others > ITEMS_KEPT && { more_wrong }) };
}

function figures(rows: (ComparisonRow & SetScores)[], { rate }: Measurer): Figures {
  const named = rows.filter(({ want, precision, extra }) => extra.length > 0 || (want > 0 && Boolean(precision)));
  const withMembers = rows.filter(({ want }) => want > 0);
  return {
    rates: {
      f1: rate(rows, (row) => row.f1),
      precision: rate(rows, (row) => row.precision),
      recall: rate(withMembers, (row) => row.recall),
      named_precision: rate(named, (row) => row.precision),
    },
  };
}
