import { type CheckResult, readResult } from "@plumbline/results";
import { checkSameExperiment } from "@plumbline/timing";
import { summarizeCheck } from "./summarize.js";

interface MergeOptions {
  files: readonly string[];
  /** Makes the whole strict even if the shards were not. */
  strict?: boolean | undefined;
}

/** Joins the shards of one check, and judges the whole. */
export async function mergeChecks({ files, strict }: MergeOptions): Promise<CheckResult> {
  const parts: { file: string; result: CheckResult }[] = [];
  for (const file of files) parts.push({ file, result: await readResult(file, "check") });
  const results = parts.map(({ result }) => result).sort((a, b) => (a.shards[0] ?? 0) - (b.shards[0] ?? 0));
  const [first] = results;
  if (first === undefined) throw new Error("Give the result files of the shards.");
  const shards = parts.map(({ file, result: { shards: indexes, settings, baseline, candidate } }) => ({
    file,
    indexes,
    facts: {
      "baseline binary (SHA-256)": baseline.sha256,
      "candidate binary (SHA-256)": candidate.sha256,
      "choice of settings": settings,
    },
  }));
  checkSameExperiment(shards, first.settings.shard_count);
  const { when, environment, baseline, candidate } = first;
  const distinct = (key: keyof CheckResult["accept"]): string[] => [
    ...new Set(results.flatMap(({ accept }) => accept[key] ?? [])),
  ];
  const used = new Set(distinct("used"));
  // A shard that does not list the lines that it used has listed all the others as unused.
  const unusedLists = results.flatMap(({ accept }) => (accept.used ? [] : new Set(accept.unused)));
  const isUnused = (line: string): boolean => !used.has(line) && unusedLists.every((lines) => lines.has(line));
  const checks = results.flatMap((result) => result.checks);
  return summarizeCheck({
    when,
    environment,
    baseline,
    candidate,
    settings: { ...first.settings, strict: first.settings.strict || strict === true },
    caveats: results.flatMap((result) => result.caveats),
    shards: results.flatMap((result) => result.shards),
    // Every shard reports a time gate that the tool cannot support.
    checks: [...new Map(checks.map((check) => [JSON.stringify(check), check])).values()],
    accept: { missing: distinct("missing"), unused: distinct("unused").filter(isUnused), used: [...used] },
    graphs: results.flatMap((result) => result.graphs),
    answers: results.flatMap((result) => result.answers),
    controls: results.flatMap((result) => result.controls),
    drifts: results.flatMap((result) => result.drifts),
    timings: results.flatMap((result) => result.timings),
  });
}
