import type { Recommendation } from "@plumbline/results";
import { CENSUS, CENSUS_MEASURES, type Contest } from "./contest.js";
import { breakTie, type Choice, pickFor } from "./job-pick.js";

/** A tool that is no more right than ripgrep is worth adding only if it needs at most this share of its tokens. */
const WORTHWHILE_TOKENS = 0.5;

/** The tools that may be picked for a job. */
type Entrants = (job: string) => string[];

/** The jobs on which a tool is detectably ahead of ripgrep, ahead by a wide gap that may be chance, and far cheaper. */
export interface Merits {
  ahead: string[];
  provisional: string[];
  cheaper: string[];
}

/** The pick for each job, and the one tool to add to ripgrep, if any. */
export function choose(contest: Contest, entrants: Entrants = () => contest.tools): Recommendation {
  const { baseline, isAhead } = contest;
  const graph = bestOfRest(contest, entrants);
  const overall = againstBaseline(contest, entrants) ?? graph;
  const measures = [...contest.jobs, ...CENSUS_MEASURES];
  const won = (tool: string | null, rival: string | null): string[] =>
    measures.filter((measure) => tool !== null && rival !== null && isAhead(measure, tool, rival));
  const wins = won(overall.pick, overall.runner_up);
  return {
    ...overall,
    decided_by: overall.basis === "ahead" ? (wins[0] ?? null) : null,
    wins,
    loses: won(overall.runner_up, overall.pick),
    jobs: contest.jobs.map((job) => ({ job, ...pickFor(contest, job, entrants(job)) })),
    ...(overall.pick === baseline && graph.pick !== null && graph.runner_up !== null && { graph_pick: graph.pick }),
  };
}

export function meritsOf(contest: Contest, tool: string, jobs: string[] = sharedJobs(contest, tool)): Merits {
  const { baseline = "", tokens } = contest;
  const wonBy = (basis: Choice["basis"]): string[] =>
    jobs.filter((job) => {
      const duel = pickFor(contest, job, [baseline, tool]);
      return duel.pick === tool && duel.basis === basis;
    });
  const isFarCheaper = (job: string): boolean =>
    (tokens(job, tool) ?? Infinity) <= WORTHWHILE_TOKENS * (tokens(job, baseline) ?? Infinity);
  return { ahead: wonBy("ahead"), provisional: wonBy("provisional"), cheaper: wonBy("cost").filter(isFarCheaper) };
}

/** The jobs on which both a tool and ripgrep have a score. */
export function sharedJobs({ jobs, baseline, score }: Contest, tool: string): string[] {
  return jobs.filter((job) => baseline !== undefined && score(job, baseline) !== null && score(job, tool) !== null);
}

/** Undefined when ripgrep met no other tool on any job. */
function againstBaseline(contest: Contest, entrants: Entrants): Choice | undefined {
  const { baseline, jobs } = contest;
  const met = (tool: string): string[] => sharedJobs(contest, tool).filter((job) => entrants(job).includes(tool));
  const rivals = contest.tools.filter((tool) => tool !== baseline && met(tool).length > 0);
  if (baseline === undefined || rivals.length === 0) return undefined;
  const merits = new Map(rivals.map((tool) => [tool, meritsOf(contest, tool, met(tool))]));
  const count = (tool: string, ...kinds: (keyof Merits)[]): number =>
    kinds.flatMap((kind) => merits.get(tool)?.[kind] ?? []).length;
  const worthy = rivals.filter((tool) => count(tool, "ahead", "provisional", "cheaper") > 0);
  const sure = (tool: string): number => count(tool, "ahead");
  const lesser = (tool: string): number => count(tool, "provisional", "cheaper");
  const [pick] = mostOf(worthy, [sure, lesser], contest, entrants);
  if (pick !== undefined) {
    const basis = count(pick, "ahead") > 0 ? "ahead" : count(pick, "provisional") > 0 ? "provisional" : "cost";
    return { pick, runner_up: baseline, basis };
  }
  if (!jobs.some((job) => contest.score(job, baseline))) return undefined;
  const [runner_up = null] = mostOf(rivals, [], contest, entrants);
  const isAhead = runner_up !== null && jobs.some((job) => contest.isAhead(job, baseline, runner_up));
  return { pick: baseline, runner_up, basis: isAhead ? "ahead" : "cost" };
}

/** The best tool other than ripgrep. Where no job has a score, the census decides. */
function bestOfRest(contest: Contest, entrants: Entrants): Choice {
  const { baseline, score, jobs } = contest;
  const scoring = contest.tools.filter((tool) => jobs.some((job) => score(job, tool) !== null));
  const rest = scoring.some((tool) => tool !== baseline) ? scoring.filter((tool) => tool !== baseline) : scoring;
  if (!rest.some((tool) => jobs.some((job) => score(job, tool)))) return pickFor(contest, CENSUS, entrants(CENSUS));
  const [pick = null, runner_up = null] = mostOf(rest, [], contest, entrants);
  if (pick === null || runner_up === null) return { pick, runner_up, basis: "alone" };
  const duels = jobs.map((job) => pickFor(contest, job, [pick, runner_up])).filter((duel) => duel.pick === pick);
  const basis = (["ahead", "provisional", "cost"] as const).find((each) => duels.some((duel) => duel.basis === each));
  return { pick, runner_up, basis: basis ?? "tie" };
}

/** The best two of `tools`: by each of `counts` in turn, then by the jobs that they win among themselves. */
function mostOf(tools: string[], counts: ((tool: string) => number)[], contest: Contest, entrants: Entrants): string[] {
  const best = (among: string[]): string[] => {
    const won = (bases: Choice["basis"][]) => (tool: string, left: string[]) =>
      contest.jobs.filter((job) => {
        const rivals = entrants(job).filter((each) => left.includes(each));
        const { pick, basis } = pickFor(contest, job, rivals);
        return pick === tool && bases.includes(basis);
      }).length;
    let left = among;
    for (const count of [...counts, won(["ahead", "provisional", "alone"]), won(["cost", "tie"])]) {
      const totals = left.map((tool) => count(tool, left));
      left = left.filter((_, at) => totals[at] === Math.max(...totals));
    }
    return left.length > 1 ? [breakTie(contest, left, []).pick as string] : left;
  };
  const first = best(tools);
  return [...first, ...best(tools.filter((tool) => tool !== first[0]))];
}
