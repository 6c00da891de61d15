import { KIND_NAMES } from "@plumbline/cases";
import { type Caveat, type Job, type PoolResult, toolCaveats } from "@plumbline/results";
import { toneOf } from "../recommend/recommend.js";
import { labelsOf } from "../recommend/sentences.js";
import { listed } from "../scoring/wording.js";
import { type Entry, entriesOf, type PooledResult, repositoryOf } from "./entries.js";
import { groupOf } from "./group.js";

export type { PooledResult };

/** Joins comparisons of different repositories. It reads their aggregates alone, and throws if their tools or scorers differ. */
export function poolResults(results: readonly PooledResult[]): PoolResult {
  const entries = entriesOf(results);
  const [first] = entries;
  if (!first) throw new Error("Give at least one result to pool.");
  const tools: PoolResult["tools"] = Object.fromEntries(
    entries
      .flatMap((entry) => [...entry.tools])
      .map(([tool, { version, via, role, verified }]) => [tool, { version, via, role, verified }]),
  );
  const asked = entries.flatMap(({ result }) => result.jobs.filter(({ not_measured }) => !not_measured));
  const jobs = KIND_NAMES.flatMap((name): Job | [] => asked.findLast((job) => job.name === name) ?? []);
  const group = (language: string | null): PoolResult["overall"] =>
    groupOf(
      language,
      entries.filter((entry) => language === null || entry.language === language),
      jobs.map(({ name }) => name),
      labelsOf(tools),
    );
  const overall = group(null);
  return {
    kind: "three-graphs-pool",
    schema_version: 2,
    when: new Date().toISOString(),
    conclusion: { tone: toneOf(overall.recommendation), text: overall.text },
    caveats: caveatsOf(entries, tools),
    scorer_version: first.result.scorer_version,
    jobs,
    tools,
    repositories: entries.map((entry) => repositoryOf(entry, Object.keys(tools))),
    overall,
    languages: [...new Set(entries.map(({ language }) => language))].sort().map(group),
  };
}

function caveatsOf(entries: Entry[], tools: PoolResult["tools"]): Caveat[] {
  const where = (code: string): string[] =>
    entries.flatMap(({ name, result }) => (result.caveats.some((each) => each.code === code) ? name : []));
  const unidentified = Object.keys(tools).filter((tool) =>
    entries.some(
      ({ tools: own }) =>
        own.get(tool)?.build_uncertain || (own.get(tool)?.role === "custom" && !own.get(tool)?.sha256),
    ),
  );
  const truths = [...new Set(entries.map(({ result }) => String(result.truth_version)))];
  const notes: [code: string, about: string[], message: (about: string) => string][] = [
    [
      "name_truth",
      where("name_truth"),
      (about) => `The truth goes partly by name, which favours text search, in ${about}.`,
    ],
    [
      "unidentified_builds",
      entries.length > 1 ? unidentified : [],
      (about) => `The results do not show that every run had the same build of ${about}.`,
    ],
    [
      "mixed_truth",
      truths.length > 1 ? truths : [],
      (about) => `The results rest on different versions of the truth: ${about}.`,
    ],
  ];
  return [
    ...Object.entries(tools).flatMap(([tool, { verified, via }]) => toolCaveats(tool, via, verified)),
    ...notes.flatMap(([code, about, message]) => (about.length > 0 ? { code, message: message(listed(about)) } : [])),
  ];
}
