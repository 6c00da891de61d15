import type { TimingResult, TimingSettings } from "@plumbline/results";
import { chart, code, details, heading, list, paragraph, table } from "../../blocks.js";
import type { Block, View } from "../../document.js";
import { count, kibibytes, milliseconds, ratio, withInterval } from "../../format.js";
import { graphDiffBlocks } from "../graphs/diff-blocks.js";
import { ARMS, cellsOf, type ShownCell, VERDICT_TONES } from "./cells.js";
import { cellBlocks } from "./measurements.js";
import { buildBlocks, setupDetails } from "./setup.js";

export function timingView(result: TimingResult): View {
  const cells = cellsOf(result);
  const pipeline = result.kind === "codegraph-pipeline";
  const findings = [
    ...overview(cells),
    ...budgetBlocks(cells, result.confidence),
    ...allowanceNote(cells, result.settings.budget),
    ...graphBlocks(result),
    ...cells.flatMap((cell) => cellBlocks(cell, pipeline)),
  ];
  return {
    title: `${pipeline ? "Full pipeline" : "A/B"}: ${result.baseline.spec} → ${result.candidate.spec}`,
    blocks: [...buildBlocks(result), ...(cells.length > 0 ? findings : []), setupDetails(result)],
  };
}

function overview(cells: ShownCell[]): Block[] {
  const rows = cells.map(({ corpus, cell, id }) => [
    { text: corpus.name, link: id },
    count(cell.threads),
    ARMS.map((arm) => milliseconds(cell[arm].wall_ms?.median)).join(" → "),
    ARMS.map((arm) => kibibytes(cell[arm].peak_rss_kb?.median)).join(" → "),
    ARMS.map((arm) => count(cell[arm].rows_per_second && Math.round(cell[arm].rows_per_second))).join(" → "),
    count(cell.baseline.wall_ms?.samples),
    { text: cell.budget.verdict, tone: VERDICT_TONES[cell.budget.verdict] },
  ]);
  return [
    heading("Cold index, baseline → candidate"),
    table(["Corpus", "Threads", "Median time", "Peak memory", "Rows/s", "Measured runs", "Budget"], rows),
  ];
}

function budgetBlocks(cells: ShownCell[], confidence: number): Block[] {
  const terms = cells.flatMap(({ name, cell, id }) =>
    Object.entries(cell.budget.terms).map(([term, judged]) => ({ name, id, term, ...judged })),
  );
  const rows = terms.map(({ name, id, term, verdict, ...judged }) => [
    { text: name, link: id },
    term,
    withInterval(ratio, judged.ratio, judged.interval),
    ratio(judged.limit),
    { text: verdict, tone: VERDICT_TONES[verdict] },
  ]);
  const points = terms.flatMap(({ name, term, ratio: value, interval, limit, verdict }) => {
    const label = cells.length > 1 ? `${name}: ${term}` : term;
    return value === null ? [] : [{ label, value, interval, limit, tone: VERDICT_TONES[verdict] }];
  });
  return [
    heading("Budget"),
    chart("Each ratio's interval against its limit", {
      type: "intervals",
      axis: "candidate ÷ baseline",
      reference: 1,
      rows: points,
    }),
    table(["Cell", "Term", `Ratio [${count(confidence * 100)}% interval]`, "Limit", "Verdict"], rows),
  ];
}

function allowanceNote(cells: ShownCell[], { init }: TimingSettings["budget"]): Block[] {
  if (!cells.some(({ cell }) => (cell.budget.terms.init?.limit ?? init) !== init)) return [];
  const text = `The limit on init is ${ratio(init)}, raised by the rows-per-second allowance where the graph has more rows.`;
  return [paragraph(text)];
}

function graphBlocks({ corpora }: TimingResult): Block[] {
  const rows = corpora.flatMap(({ name, graph }) =>
    ARMS.map((arm) => [name, arm, count(graph[arm]?.rows.total), graph[arm]?.hash ?? "cannot be read"]),
  );
  const items = corpora.map(({ name, graph: { identical, differing_surfaces } }) => {
    if (identical === null) return `${name}: not compared.`;
    return identical ? `${name}: identical.` : `${name}: the arms differ in ${differing_surfaces.join(", ")}.`;
  });
  const diffs = corpora.flatMap(({ name, graph: { diff, schema_diff } }): Block[] => {
    if (diff) {
      const blocks = graphDiffBlocks(diff, { sides: ["Baseline", "Candidate"], folded: true });
      return [heading(`Graph diff on ${name}`), ...blocks];
    }
    return [details(`Schema diff on ${name}`, [code(schema_diff ?? "")])];
  });
  return [heading("Graphs"), table(["Corpus", "Arm", "Rows", "Graph hash"], rows), list(items), ...diffs];
}
