import {
  type ComparisonResult,
  commandLine,
  type Job,
  partsOf,
  type Rate,
  type Recommendation,
  summaryOf,
} from "@plumbline/results";
import { code, paragraph, table } from "../../blocks.js";
import type { Block, Cell } from "../../document.js";
import { count, milliseconds, wholePercent } from "../../format.js";
import { casesLink, SAYS_NOTHING, type ShownTool, shownTools, suiteId } from "./labels.js";

const QUALIFIERS: Partial<Record<Recommendation["basis"], string>> = {
  cost: "tie",
  tie: "tie",
  provisional: "unsure",
  alone: "only one",
};

export const QUALIFIER_LEGEND: string =
  'Under "Use", a name alone is detectably ahead, "tie" is the cheaper of equals, and "unsure" is a lead that may be chance.';

/** The first screen: for each job, the tool to use, and every tool's score and cost. */
export function jobsTable(result: ComparisonResult): Block[] {
  const tools = shownTools(result);
  const row = (label: string, cellOf: (tool: ShownTool) => Cell, use: Cell = ""): Cell[][] => {
    const cells = tools.map(cellOf);
    return cells.every((cell) => cell === "-") && use === "" ? [] : [[label, use, ...cells]];
  };
  const jobRows = result.jobs.flatMap((job) => {
    const title = `${job.title} (${job.name})`;
    if (job.not_measured) return row(title, () => "-", "not measured");
    const choice = result.recommendation?.jobs.find((each) => each.job === job.name);
    return [
      ...row(title, (tool) => scoreCell(tool, job, choice?.pick === tool.spec), choice ? useCell(choice) : "-"),
      ...job.highlights.flatMap((each) =>
        row(`  ${each.label}`, (tool) => shareCell(highlighted(tool, job, each), tool, filtersOf(job, each))),
      ),
    ];
  });
  const rows = [
    ...jobRows,
    ...row('Says "nothing" though something depends on it', (tool) =>
      shareCell(tool.false_comfort, tool, { outcome: SAYS_NOTHING }),
    ),
    ...row("Stored calls, against the compiler's (F1)", censusCell),
    ...row("Time to index", indexCell),
  ];
  return [
    table(["Job", "Use", ...tools.map(({ label }) => label)], rows),
    paragraph(legendOf(result, tools)),
    ...notesOf(result, tools),
  ];
}

export function useCell({ pick, basis }: Pick<Recommendation, "pick" | "basis">): Cell {
  if (pick === null) return "none";
  const qualifier = QUALIFIERS[basis];
  return qualifier ? { text: pick, note: `(${qualifier})` } : { text: pick, tone: "good" };
}

/** Two significant digits, since the cases are a sample. */
export function tokensText(tokens: number | null | undefined, isEstimate: boolean | undefined): string | undefined {
  return tokens ? `${isEstimate ? "~" : ""}${count(Math.ceil(Number(tokens.toPrecision(2))))} tok` : undefined;
}

function scoreCell(tool: ShownTool, { name, deciding }: Job, isPick: boolean): Cell {
  const summary = summaryOf(tool, name);
  const link = casesLink(tool, { job: name });
  if (!summary || summary.state === "unsupported") return "-";
  if (summary.state !== "measured")
    return { text: summary.state, tone: summary.state === "failed" ? "bad" : "unclear", ...link };
  const text = `${summary.cut_short ? "≥" : ""}${wholePercent(summary.rates[deciding]?.value)}${summary.note ? "*" : ""}`;
  return {
    text,
    note: tokensText(summary.tokens_per_right, summary.tokens_estimated),
    tone: isPick ? "good" : "neutral",
    ...link,
  };
}

function highlighted(
  tool: ShownTool,
  { name, deciding }: Job,
  { part, measure = deciding }: Job["highlights"][number],
): Rate | undefined {
  const summary = summaryOf(tool, name);
  return (part ? partsOf(summary, part[0])[part[1]] : summary)?.rates[measure];
}

function filtersOf({ name }: Job, { part }: Job["highlights"][number]): Record<string, string> {
  return { job: name, ...(part?.[0] === "by_name" && { name: part[1] }) };
}

function shareCell(rate: Rate | undefined, tool: ShownTool, filters: Record<string, string>): Cell {
  if (rate === undefined || rate.value === null) return "-";
  // A rate of zero has no cases of its outcome to lead to.
  return { text: wholePercent(rate.value), ...((rate.value > 0 || filters.job) && casesLink(tool, filters)) };
}

function censusCell({ summary: { edges } }: ShownTool): Cell {
  if (edges?.state === "failed") return { text: "failed", tone: "bad" };
  return edges?.state === "measured" ? { text: wholePercent(edges.f1), link: suiteId("edges") } : "-";
}

function indexCell({ index }: ShownTool): Cell {
  if (index.status === "failed") return { text: "failed", tone: "bad" };
  return index.status === "unsupported" ? "-" : milliseconds(index.wall_ms);
}

function legendOf({ jobs, cases, tokenizer }: ComparisonResult, tools: ShownTool[]): string {
  const asked = jobs.filter(({ not_measured }) => !not_measured);
  if (asked.length === 0) return "";
  const summaries = asked.flatMap(({ name }) => tools.flatMap((tool) => summaryOf(tool, name) ?? []));
  const scores = asked.map(({ name, deciding, measures }) => {
    const over = (cases[name] ?? 0) > 1 ? ` over ${count(cases[name])} cases` : "";
    return `${name}: ${measures[deciding]?.label}${over}`;
  });
  return [
    `The scores are ${scores.join("; ")}.`,
    `"tok" is the tokens that an agent reads for one right answer, ${tokenizer ? `counted in ${tokenizer}` : "at four bytes each"}.`,
    summaries.some(({ tokens_estimated }) => tokens_estimated) && '"~" marks an estimate.',
    summaries.some(({ cut_short }) => cut_short) && '"≥" marks a floor, where the tool cut its answers short.',
    QUALIFIER_LEGEND,
    "A dash is a job that the tool lacks.",
  ]
    .filter(Boolean)
    .join(" ");
}

function notesOf({ jobs }: ComparisonResult, tools: ShownTool[]): Block[] {
  const notes = jobs.flatMap(({ name }) =>
    tools.flatMap((tool) => {
      const { note, state } = summaryOf(tool, name) ?? {};
      return note && state === "measured" ? `* ${tool.spec}: ${note}` : [];
    }),
  );
  return [
    ...[...new Set(notes)].map(paragraph),
    ...jobs.flatMap(({ name, not_measured }): Block[] => [
      paragraph(not_measured ? `The ${name} job is not measured. ${not_measured.reason}` : ""),
      code(commandLine(not_measured?.command ?? [])),
    ]),
  ];
}
