import { KIND_NAMES, KIND_TABLE, type KindName } from "@plumbline/cases";
import { type ComparedTool, type ComparisonResult, type Job, summaryOf, type Truth } from "@plumbline/results";
import { compareRates, SCORER_VERSION, type ToolScores } from "@plumbline/retrieval-scoring";
import { type Census, censusScores, takeCensus } from "../census/census.js";
import { unpackUses } from "../census/stored-uses.js";
import { hashOf } from "../hash.js";
import { baselineAmong, familiesFor } from "../recommend/contest.js";
import { recommend } from "../recommend/recommend.js";
import { casesToAsk, suiteNamed } from "../suites/index.js";
import { caveatsOf, truthCaveats } from "./caveats.js";
import type { Evidence } from "./evidence.js";
import { findingsOf } from "./findings.js";
import { rowsIn, scoreTool, unitsOf } from "./score-tool.js";
import { pathStripper, prefixStripper } from "./strip-prefix.js";

/** Turns what was observed into a result. Pure. */
export function summarize(evidence: Evidence): ComparisonResult {
  const { settings, truth, uses, excerpts, readings } = evidence;
  const { when, suites, ...rest } = settings;
  const setting = { whole: truth, impactDepth: settings.impact_depth };
  const clean = prefixStripper(settings.strip_prefix, truth);
  const censuses = censusesOf(evidence);
  const tools = Object.fromEntries(
    evidence.tools.map((tool) => [tool.spec, withCensus(scoreTool(tool, setting, clean), censuses.get(tool.spec))]),
  );
  const calls = (["f1", "precision", "recall"] as const).flatMap((measure) =>
    [...censuses].flatMap(([spec, census]) => censusScores(spec, census, measure)),
  );
  const cases = countCases(truth);
  const jobs = jobsOf(truth, cases);
  const series = [...jobs.flatMap((job) => decidingScores(job, tools, truth)), ...calls];
  const comparison = compareRates(series, { seed: settings.seed, familyOf: familiesFor(baselineAmong(tools)) });
  const { conclusion, recommendation } = recommend({ tools, jobs, comparison }, series, evidence);
  return {
    kind: "three-graphs",
    schema_version: 2,
    when,
    conclusion,
    recommendation,
    findings: findingsOf(tools, jobs),
    caveats: [...caveatsOf(tools, jobs, comparison, settings), ...truthCaveats(truth), ...truth.caveats],
    aggregates_only: false,
    corpus: truth.corpus,
    commit: truth.commit,
    source_id: hashOf(["source", truth.content_hash]),
    suites,
    jobs,
    cases,
    stale_cases: truth.cases.filter(({ state }) => state === "stale").length,
    case_files: {
      cases: cases.retrieval ? truth.case_files.cases : null,
      blast: cases.blast ? truth.case_files.blast : null,
    },
    truth_version: truth.truth_version,
    ...(truth.languages && { languages: truth.languages }),
    scorer_version: SCORER_VERSION,
    ...rest,
    comparison,
    tools,
    truth,
    ...(uses && { uses }),
    ...(excerpts && { excerpts }),
    ...(readings && { readings }),
  };
}

/** The census of each tool, by spec. Empty when the suite did not run. */
export function censusesOf({ uses, tools, settings: { strip_prefix } }: Evidence): Map<string, Census> {
  if (!uses) return new Map();
  const truth = unpackUses(uses);
  const files = truth.files.map(({ file }) => file);
  const relocate = strip_prefix === null ? undefined : pathStripper(strip_prefix, files);
  return new Map(
    tools.flatMap(({ spec, record: { graph } }) => (graph ? [[spec, takeCensus(truth, graph, relocate)]] : [])),
  );
}

function withCensus(tool: ComparedTool, census: Census | undefined): ComparedTool {
  if (!census) return tool;
  const { summary: edges, faults } = census;
  return { ...tool, summary: { edges, ...tool.summary }, ...(faults && { faults }) };
}

/** The suites that were asked, and those that could not be, with the reason. */
function jobsOf({ kinds }: Truth, cases: Record<string, number>): Job[] {
  return KIND_NAMES.flatMap((name) => {
    const { not_measured } = kinds.find((kind) => kind.name === name) ?? {};
    if (cases[name]) return { name, ...suiteNamed(name).job };
    return not_measured ? { name, ...suiteNamed(name).job, not_measured } : [];
  });
}

function decidingScores({ name }: Job, tools: Record<string, ComparedTool>, truth: Truth): ToolScores[] {
  return Object.entries(tools)
    .filter(([, tool]) => summaryOf(tool, name)?.state === "measured")
    .map(([spec, tool]) => ({ measure: name, tool: spec, ...unitsOf(name, rowsIn(tool, name), truth) }));
}

function countCases(truth: Truth): ComparisonResult["cases"] {
  const counts: ComparisonResult["cases"] = {};
  for (const { kind } of casesToAsk(truth)) {
    for (const key of new Set([KIND_TABLE[kind as KindName].file, kind])) counts[key] = (counts[key] ?? 0) + 1;
  }
  return counts;
}
