import { isStored, mapEach, type Stored } from "./stored.js";
import { describeCase, JOBS, LISTS, scoreOfRow } from "./suites-of-version-1.js";

// Version 2 of a truth, a comparison and a pool describes its own suites. No figure changes.

export function describedTruth(truth: Stored): Stored {
  const has = (name: string): boolean => Array.isArray(truth.cases) && truth.cases.some((each) => each?.kind === name);
  const kinds = Object.entries(LISTS).flatMap(([name, lists]) => (has(name) ? { name, lists } : []));
  return { ...truth, schema_version: 2, kinds, cases: mapEach(truth.cases, describeCase) };
}

export function describedComparison(result: Stored): Stored {
  const { cases, truth, tools, recommendation } = result;
  return {
    ...result,
    jobs: JOBS.filter(({ name }) => isStored(cases) && cases[name]),
    impact_depth: 3,
    tokenizer: null,
    ...(isStored(recommendation) && { recommendation: { ...recommendation, jobs: [] } }),
    truth: isStored(truth) ? describedTruth(truth) : truth,
    tools: mapEach(tools, (tool) => ({
      ...tool,
      rows: mapEach(tool.rows, (row) => ({ ...row, ...scoreOfRow(row) })),
      summary: mapEach(tool.summary, (each) =>
        "tokens_per_right" in each ? { ...each, tokens_estimated: true } : each,
      ),
    })),
  };
}

export function describedPool(pool: Stored): Stored {
  const withJobs = (group: Stored): Stored => ({
    ...group,
    recommendation: { ...(group.recommendation as Stored), jobs: [] },
  });
  const { overall, languages } = pool;
  const measures = isStored(overall) && Array.isArray(overall.measures) ? overall.measures : [];
  return {
    ...pool,
    jobs: JOBS.filter(({ name }) => measures.some((each) => each?.measure === name)),
    overall: isStored(overall) ? withJobs(overall) : overall,
    languages: mapEach(languages, withJobs),
  };
}
