import type { Recommendation } from "@plumbline/results";
import { CENSUS, type Contest } from "./contest.js";

export type Choice = Pick<Recommendation, "pick" | "runner_up" | "basis">;

/** A cheaper tool does not win a tie in which it trails by more than this, however few the cases. */
const TIE_MARGIN = 0.05;
/** Costs that are closer than these are the same. Time is allowed far more than a busy machine adds to it. */
const SAME_TOKENS = 1.1;
const SAME_CENSUS = 0.02;
const SAME_TIME = { factor: 2, milliseconds: 5000 };

/** The pick for one job, among `tools`. */
export function pickFor(contest: Contest, job: string, tools: string[] = contest.tools): Choice {
  const { score, gap, isAhead } = contest;
  const scored = tools.filter((tool) => score(job, tool) !== null);
  const betters = (tool: string): number => scored.filter((rival) => gap(job, rival, tool) > 0).length;
  const ranked = scored.toSorted((a, b) => betters(a) - betters(b) || gap(job, b, a));
  const [leader, second] = ranked;
  if (leader === undefined || !score(job, leader)) return { pick: null, runner_up: null, basis: "none" };
  if (second === undefined) return { pick: leader, runner_up: null, basis: "alone" };
  const isBeaten = (tool: string): boolean => ranked.some((rival) => isAhead(job, rival, tool));
  const tied = ranked.filter((tool) => tool === leader || (!isBeaten(tool) && gap(job, leader, tool) <= TIE_MARGIN));
  if (tied.length > 1) return breakTie(contest, tied, [job]);
  const isSure = ranked.slice(1).every((rival) => isAhead(job, leader, rival));
  return { pick: leader, runner_up: second, basis: isSure ? "ahead" : "provisional" };
}

/**
 * Among tools that are as right as each other: fewer tokens, then ripgrep, which is there already, then the truer stored
 * graph, then far less time. A cost that a tool hid or a graph that it failed to give counts as the worst.
 */
export function breakTie(contest: Contest, tied: string[], jobs: string[]): Choice {
  const least = (cost: (tool: string) => number, allowed: (lowest: number) => number) => (tools: string[]) => {
    const limit = allowed(Math.min(...tools.map(cost)));
    return tools.filter((tool) => cost(tool) <= limit);
  };
  const tokens = (tool: string): number => jobs.reduce((sum, job) => sum + (contest.tokens(job, tool) ?? Infinity), 0);
  const untruth = (tool: string): number => -(contest.score(CENSUS, tool) ?? 0);
  const steps: [Choice["basis"], (tools: string[]) => string[]][] = [
    ["cost", least(tokens, (lowest) => lowest * SAME_TOKENS)],
    ["cost", least((tool) => Number(tool !== contest.baseline), Number)],
    ["tie", least(untruth, (lowest) => lowest + SAME_CENSUS)],
    ["cost", least(contest.milliseconds, (lowest) => lowest * SAME_TIME.factor + SAME_TIME.milliseconds)],
  ];
  let left = tied;
  for (const [basis, narrow] of steps) {
    const [pick = null, ...others] = narrow(left);
    if (others.length === 0) return { pick, runner_up: left.find((tool) => tool !== pick) ?? null, basis };
    left = [pick as string, ...others];
  }
  return { pick: left[0] ?? null, runner_up: left[1] ?? null, basis: "tie" };
}
