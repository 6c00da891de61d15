import { type ComparisonResult, type Rate, type SuiteSummary, summaryOf } from "@plumbline/results";
import { mean } from "@plumbline/stats";

/** What everyone already has, and so what a tool has to beat. */
export const BASELINE = "ripgrep";
export const CENSUS = "edges";
export const CENSUS_MEASURES: readonly string[] = [CENSUS, `${CENSUS}_precision`, `${CENSUS}_recall`];
/** A tool's time is that of an index and this many answers. */
const QUESTIONS_IN_COST = 100;

/** What the rule knows of some tools. One repository fills it from its paired tests, and a pool from its repositories. */
export interface Contest {
  tools: string[];
  baseline: string | undefined;
  jobs: string[];
  /** Null when the tool has no score on the measure, which is a job or a figure of the census. */
  score(measure: string, tool: string): number | null;
  /** The tool's score less its rival's, on what both were asked. Zero if that is nothing. */
  gap(measure: string, tool: string, rival: string): number;
  isAhead(measure: string, tool: string, rival: string): boolean;
  /** Tokens for a right answer. */
  tokens(job: string, tool: string): number | null;
  milliseconds(tool: string): number;
}

/** The part of a result that the pick rests on. */
export type Scored = Pick<ComparisonResult, "tools" | "jobs" | "comparison">;

export function contestOf({ tools, jobs, comparison }: Scored): Contest {
  const summary = (job: string, spec: string): SuiteSummary | undefined => tools[spec] && summaryOf(tools[spec], job);
  const rateOf = (measure: string, spec: string): Rate | undefined => {
    const job = jobs.find(({ name }) => name === measure);
    if (job) return summary(measure, spec)?.rates[job.deciding];
    return comparison.rates.find((rate) => rate.measure === measure && rate.tool === spec);
  };
  const score: Contest["score"] = (measure, spec) => rateOf(measure, spec)?.value ?? null;
  return {
    tools: Object.keys(tools),
    baseline: baselineAmong(tools),
    jobs: jobs.flatMap(({ name, not_measured }) => (not_measured ? [] : name)),
    score,
    gap: (measure, tool, rival) => (score(measure, tool) ?? 0) - (score(measure, rival) ?? 0),
    // A lead over a floor is sure only if it would stand had the rival cut nothing.
    isAhead: (measure, tool, rival) =>
      (score(measure, tool) ?? 0) > (summary(measure, rival)?.ceiling ?? 0) &&
      comparison.tests.some(
        (test) =>
          test.measure === measure && test.left === tool && test.right === rival && test.verdict === "left_higher",
      ),
    tokens: (job, spec) => summary(job, spec)?.tokens_per_right ?? null,
    milliseconds(spec) {
      const tool = tools[spec];
      const medians = jobs.flatMap(({ name }) => summary(name, spec)?.latency_ms?.median ?? []);
      // The slowest answer holds the cost of an index that is built on first use.
      const setUp = (tool?.index.wall_ms ?? 0) + (tool?.slowest_answer_ms ?? 0);
      return setUp + (medians.length > 0 ? QUESTIONS_IN_COST * mean(medians) : 0);
    },
  };
}

export function baselineAmong(tools: Record<string, { name: string; role: string }>): string | undefined {
  return Object.entries(tools).find(([, { name, role }]) => name === BASELINE && role === "baseline")?.[0];
}

/** Tests that bear on one claim are corrected together: who beats ripgrep, how the rest compare, and the census. */
export function familiesFor(baseline: string | undefined): (measure: string, tools: string[]) => string {
  return (measure, tools) => (measure.startsWith(CENSUS) ? CENSUS : String(tools.some((tool) => tool === baseline)));
}
