import { counted, measureLabel, type PoolGroup, type PoolResult, toolLabel } from "@plumbline/results";
import { details, facts, heading, list, paragraph, table } from "../../blocks.js";
import { textOf } from "../../cells.js";
import type { Block, Cell, View } from "../../document.js";
import { count, UNMEASURED, wholePercent } from "../../format.js";
import { QUALIFIER_LEGEND, tokensText, useCell } from "./jobs.js";
import { rateText } from "./rates.js";

type PooledRate = PoolGroup["measures"][number]["rates"][number];

const LEGEND =
  "Each score is the tool's mean over the repositories where it has one, and each repository weighs the same. Where that " +
  "is fewer than the job has, their number is in brackets. Two tools are ranked on the repositories that they share. " +
  '"tok" is the median of the tokens that an agent reads for one right answer. "~" marks an estimate, and "≥" a floor.';

export function poolView(pool: PoolResult): View {
  const { tools, jobs, overall, languages, repositories } = pool;
  const absent = repositories.flatMap(({ name, absent }) =>
    absent.map(
      ({ tool, job, reason }) =>
        `${tool} has no ${job === null ? "result" : `score for ${measureLabel(job)}`} on ${name}: ${reason}`,
    ),
  );
  const notes = overall.measures.flatMap(({ rates }) =>
    rates.flatMap(({ tool, note }) => (note ? `* ${tool}: ${note}` : [])),
  );
  const leaders = languages.map((group): Cell[] => [
    group.language ?? "",
    count(group.repositories.length),
    ...jobs.map(({ name }) => leaderCell(group, name)),
  ]);
  return {
    title: `Code-graph tools on ${counted(repositories.length, "repository", "repositories")}`,
    blocks: [
      jobsTable(pool, overall),
      ...[LEGEND, QUALIFIER_LEGEND, ...new Set(notes)].map(paragraph),
      heading("The tool to use, by language"),
      table(["Language", "Repositories", ...jobs.map(({ name }) => name)], leaders),
      ...languages.map((group) => details(`The scores on ${group.language}`, [jobsTable(pool, group)])),
      details("How far the scores spread", [spreadTable(overall)]),
      heading("Repositories"),
      table(["Repository", "Language", "Files", "True calls", "Pick"], repositories.map(repositoryRow)),
      details("What was not measured", [list(absent)]),
      details("Versions", [
        facts(...Object.entries(tools).map(([tool, { version }]): [string, Cell] => [tool, version])),
      ]),
    ],
  };
}

function repositoryRow({ name, language, files, cases, pick }: PoolResult["repositories"][number]): Cell[] {
  return [name, language, count(files), count(cases.edges), pick ?? UNMEASURED];
}

function choiceCell({ recommendation }: PoolGroup, job: string): Cell {
  const choice = recommendation.jobs.find((each) => each.job === job);
  return choice ? useCell(choice) : "-";
}

/** The tool to use with its score, and its number of repositories where that is not the language's. */
function leaderCell(group: PoolGroup, job: string): Cell {
  const use = choiceCell(group, job);
  if (typeof use === "string") return use;
  const rate = group.measures.find(({ measure }) => measure === job)?.rates.find(({ tool }) => tool === use.text);
  return { ...use, text: `${use.text} ${textOf(scoreCell(rate, group.repositories.length))}` };
}

function jobsTable({ tools, jobs }: PoolResult, group: PoolGroup): Block {
  const titles = [
    ...jobs.map(({ name, title }) => [name, `${title} (${name})`]),
    ["edges", "Stored calls, against the compiler's (F1)"],
  ];
  const rows = titles.flatMap(([name = "", title = ""]): Cell[][] => {
    const measure = group.measures.find((each) => each.measure === name);
    if (!measure) return [];
    const all = measure.repositories.length;
    const rateOf = (name: string): PooledRate | undefined => measure.rates.find(({ tool }) => tool === name);
    const cells = Object.keys(tools).map((tool) => scoreCell(rateOf(tool), all));
    return [[title, count(all), name === "edges" ? "" : choiceCell(group, name), ...cells]];
  });
  const labels = Object.entries(tools).map(([tool, { verified }]) => toolLabel(tool, verified));
  return table(["Job", "Repositories", "Use", ...labels], rows);
}

function scoreCell(rate: PooledRate | undefined, repositories: number): Cell {
  if (!rate) return "-";
  const text = `${rate.floor ? "≥" : ""}${wholePercent(rate.value)}${rate.note ? "*" : ""}${rate.n < repositories ? ` (${rate.n})` : ""}`;
  return { text, note: tokensText(rate.tokens, rate.tokens_estimated) };
}

function spreadTable({ measures }: PoolGroup): Block {
  const rows = measures.flatMap(({ measure, rates }) =>
    rates.map(({ range, against_baseline: against, ...rate }) => [
      measureLabel(measure),
      rate.tool,
      count(rate.n),
      rateText(rate),
      range && rate.n > 1 ? `${wholePercent(range.low)} to ${wholePercent(range.high)}` : "-",
      against ? `ahead on ${against.ahead} and behind on ${against.behind}, of ${against.shared}` : "-",
    ]),
  );
  return table(["Measure", "Tool", "Repositories", "Mean", "Range", "Detectably, against ripgrep"], rows);
}
