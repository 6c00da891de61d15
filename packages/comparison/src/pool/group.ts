import { counted, type PoolGroup, summaryOf } from "@plumbline/results";
import { compareRates, rateOf } from "@plumbline/retrieval-scoring";
import { mean, median } from "@plumbline/stats";
import { CENSUS_MEASURES, type Contest, familiesFor } from "../recommend/contest.js";
import { choose } from "../recommend/overall-pick.js";
import { describePick, type Label } from "../recommend/sentences.js";
import type { Entry } from "./entries.js";

/** An interval over fewer repositories than this says less than their range. */
const LEAST_FOR_INTERVAL = 8;

/** The scores and the picks of some repositories, each weighing the same. */
export function groupOf(language: string | null, entries: Entry[], jobs: string[], label: Label): PoolGroup {
  const contest = pooledContest(entries, jobs);
  const countOf = (measure: string, tool: string): number => having(entries, measure, tool).length;
  // A lead on a few of the repositories is no ground for a pick on all of them.
  const entrants = (measure: string): string[] => {
    const most = Math.max(...contest.tools.map((tool) => countOf(measure, tool)));
    return contest.tools.filter((tool) => 2 * countOf(measure, tool) >= most);
  };
  const recommendation = choose(contest, entrants);
  const measures = [...jobs, ...CENSUS_MEASURES].flatMap((measure) => {
    const scored = contest.tools.filter((tool) => countOf(measure, tool) > 0);
    if (scored.length === 0) return [];
    const somewhere = entries.filter((entry) => scored.some((tool) => entry.contest.score(measure, tool) !== null));
    return {
      measure,
      repositories: somewhere.map(({ name }) => name),
      rates: scored
        .map((tool) => rateOver(entries, contest, measure, tool))
        .sort((a, b) => (b.value ?? 0) - (a.value ?? 0)),
      unranked: scored.filter((tool) => !entrants(measure).includes(tool)),
    };
  });
  const text =
    describePick(recommendation, contest, label).join(" ") ||
    `No tool has a score above zero on ${counted(entries.length, "repository", "repositories")}.`;
  return { language, repositories: entries.map(({ name }) => name), recommendation, text, measures };
}

function having(entries: Entry[], measure: string, ...tools: string[]): Entry[] {
  return entries.filter(({ contest }) => tools.every((tool) => contest.score(measure, tool) !== null));
}

function leadsOf(shared: Entry[], measure: string, tool: string, rival: string): number {
  return shared.filter(({ contest }) => contest.isAhead(measure, tool, rival)).length;
}

/** A tool's score is its mean over the repositories that it has. Two tools are compared on those that they share. */
function pooledContest(entries: Entry[], jobs: string[]): Contest {
  const tools = [...new Set(entries.flatMap(({ contest }) => contest.tools))];
  const baseline = entries.find(({ contest }) => contest.baseline)?.contest.baseline;
  const series = [...jobs, ...CENSUS_MEASURES].flatMap((measure) =>
    tools.map((tool) => ({ measure, tool, scores: entries.map(({ contest }) => contest.score(measure, tool)) })),
  );
  const { tests } = compareRates(series, { familyOf: familiesFor(baseline) });
  const over = (
    summary: (values: number[]) => number,
    figure: (contest: Contest) => number | null,
    among: Entry[] = entries,
  ): number | null => {
    const values = among.flatMap(({ contest }) => figure(contest) ?? []);
    return values.length > 0 ? summary(values) : null;
  };
  const gap: Contest["gap"] = (measure, tool, rival) =>
    over(mean, (each) => each.gap(measure, tool, rival), having(entries, measure, tool, rival)) ?? 0;
  return {
    tools,
    baseline,
    jobs: jobs.filter((job) => entries.some(({ contest }) => contest.jobs.includes(job))),
    score: (measure, tool) => over(mean, (each) => each.score(measure, tool)),
    gap,
    // A few repositories can prove nothing between them, so their own tests count too, if most of them agree.
    isAhead(measure, tool, rival) {
      const shared = having(entries, measure, tool, rival);
      const test = tests.find((each) => each.measure === measure && each.left === tool && each.right === rival);
      const mostAgree =
        2 * leadsOf(shared, measure, tool, rival) > shared.length && leadsOf(shared, measure, rival, tool) === 0;
      return gap(measure, tool, rival) > 0 && (test?.verdict === "left_higher" || mostAgree);
    },
    tokens: (job, tool) => over(median, (each) => each.tokens(job, tool)),
    milliseconds: (tool) =>
      median(entries.flatMap((entry) => (entry.tools.has(tool) ? entry.contest.milliseconds(tool) : []))),
  };
}

function rateOver(
  entries: Entry[],
  contest: Contest,
  measure: string,
  tool: string,
): PoolGroup["measures"][number]["rates"][number] {
  const own = having(entries, measure, tool);
  const scores = own.map((entry) => entry.contest.score(measure, tool) ?? 0);
  const summaries = own.flatMap(({ tools }) => summaryOf(tools.get(tool) ?? { summary: {} }, measure) ?? []);
  const { baseline = tool } = contest;
  const shared = baseline === tool ? [] : having(own, measure, baseline);
  const note = summaries.find((summary) => summary.note)?.note;
  return {
    tool,
    ...rateOf(scores),
    ...(scores.length < LEAST_FOR_INTERVAL && { interval: null }),
    range: { low: Math.min(...scores), high: Math.max(...scores) },
    floor: summaries.some(({ cut_short }) => cut_short),
    tokens: contest.tokens(measure, tool),
    tokens_estimated: summaries.some(({ tokens_estimated }) => tokens_estimated),
    ...(shared.length > 0 && {
      against_baseline: {
        shared: shared.length,
        ahead: leadsOf(shared, measure, tool, baseline),
        behind: leadsOf(shared, measure, baseline, tool),
      },
    }),
    ...(note && { note }),
  };
}
