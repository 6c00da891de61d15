import {
  type Caveat,
  type ComparedTool,
  caveatIf,
  counted,
  type Job,
  listed,
  type RateComparison,
  summaryOf,
  type Truth,
  toolCaveats,
} from "@plumbline/results";
import { baselineAmong, familiesFor } from "../recommend/contest.js";
import { casesToAsk, suiteNamed } from "../suites/index.js";
import type { Settings } from "./evidence.js";
import { passedProbe, rowsIn } from "./score-tool.js";
import { suspicionsOf } from "./suspicions.js";
import { leftOutCaveats, quoted } from "./wording.js";

/** Apart from specs and `quoted` messages, these hold nothing from a tool or a repository; `anonymize` relies on it. */
export function caveatsOf(
  tools: Record<string, ComparedTool>,
  jobs: Job[],
  tests: RateComparison,
  settings: Settings,
): Caveat[] {
  return [
    ...Object.entries(tools).flatMap(([spec, tool]) => [
      ...aboutTool(spec, tool),
      ...jobs.flatMap((job) => aboutSuite(spec, tool, job)),
    ]),
    ...tooFewCases(tests, familiesFor(baselineAmong(tools))),
    ...leftOutCaveats(settings.left_out),
  ];
}

export function truthCaveats(truth: Truth): Caveat[] {
  const resolved = casesToAsk(truth).filter(({ basis }) => basis !== undefined);
  const byName = resolved.filter(({ basis }) => basis === "name").length;
  const message = `The truth goes by name, not by a compiler, in ${byName} of ${counted(resolved.length, "case")} about a symbol. That favours text search, which finds the same names. \`three-graphs tools\` shows which compilers are missing; for another language, give --scip.`;
  const skipped = truth.skipped_files?.length ?? 0;
  const unread = `The truth could not read ${counted(skipped, "source file")}. A tool that names one is neither right nor wrong.`;
  return [...caveatIf(byName > 0, "name_truth", message), ...caveatIf(skipped > 0, "skipped_files_unjudged", unread)];
}

function aboutTool(spec: string, tool: ComparedTool): Caveat[] {
  const { verified, via, notice, index, resumed, left_behind, summary } = tool;
  const caveats = toolCaveats(spec, via, verified, notice);
  const add = (code: string, message: string): unknown => caveats.push({ code, message });
  if (index.status === "failed") add("index_failed", `${spec} could not index the repository${quoted(index.message)}.`);
  const { edges } = summary;
  if (edges?.state === "failed" && index.status !== "failed")
    add("census_failed", `${spec} has no census${quoted(edges.message)}.`);
  if (edges?.state === "unjudged") add("census_unjudged", `${spec} has no census. ${edges.message}`);
  if (left_behind.processes.length > 0) {
    const processes = counted(left_behind.processes.length, "process", "processes");
    add("processes_left", `${spec} left ${processes} running, which Plumbline ended.`);
  }
  if (resumed > 0)
    add(
      "resumed",
      `${counted(resumed, "answer")} of ${spec} came from an earlier run of the same build on the same source. --fresh asks again.`,
    );
  return caveats;
}

function aboutSuite(spec: string, tool: ComparedTool, { name: suite, deciding }: Job): Caveat[] {
  const tally = summaryOf(tool, suite);
  const missedProbe = suiteNamed(suite).isSearch && passedProbe(tool) === false;
  if (!tally || tally.state === "unsupported" || tool.index.status === "failed") return [];
  const rows = rowsIn(tool, suite);
  const caveats: Caveat[] = [];
  const add = (code: string, message: string): unknown => caveats.push({ code, message: `${spec} ${message}` });
  const some = (count: number): string => `${count} of ${counted(tally.n, `${suite} case`)}`;
  const warning = quoted(rows.find(({ degraded }) => degraded)?.message);
  if (tally.state === "degraded") {
    const probe = missedProbe ? ", nor for a known-answer question" : "";
    add("degraded", `is degraded, and has no ${suite} score: it named nothing for any case${probe}${warning}.`);
    return caveats;
  }
  if (tally.failed > 0) {
    const effect = tally.state === "measured" ? "A failed case earns nothing" : "It has no score there";
    const why = quoted(rows.find(({ status }) => status === "failed")?.message);
    add("failed_cases", `failed ${some(tally.failed)}${why}. ${effect}.`);
  }
  if (tally.state !== "measured") return caveats;
  // One name proves nothing about a search that finds others.
  if (missedProbe && tally.rates[deciding]?.value === 0)
    add(
      "probe_missed",
      `got no ${suite} case right, and did not find a declaration by its exact name. Its search may be broken.`,
    );
  if (tally.unsupported > 0)
    add("unsupported_cases", `does not support ${some(tally.unsupported)}; they earn nothing.`);
  if (tally.truncated > 0 && !suiteNamed(suite).isSearch) {
    const effect = tally.cut_short ? "Its score there is a floor" : "Only what it showed is scored";
    add("truncated_answers", `cut its answer short in ${some(tally.truncated)}. ${effect}.`);
  }
  const cut = rows.filter(({ raw_cut }) => raw_cut).length;
  if (cut > 0) {
    const effect = "Its substring score is a floor; the other scores use the whole reply";
    add("replies_shortened", `gave a reply too long to store whole in ${some(cut)}. ${effect}.`);
  }
  if (tally.degraded > 0) add("degraded_answers", `ran degraded in ${some(tally.degraded)}${warning}.`);
  for (const { code, message } of suspicionsOf(suite, rows)) add(code, message);
  return caveats;
}

/** With n cases no paired test gives a p under 2^(1-n), so "no detectable difference" may be all that it can say. */
function tooFewCases({ tests, alpha }: RateComparison, familyOf: ReturnType<typeof familiesFor>): Caveat[] {
  const families = tests.map(({ measure, left, right }) => familyOf(measure, [left, right]));
  const short = tests.filter(({ n, measure, verdict }, at) => {
    const size = families.filter((family) => family === families[at]).length;
    return 2 ** (1 - n) >= alpha / size && !measure.startsWith("edges_") && verdict !== "left_higher";
  });
  const suites = listed([...new Set(short.map(({ measure, n }) => `${measure} (${n})`))]);
  const message = `Too few cases to tell tools apart on ${suites}: even a tool that wins every one may not be detectably ahead.`;
  return caveatIf(short.length > 0, "too_few_cases", message);
}
