import type { CheckResult } from "@plumbline/results";
import { runPipeline, timingChecks } from "@plumbline/timing";
import { type Finding, lacking, type Trial, unjudged } from "./finding.js";

type Pipeline = CheckResult["timings"][number]["first"];

/** With fewer, the pooled interval has to assume that the noise is well behaved. */
const LEAST_RUNS_TO_REPEAT = 10;

/**
 * The budgets of the timing pipeline. A busy machine can put a term over budget by chance, so the experiment is then
 * repeated, and the terms are judged more strictly on the rounds of both.
 */
export async function timeGate({ tools, options, evidence, caveats }: Trial): Promise<Finding[]> {
  const has = { baseline: !!tools.baseline.commands.init, candidate: !!tools.candidate.commands.init };
  if (!has.baseline || !has.candidate) return lacking("time", "time", has, "an index to time");
  const absent = (["sync", "explore"] as const).filter((job) => !tools.baseline.commands[job]);
  // The steps without a budget are left out, and the graph gate judges the graph.
  const skip = [...absent, ...(options.skip ?? []), "query" as const, "warm-index" as const];
  const settings = { ...options, skip, allowSchemaChange: true, expectGraph: "any" as const };
  const first = (await runPipeline(settings)) as Pipeline;
  let repeat: Pipeline | undefined;
  if (timingChecks(first).some(({ outcome }) => outcome === "fail")) {
    options.onProgress?.({ message: "A term is over budget. Timing again, to rule out noise." });
    const runs = Math.max(first.settings.runs, LEAST_RUNS_TO_REPEAT);
    repeat = (await runPipeline({ ...settings, runs, untilDecided: false, maxRuns: undefined })) as Pipeline;
  }
  evidence.timings.push({ first, repeat: repeat ?? null });
  caveats.push(
    ...(repeat ?? first).caveats.filter(({ code }) =>
      ["busy_machine", "too_few_runs", "sync_missed_edit", "processes_left_behind"].includes(code),
    ),
  );
  return timingChecks(first, repeat).map((check) =>
    check.outcome === "unmeasured" ? unjudged("time", check.name, check.because) : { gate: "time", ...check },
  );
}
