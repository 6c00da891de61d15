import { KIND_NAMES } from "@plumbline/cases";
import {
  type Caveat,
  type ComparedTool,
  caveatIf,
  type Job,
  listed,
  type PoolResult,
  toolCaveats,
} from "@plumbline/results";
import { toneOf } from "../recommend/recommend.js";
import { labelsOf } from "../recommend/sentences.js";
import { type Entry, entriesOf, type PooledResult, repositoryOf } from "./entries.js";
import { groupOf } from "./group.js";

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
  const names = jobs.map(({ name }) => name);
  const group = (language: string | null): PoolResult["overall"] => {
    const members = entries.filter((entry) => language === null || entry.language === language);
    return groupOf(language, members, names, labelsOf(tools));
  };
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
  const byName = entries.flatMap(({ name, result }) =>
    result.caveats.some(({ code }) => code === "name_truth") ? name : [],
  );
  const isUnidentified = (tool: ComparedTool | undefined): boolean | undefined =>
    tool?.build_uncertain || (tool?.role === "custom" && !tool.sha256);
  const unidentified = Object.keys(tools).filter((name) =>
    entries.some((entry) => isUnidentified(entry.tools.get(name))),
  );
  const truths = [...new Set(entries.map(({ result }) => String(result.truth_version)))];
  const favoured = `The truth goes partly by name, which favours text search, in ${listed(byName)}.`;
  const unknown = `The results do not show that every run had the same build of ${listed(unidentified)}.`;
  const mixed = `The results rest on different versions of the truth: ${listed(truths)}.`;
  return [
    ...Object.entries(tools).flatMap(([tool, { verified, via }]) => toolCaveats(tool, via, verified)),
    ...caveatIf(byName.length > 0, "name_truth", favoured),
    ...caveatIf(entries.length > 1 && unidentified.length > 0, "unidentified_builds", unknown),
    ...caveatIf(truths.length > 1, "mixed_truth", mixed),
  ];
}
