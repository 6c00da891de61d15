import type { PairedTest, Rate, RateComparison } from "@plumbline/results";
import { holm, mean, pairedMeanInterval, pairedPermutationTest, sum } from "@plumbline/stats";
import { pooledRateOf, rateOf } from "./rates.js";

const ALPHA = 0.05;
const LEAST_ROUNDS = 20_000;
/** More weighted cases than this are added up in groups, which keeps the test valid and its cost bounded. */
const MAX_GROUPS = 256;

/** One tool's scores on one measure, from 0 to 1. Position `i` is the same case for every tool; null leaves it out. */
export interface ToolScores {
  measure: string;
  tool: string;
  scores: readonly (number | null)[];
  /** For a share that is pooled over its cases, such as the calls of each file: how many items each score stands for. */
  weights?: readonly number[] | undefined;
}

export interface CompareOptions {
  /** The default is 1. */
  seed?: number | undefined;
  /** Tests that bear on one claim are corrected together. By default all are one family. */
  familyOf?: ((measure: string, tools: string[]) => string) | undefined;
}

/** Rates with intervals, and a paired test of every two tools on every measure, corrected for their number. */
export function compareRates(series: readonly ToolScores[], options: CompareOptions = {}): RateComparison {
  const { seed = 1, familyOf = () => "" } = options;
  const pairs = series
    .flatMap((first, index) =>
      series
        .slice(index + 1)
        .filter(({ measure }) => measure === first.measure)
        .map((second) => pairUp(first, second)),
    )
    .filter(({ left }) => left.scores.length > 0);
  const families = pairs.map(({ measure, left, right }) => familyOf(measure, [left.tool, right.tool]));
  const tests = [...new Set(families)].flatMap((name) => {
    const family = pairs.filter((_, at) => families[at] === name);
    // The least p that sampling can give is 1/rounds, and it must stay well under the corrected threshold.
    const rounds = Math.max(LEAST_ROUNDS, Math.ceil((10 * family.length) / ALPHA));
    const pValues = family.map(({ left, right }) => pairedPermutationTest(right.scores, left.scores, { seed, rounds }));
    const adjusted = holm(pValues);
    return family.map((pair, at) => describe(pair, pValues[at] ?? 1, adjusted[at] ?? 1, family.length));
  });
  return {
    seed,
    alpha: ALPHA,
    simultaneous: true,
    rates: series.map((each) => ({ measure: each.measure, tool: each.tool, ...rateOver(each) })),
    tests,
  };
}

function rateOver({ scores, weights }: ToolScores): Rate {
  if (!weights) return rateOf(scores.filter((score) => score !== null));
  return pooledRateOf(weights.flatMap((want, at) => (want > 0 ? { found: (scores[at] ?? 0) * want, want } : [])));
}

interface Side {
  tool: string;
  scores: number[];
}

interface Pair {
  measure: string;
  left: Side;
  right: Side;
  /** The number of cases. Weighted ones may have been grouped into fewer scores. */
  n: number;
  weighted: boolean;
}

function pairUp(first: ToolScores, second: ToolScores): Pair {
  if (first.scores.length !== second.scores.length) {
    throw new RangeError(`${first.tool} and ${second.tool} have different numbers of cases for ${first.measure}.`);
  }
  const shared = (own: ToolScores, other: ToolScores): Side => ({
    tool: own.tool,
    scores: own.scores.filter((score, index): score is number => score !== null && other.scores[index] !== null),
  });
  const weighted = first.weights !== undefined && second.weights !== undefined;
  const [left, right] = weighted ? contributions(first, second) : [shared(first, second), shared(second, first)];
  const swap = left.scores.length > 0 && mean(right.scores) > mean(left.scores);
  const n = left.scores.length;
  const sized = weighted ? grouped : (side: Side): Side => side;
  return { measure: first.measure, left: sized(swap ? right : left), right: sized(swap ? left : right), n, weighted };
}

/**
 * Turns two pooled shares into per-case scores whose means differ by exactly the difference of the shares. Each is a
 * case's hits less what the two tools' joint share expects of it, so swapping the tools on a case swaps its two scores.
 */
function contributions(first: ToolScores, second: ToolScores): [Side, Side] {
  const weightAt = ({ weights }: ToolScores, at: number): number => weights?.[at] ?? 0;
  const hitsAt = (side: ToolScores, at: number): number => (side.scores[at] ?? 0) * weightAt(side, at);
  const [one, other] = [sum(first.weights ?? []), sum(second.weights ?? [])];
  const cases =
    one * other === 0 ? [] : [...first.scores.keys()].filter((at) => weightAt(first, at) + weightAt(second, at) > 0);
  const joint = sum(cases.map((at) => hitsAt(first, at) + hitsAt(second, at))) / (one + other);
  const scale = (cases.length * (one + other)) / (2 * one * other);
  const sideOf = (side: ToolScores): Side => ({
    tool: side.tool,
    scores: cases.map((at) => scale * (hitsAt(side, at) - joint * weightAt(side, at))),
  });
  return [sideOf(first), sideOf(second)];
}

function grouped({ tool, scores }: Side): Side {
  const sums = Array<number>(Math.min(scores.length, MAX_GROUPS)).fill(0);
  for (const [at, score] of scores.entries()) {
    sums[at % sums.length] = (sums[at % sums.length] ?? 0) + (score * sums.length) / scores.length;
  }
  return { tool, scores: sums };
}

/** The test decides, and the interval is moved to agree with it: it reaches below zero only when the test cannot rule zero out. */
function describe(
  { measure, left, right, n, weighted }: Pair,
  p: number,
  adjusted: number,
  family: number,
): PairedTest {
  const detected = adjusted < ALPHA;
  const options = { confidence: 1 - ALPHA / family, ...(weighted ? {} : { bound: 1 }) };
  const interval = pairedMeanInterval(right.scores, left.scores, options);
  return {
    measure,
    left: left.tool,
    right: right.tool,
    n,
    difference: mean(left.scores) - mean(right.scores),
    interval: interval && {
      low: detected ? Math.max(0, interval.low) : Math.max(-1, Math.min(0, interval.low)),
      high: Math.min(1, interval.high),
    },
    p,
    p_adjusted: adjusted,
    verdict: detected ? "left_higher" : "no_detectable_difference",
  };
}
