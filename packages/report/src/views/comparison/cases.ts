import { type ComparisonResult, type ComparisonRow, causeText, shortened } from "@plumbline/results";
import { details, heading, list } from "../../blocks.js";
import { type Block, type Cell, type ExplorerRow, type Extent, type Facets, RIGHT } from "../../document.js";
import { count, wholePercent } from "../../format.js";
import { type Answered, caseEvidence } from "./case-evidence.js";
import { SAYS_NOTHING, shownTools } from "./labels.js";

const MAX_TITLE = 110;
const WORST_CASES = 10;
/** The characters that the evidence of all cases may take together. Each case gets an equal share. */
const ROOM: Record<Extent, number> = { screen: 0, brief: 15_000, page: 1_300_000, all: Infinity };

/** One row for each case and one column for each tool, the worst first. Nothing for an aggregates-only result. */
export function caseBlocks(result: ComparisonResult, extent: Extent): Block[] {
  const tools = shownTools(result)
    .filter(({ rows }) => rows.length > 0)
    .map(({ label, rows }) => ({ label, rows: new Map(rows.map((row) => [row.case, row])) }));
  const cases = (result.truth?.cases ?? []).flatMap((truth) => {
    const answers = tools.map(({ label, rows }) => ({ label, row: rows.get(truth.id) }));
    const merits = answers.flatMap(({ row }) => (row && isAsked(row) ? (row.score ?? 0) : []));
    return truth.state === "scored" && merits.length > 0 ? { truth, answers, merits } : [];
  });
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  // A case that every tool fails alike says less than one that parts them.
  const loss = ({ merits }: (typeof cases)[number]): number =>
    Math.max(...merits) - mean(merits) + (1 - mean(merits)) / 10;
  const shown = cases
    .sort((a, b) => loss(b) - loss(a))
    .filter((each, rank) => extent !== "brief" || (rank < WORST_CASES && loss(each) > 0));
  const rows = shown.map(({ truth, answers, merits }): ExplorerRow => {
    const asked = answers.filter((answer): answer is Answered => answer.row !== undefined && isAsked(answer.row));
    const language = truth.language ? [truth.language] : [];
    const name = truth.shared_name === undefined ? [] : [truth.shared_name ? "shared" : "unique"];
    return {
      id: truth.id,
      title: shortened(truth.title, MAX_TITLE),
      cells: answers.map(({ row }) => scoreCell(row)),
      facets: { Job: [truth.kind], Language: language, Name: name },
      cellFacets: answers.map(({ row }) => (row && isAsked(row) ? facetsOf(row) : {})),
      differs: new Set(merits).size > 1,
      blocks: caseEvidence(truth, asked, result.readings ?? {}, ROOM[extent] / shown.length),
    };
  });
  return [
    heading(extent === "brief" ? "Worst cases" : "Cases"),
    { type: "explorer", columns: tools.map(({ label }) => label), rows },
    ...staleBlocks(result, extent),
  ];
}

function staleBlocks({ truth }: ComparisonResult, extent: Extent): Block[] {
  const items = (truth?.cases ?? []).flatMap((each) =>
    each.state === "stale" ? [`${JSON.stringify(each.case)}: ${each.reason}`] : [],
  );
  const most = { screen: 0, brief: WORST_CASES, page: 500, all: Infinity }[extent];
  return [details(`Stale or unjudged, so not asked: ${count(items.length)}`, [list(items.slice(0, most))])];
}

function facetsOf({ score, false_comfort, mistakes = [] }: ComparisonRow): Facets {
  const outcomes = score === 1 ? [RIGHT] : ["not right", score ? "partly right" : "wholly wrong"];
  return {
    Outcome: [...outcomes, ...(false_comfort ? [SAYS_NOTHING] : [])],
    Cause: mistakes.map(({ cause }) => causeText(cause)),
  };
}

function isAsked({ status }: ComparisonRow): boolean {
  return status !== "unsupported";
}

function scoreCell(row: ComparisonRow | undefined): Cell {
  if (!row || !isAsked(row)) return "-";
  const { score, status, outcome, truncated } = row;
  const tone = score === 1 ? "good" : score ? "unclear" : "bad";
  if (status !== "answered" && !score) return { text: status.replace("_", " "), tone };
  if (score === null) return "not scored";
  return { text: outcome ?? `${wholePercent(score)}${truncated && score < 1 ? " (cut short)" : ""}`, tone };
}
