import { counted, listed, measureLabel, percentText, type Recommendation, toolLabel } from "@plumbline/results";
import { CENSUS, type Contest } from "./contest.js";
import { pickFor } from "./job-pick.js";
import { meritsOf, sharedJobs } from "./overall-pick.js";

/** A tool that is right less often than this is not put forward for a job, even if it is the best there is. */
const USABLE_SCORE = 0.5;

export type Label = (tool: string) => string;

export function labelsOf(tools: Record<string, { verified: boolean }>): Label {
  return (tool) => toolLabel(tool, tools[tool]?.verified ?? true);
}

/** The headline: which tool to add, if any, and for which jobs. */
export function describePick(choice: Recommendation, contest: Contest, label: Label): string[] {
  const { pick, runner_up: rival } = choice;
  const { baseline } = contest;
  if (pick === null) return [];
  if (rival === null) {
    const own = [...contest.jobs, CENSUS].filter((job) => contest.score(job, pick) !== null);
    const figures = own.map((job) => `${measureLabel(job)} (${percentText(contest.score(job, pick))})`);
    return [`Nothing is compared, since only ${label(pick)} was scored on ${listed(figures)}.`];
  }
  if (pick !== baseline && rival !== baseline) return describeDuel(choice, pick, rival, contest, label);
  return [
    ...(pick === baseline ? describeEnough(choice, contest, label) : describeAddition(pick, contest, label)),
    ...otherPicks(choice, contest, label),
  ];
}

function describeAddition(pick: string, contest: Contest, label: Label): string[] {
  const { baseline = "" } = contest;
  const { ahead, provisional, cheaper } = meritsOf(contest, pick);
  const shared = sharedJobs(contest, pick);
  const kept = shared.filter((job) => pickFor(contest, job, [baseline, pick]).pick === baseline);
  const reason = ahead.length > 0 ? "" : provisional.length > 0 ? ", for now" : ", to save tokens";
  const sentences: [jobs: string[], text: string][] = [
    [ahead, `It beats ${baseline} on ${ahead.length} of ${counted(shared.length, "job")}: ${listed(ahead)}.`],
    [provisional, `It leads ${baseline} on ${listed(provisional)}, but the cases are too few to be sure.`],
    [cheaper, `It ties with ${baseline} on ${listed(cheaper)}, for half the tokens or less.`],
    [kept, `Keep ${baseline} for ${listed(kept)}.`],
  ];
  return [`Add ${label(pick)}${reason}.`, ...sentences.flatMap(([jobs, text]) => (jobs.length > 0 ? text : []))];
}

function describeEnough({ graph_pick }: Recommendation, contest: Contest, label: Label): string[] {
  const jobs = contest.jobs.filter((job) => contest.score(job, contest.baseline ?? "") !== null);
  return [
    `${contest.baseline} is enough: no tool beats it on ${listed(jobs, "or")}.`,
    ...(graph_pick === undefined ? [] : [`If you need a graph, use ${label(graph_pick)}.`]),
  ];
}

/** The best tool for each job that ripgrep does not answer. */
function otherPicks({ jobs }: Recommendation, { baseline = "", score }: Contest, label: Label): string[] {
  const usable = jobs.flatMap(({ job, pick }) =>
    pick !== null && score(job, baseline) === null && (score(job, pick) ?? 0) >= USABLE_SCORE ? { job, pick } : [],
  );
  const parts = [...new Set(usable.map(({ pick }) => pick))].map(
    (tool) => `${label(tool)} for ${listed(usable.flatMap(({ job, pick }) => (pick === tool ? job : [])))}`,
  );
  return parts.length > 0 ? [`Where ${baseline} has no answer, use ${parts.join("; ")}.`] : [];
}

function describeDuel(
  { basis, wins, loses }: Recommendation,
  pick: string,
  rival: string,
  contest: Contest,
  label: Label,
): string[] {
  const scores = (measure: string): string =>
    [pick, rival].map((tool) => percentText(contest.score(measure, tool))).join(" against ");
  const figures = (measures: string[]): string =>
    listed(measures.map((each) => `${measureLabel(each)} (${scores(each)})`));
  const has = (job: string): boolean => contest.score(job, pick) !== null;
  const scored = contest.jobs.some(has) ? contest.jobs.filter(has) : [CENSUS];
  const leads = scored.filter((job) => contest.gap(job, pick, rival) > 0);
  const first =
    basis === "ahead"
      ? `Use ${label(pick)}: it is detectably ahead of ${label(rival)} on ${figures(wins)}.`
      : basis === "provisional"
        ? `${label(pick)} is the pick for now: it leads ${label(rival)} on ${figures(leads)}, but the cases are too few to be sure.`
        : `Use ${label(pick)}: it is level with ${label(rival)} on ${figures(scored)}${basis === "cost" ? ", and costs less" : ""}.`;
  return [first, ...(loses.length > 0 ? [`It loses on ${figures(loses)}.`] : [])];
}
