import { type Check, judgeBudget } from "@plumbline/budget";
import type { TimingCorpus, TimingResult } from "@plumbline/results";
import { ARMS, perArm } from "./arms.js";
import { termSamples } from "./summarize/cell.js";
import {
  cellsOf,
  lostGraphs,
  type NamedCell,
  type NamedTerm,
  termsOf,
  unexpectedGraphChanges,
} from "./summarize/findings.js";
import { rebuildDiffers, samplesOf } from "./summarize/series.js";

const OUTCOMES = { within: "pass", over: "fail", inconclusive: "inconclusive", unmeasured: "unmeasured" } as const;
const WORDS = { within: "within budget", over: "over budget", inconclusive: "inconclusive", unmeasured: "unmeasured" };
/** Stricter than one experiment's, because the first is pooled only when it looked bad. */
const POOLED_CONFIDENCE = 0.995;

export interface GateOptions {
  /** Fail on a term that is over budget or unmeasured, and on a candidate that built an empty graph. */
  budget?: boolean | undefined;
  /** Fail on those, and on an inconclusive term too. */
  strict?: boolean | undefined;
}

/**
 * A check for each budget term of each cell, and a failed one for each graph that is lost or changed unexpectedly.
 * With a `repeat` of the experiment, the terms are judged on the rounds of both.
 */
export function timingChecks(result: TimingResult, repeat?: TimingResult): Check[] {
  const failed = (corpus: string, because: string): Check => ({
    name: `time: graph of ${corpus}`,
    outcome: "fail",
    because,
  });
  const doubts = new Map(cellsOf(result).map((cell) => [cell.name, whyUnsound(cell)]));
  return [
    ...unexpectedGraphChanges(result).map((corpus) => failed(corpus, `the graph changed on ${corpus}.`)),
    ...lostGraphs(result).map((corpus) => failed(corpus, `the candidate's graph of ${corpus} is empty.`)),
    ...result.corpora.flatMap((corpus) => graphFaults(corpus).map((because) => failed(corpus.name, because))),
    ...(repeat ? pooledTerms(result, repeat) : termsOf(result)).map((term) => {
      const [check, doubt] = [termCheck(term), doubts.get(term.where)];
      return doubt && check.outcome !== "fail"
        ? {
            ...check,
            outcome: "unmeasured" as const,
            because: `${term.term} is unmeasured on ${term.where}: ${doubt}.`,
          }
        : check;
    }),
  ];
}

/** The checks that fail the gate. A graph that changed against expectation fails it whatever the options. */
export function failedChecks(result: TimingResult, { budget, strict }: GateOptions = {}): Check[] {
  const checks = timingChecks(result);
  if (!budget && !strict) return checks.slice(0, unexpectedGraphChanges(result).length);
  return checks.filter(({ outcome }) => outcome !== "pass" && (strict || outcome !== "inconclusive"));
}

/** Why a result fails the gate, each reason as one clause; empty when it passes. */
export function gateFailures(result: TimingResult, options: GateOptions = {}): string[] {
  return failedChecks(result, options).map(({ because }) => because.replace(/(\. (The ratio|Leave).*|\.)$/, ""));
}

/** What is wrong with the candidate's graph and not with the baseline's, besides its being empty. */
function graphFaults({ name, graph, cells }: TimingCorpus): string[] {
  const differs = perArm((arm) => cells.some((cell) => cell[arm].runs.some(rebuildDiffers)));
  return [
    graph.baseline && !graph.candidate ? `only the baseline has a graph of ${name} that can be read.` : [],
    differs.candidate && !differs.baseline ? `only the candidate's warm rebuild changes its graph of ${name}.` : [],
  ].flat();
}

/** Why a cell's figures cannot show that the candidate is within budget, or null if they can. */
function whyUnsound({ cell, corpus }: NamedCell): string | null {
  const leaves = perArm((arm) => cell[arm].runs.flatMap(samplesOf).some(({ left_behind }) => left_behind > 0));
  if (leaves.candidate && !leaves.baseline) return "only the candidate exits before its own processes do";
  return ARMS.every((arm) => corpus.graph[arm]?.rows.nodes === 0) ? "neither build finds a symbol there" : null;
}

function pooledTerms(first: TimingResult, repeat: TimingResult): NamedTerm[] {
  const again = cellsOf(repeat);
  return cellsOf(first).flatMap(({ name, corpus, cell }, at) => {
    const cells = [cell, again[at]?.cell ?? []].flat();
    const samples = perArm((arm) => ({
      ...termSamples(...cells.map((each) => each[arm])),
      rows: corpus.graph[arm]?.rows.total ?? null,
    }));
    const terms = judgeBudget(samples, { limits: first.settings.budget, confidence: POOLED_CONFIDENCE });
    return Object.entries(terms).flatMap(([term, judgement]) =>
      term in cell.budget.terms ? { term, where: name, ...judgement } : [],
    );
  });
}

function termCheck({ term, where, verdict, ratio, interval, limit, ok }: NamedTerm): Check {
  // One measured run has no interval. Without this, no slowdown at all could fail such a gate.
  const aloneAbove = interval === null && ok === false;
  const finding = `${term} is ${aloneAbove ? "above its limit in the only measured run" : WORDS[verdict]} on ${where}`;
  const range = interval ? ` (${interval.low.toFixed(2)} to ${interval.high.toFixed(2)})` : "";
  const detail =
    ratio === null
      ? `Leave it out with ${term === "sync" || term === "explore" ? `--skip ${term}, or ` : ""}a limit of null in --config`
      : `The ratio is ${ratio.toFixed(2)}${range}, and the limit ${limit.toFixed(2)}`;
  const outcome = aloneAbove ? "fail" : OUTCOMES[verdict];
  return { name: `time: ${term} on ${where}`, outcome, because: `${finding}. ${detail}.` };
}
