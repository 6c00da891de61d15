import {
  type ComparedTool,
  type ComparisonResult,
  listed,
  type PoolResult,
  partsOf,
  summaryOf,
} from "@plumbline/results";
import { traitsOf } from "@plumbline/truth-readers";
import { hashOf } from "../hash.js";
import { CENSUS_MEASURES, type Contest, contestOf } from "../recommend/contest.js";
import { choose } from "../recommend/overall-pick.js";

export interface PooledResult {
  /** What to call the repository, such as the name of its result's file. */
  name: string;
  result: ComparisonResult;
}

/** One repository, with its tools under the names that they have in the pool. */
export interface Entry extends PooledResult {
  tools: Map<string, ComparedTool>;
  contest: Contest;
  language: string;
}

/** Throws unless the results differ in their repositories alone. The message says what else differs, and where. */
export function entriesOf(results: readonly PooledResult[]): Entry[] {
  const entries = results.map(entryOf);
  const disagreement = (what: string, value: (entry: Entry) => string | undefined, remedy: string): string[] => {
    const values = [...new Set(entries.flatMap((entry) => value(entry) ?? []))];
    const where = (each: string): string =>
      listed(entries.flatMap((entry) => (value(entry) === each ? entry.name : [])));
    return values.length < 2
      ? []
      : [`${what}: ${values.map((each) => `${each} in ${where(each)}`).join("; ")}. ${remedy}`];
  };
  const scorerOf = ({ result }: Entry): string => `version ${result.scorer_version}`;
  const depthOf = ({ result }: Entry): string | undefined =>
    result.cases.impact ? String(result.impact_depth) : undefined;
  const problems = [
    ...disagreement("the scorer", scorerOf, "Rescore the older ones, or run them again."),
    ...disagreement("the depth of impact", depthOf, "Give every run the same --impact-depth."),
    ...[...new Set(entries.flatMap(({ tools }) => [...tools.keys()]))].flatMap((tool) => [
      ...disagreement(tool, ({ tools }) => tools.get(tool)?.version, "Run one version everywhere."),
      ...disagreement(tool, (entry) => buildOf(entry, tool), "Run one build everywhere."),
      ...disagreement(tool, ({ tools }) => tools.get(tool)?.via, "Give every run the same --via."),
    ]),
  ];
  if (problems.length > 0)
    throw new Error(["These results cannot be pooled. They differ in", ...problems].join("\n- "));
  for (const [at, entry] of entries.entries()) {
    const twin = entries
      .slice(0, at)
      .find((other) => other.name === entry.name || isSameSource(other.result, entry.result));
    if (twin)
      throw new Error(
        `${twin.name} and ${entry.name} are results for one repository, which would weigh double. Give one of them.`,
      );
  }
  return entries;
}

/** Only a user's own build is told by its hash. A release is its version, whichever machine installed it. */
function buildOf({ tools, result }: Entry, name: string): string | undefined {
  const tool = tools.get(name);
  const spec = Object.keys(result.tools).find((each) => result.tools[each] === tool) ?? "";
  const isRelease = tool?.role !== "custom" && spec.toLowerCase().split("@")[0] === tool?.name;
  if (!tool?.sha256 || isRelease) return undefined;
  return `build ${(result.aggregates_only ? tool.sha256 : hashOf(["build", tool.sha256])).slice(0, 8)}`;
}

/** An aggregates-only result of version 1 has no id, and is known by its counts of files and calls. */
function isSameSource(one: ComparisonResult, other: ComparisonResult): boolean {
  const [a, b] = [one, other].map(
    ({ source_id, truth }) => source_id ?? (truth && hashOf(["source", truth.content_hash])),
  );
  if (a && b) return a === b;
  const hasCounts = one.languages?.some(({ calls }) => calls) === true;
  return one.when === other.when || (hasCounts && hashOf(one.languages) === hashOf(other.languages ?? []));
}

function entryOf({ name, result }: PooledResult): Entry {
  const all = Object.entries(result.tools);
  // `codegraph` and `codegraph@1.6.1` are one tool, unless a result compares two of its builds.
  const isOnly = (tool: ComparedTool): boolean => all.filter(([, other]) => other.name === tool.name).length === 1;
  const names = new Map(all.map(([spec, tool]) => [spec, isOnly(tool) ? tool.name : spec]));
  const renamed = (spec: string): string => names.get(spec) ?? spec;
  const tools = new Map(all.map(([spec, tool]) => [renamed(spec), tool]));
  const { rates, tests } = result.comparison;
  const comparison = {
    ...result.comparison,
    rates: rates.map((rate) => ({ ...rate, tool: renamed(rate.tool) })),
    tests: tests.map((test) => ({ ...test, left: renamed(test.left), right: renamed(test.right) })),
  };
  const contest = contestOf({ tools: Object.fromEntries(tools), jobs: result.jobs, comparison });
  return { name, result, tools, language: languageOf(result), contest };
}

/** The language of most of its cases, or else of most of its files. */
function languageOf({ tools, jobs, languages = [] }: ComparisonResult): string {
  const [tool = { summary: {} }] = Object.values(tools);
  const asked = jobs.flatMap(({ name, deciding }) =>
    Object.entries(partsOf(summaryOf(tool, name), "by_language")).map(([language, { rates }]) => ({
      language,
      files: rates[deciding]?.n ?? 0,
    })),
  );
  const counts = new Map<string, number>();
  for (const { language, files } of asked.length > 0 ? asked : languages) {
    const name = traitsOf(language).dialectOf ?? language;
    counts.set(name, (counts.get(name) ?? 0) + files);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? "other";
}

export function repositoryOf(entry: Entry, all: string[]): PoolResult["repositories"][number] {
  const { name, result, tools, contest, language } = entry;
  const { blast: _, ...asked } = result.cases;
  const census = [...tools.values()].find(({ summary }) => summary.edges?.state === "measured")?.summary.edges;
  const scoresOf = (tool: string): Record<string, number> =>
    Object.fromEntries(
      [...contest.jobs, ...CENSUS_MEASURES].flatMap((measure) => {
        const score = contest.score(measure, tool);
        return score === null ? [] : [[measure, score]];
      }),
    );
  const absent = all.flatMap((tool): PoolResult["repositories"][number]["absent"] => {
    const { summary } = tools.get(tool) ?? {};
    const reason = result.left_out.find(({ spec }) => spec === tool)?.reason ?? "it was not run.";
    if (!summary) return [{ tool, job: null, reason }];
    return Object.entries(summary).flatMap(([job, { state } = { state: "unsupported" }]) => {
      if (state === "unsupported" || contest.score(job, tool) !== null) return [];
      return { tool, job, reason: state === "measured" ? "nothing that it said could be judged." : `it is ${state}.` };
    });
  });
  return {
    name,
    commit: result.commit,
    language,
    files: result.languages?.reduce((sum, { files }) => sum + files, 0),
    cases: {
      ...asked,
      ...(census && { edges: (census.right ?? 0) - (census.observed?.found ?? 0) + (census.missing ?? 0) }),
    },
    pick: choose(contest).pick,
    scores: Object.fromEntries([...tools.keys()].map((tool) => [tool, scoresOf(tool)])),
    absent,
  };
}
