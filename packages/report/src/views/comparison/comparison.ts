import { type ComparisonResult, commandLine, measureLabel, type PairedTest } from "@plumbline/results";
import { code, details, facts, heading, list, paragraph } from "../../blocks.js";
import type { Block, Extent, View } from "../../document.js";
import { count, environmentFacts } from "../../format.js";
import { languageBlocks } from "../truth/languages.js";
import { caseBlocks } from "./cases.js";
import { censusFigures } from "./census.js";
import { faultBlocks } from "./faults.js";
import { jobsTable } from "./jobs.js";
import { shownTools, suiteId } from "./labels.js";
import { mistakeBlocks } from "./mistakes.js";
import { pairedTestBlocks } from "./rates.js";
import { type Figures, suiteFigures } from "./suite.js";
import { toolBlocks } from "./tools.js";

/** The verdict's reasons come first, then a chart for each job, then the proof. Statistics and method are folded. */
export function comparisonView(result: ComparisonResult, extent: Extent): View {
  const name = result.corpus?.split(/[\\/]/).filter(Boolean).slice(-2);
  const subject = name ? (name.at(-1) === "src" ? name.join("/") : name.at(-1)) : "a private repository";
  const rest =
    extent === "screen"
      ? []
      : [...jobBlocks(result, extent), ...methodBlocks(result, extent), ...caseBlocks(result, extent)];
  const ids = new Set(idsIn(rest));
  return {
    title: `Code-graph tools on ${subject}${result.commit ? ` at ${result.commit.slice(0, 8)}` : ""}`,
    blocks: [
      ...jobsTable(result),
      ...adviceBlocks(result),
      ...(extent === "screen" ? [] : mistakeBlocks(result, ids)),
      ...languageBlocks(result.languages),
      ...rest,
    ],
    abridged: extent === "brief",
  };
}

function idsIn(blocks: Block[]): string[] {
  return blocks.flatMap((block) => {
    if (block.type === "explorer") return block.rows.map(({ id }) => id);
    return block.type === "details" ? [...(block.id === undefined ? [] : [block.id]), ...idsIn(block.blocks)] : [];
  });
}

function adviceBlocks({ recommendation, findings = [] }: ComparisonResult): Block[] {
  const open = recommendation?.open;
  return [list(findings), paragraph(open?.advice ?? ""), code(commandLine(open?.command ?? []))];
}

function jobBlocks(result: ComparisonResult, extent: Extent): Block[] {
  const tools = shownTools(result);
  const section = (name: string, text: string, { chart, main, more }: Figures): Block[] => {
    const folded = details("The figures, with intervals", [...main, ...more], suiteId(name));
    // Only a page has the charts. Elsewhere the main table stands in their place.
    return [heading(text), ...(extent === "brief" ? main : [...chart, folded])];
  };
  const jobs = result.jobs.flatMap((job) =>
    job.not_measured ? [] : section(job.name, job.title, suiteFigures(tools, job)),
  );
  if (tools.every(({ summary }) => (summary.edges?.state ?? "unsupported") === "unsupported")) return jobs;
  return [
    ...jobs,
    ...section("edges", "Is the stored graph true?", censusFigures(tools)),
    ...faultBlocks(tools, { excerpts: result.excerpts, repo: result.corpus, extent }),
  ];
}

function methodBlocks(result: ComparisonResult, extent: Extent): Block[] {
  const { comparison, recommendation, environment } = result;
  const pair = [recommendation?.pick, recommendation?.runner_up];
  const isShown = ({ left, right }: PairedTest): boolean =>
    extent !== "brief" || !pair[1] || (pair.includes(left) && pair.includes(right));
  const testBlocks = pairedTestBlocks(comparison, measureLabel, isShown);
  return [
    heading("Statistics, cost and method"),
    details("Which differences are real?", testBlocks),
    details("The tools and their cost", toolBlocks(result, extent)),
    details("How this was run", [setUp(result), environmentFacts(environment)]),
  ];
}

function setUp(result: ComparisonResult): Block {
  const { corpus, commit, cases, case_files, truth, strip_prefix } = result;
  const asked = result.jobs.flatMap(({ name }) => (cases[name] ? `${count(cases[name])} ${name}` : []));
  const files = [case_files.cases, case_files.blast].filter(Boolean).join(", ");
  const pairs: [string, string][] = [
    ["Repository", corpus ?? "withheld"],
    ["Commit", commit ?? (corpus === null ? "withheld" : "none: the folder has no git history")],
    ["Cases", `${asked.join(", ") || "none"}; ${count(result.stale_cases)} stale or unjudged`],
    ["Source of cases", files || `mined${truth?.seed == null ? "" : ` with seed ${truth.seed}`}`],
    ["Truth", `version ${result.truth_version}${truth ? `, basis ${truth.basis}` : ""}`],
    ["Scorer", `version ${result.scorer_version}; intervals are 95%`],
    ["Time limit", `${count(result.timeout_ms / 1000)} s a question`],
  ];
  if (strip_prefix !== null) pairs.push(["Prefix stripped from paths", strip_prefix]);
  return facts(...pairs);
}
