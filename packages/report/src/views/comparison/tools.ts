import { type ComparisonResult, counted, countLeftFiles, type Job, summaryOf } from "@plumbline/results";
import { details, facts, paragraph, table } from "../../blocks.js";
import type { Block, Cell, Extent } from "../../document.js";
import { bytes, count, type Format, kibibytes, milliseconds } from "../../format.js";
import { tokensText } from "./jobs.js";
import { labelledTools, type ShownTool } from "./labels.js";

/** What each tool is, what it cost, and what it left behind. */
export function toolBlocks(result: ComparisonResult, extent: Extent): Block[] {
  const tools = labelledTools(result.tools);
  const startUp = tools.some(({ via }) => via === "cli")
    ? ", and over a CLI its time includes the tool's start-up"
    : "";
  const legend = `Answer time and size span the suites' medians. Size is of what an agent would read. Time is from the questions that ran alone${startUp}.`;
  const folds = [details("Time and size by suite", [costBySuite(tools, result.jobs)]), ...tools.map(aboutTool)];
  return [costByTool(tools, result.jobs), paragraph(legend), ...(extent === "brief" ? [] : folds)];
}

function costByTool(tools: ShownTool[], jobs: Job[]): Block {
  const medians = (tool: ShownTool, of: "latency_ms" | "answer_bytes"): number[] =>
    jobs.flatMap(({ name }) => summaryOf(tool, name)?.[of]?.median ?? []).sort((a, b) => a - b);
  const rows = tools.map((tool): Cell[] => [
    tool.label,
    tool.version,
    tool.index.status === "failed" ? { text: "failed", tone: "bad" } : milliseconds(tool.index.wall_ms),
    kibibytes(tool.index.peak_rss_kb),
    bytes(tool.index.size_bytes),
    range(milliseconds, medians(tool, "latency_ms")),
    range(bytes, medians(tool, "answer_bytes")),
    leftBehind(tool),
  ]);
  return table(
    ["Tool", "Version", "Index time", "Index memory", "Index size", "Answer time", "Answer size", "Left behind"],
    rows,
  );
}

function costBySuite(tools: ShownTool[], jobs: Job[]): Block {
  const rows = jobs.flatMap(({ name }) =>
    tools.flatMap((tool) => {
      const summary = summaryOf(tool, name);
      if (!summary?.answer_bytes) return [];
      const { latency_ms: time, answer_bytes: size, tokens_per_right, tokens_estimated } = summary;
      const via = (summary.via?.join(" and ") || tool.via).toUpperCase();
      const spreads = [milliseconds(time?.median), milliseconds(time?.p95), bytes(size.median), bytes(size.p95)];
      return [[name, tool.label, via, ...spreads, tokensText(tokens_per_right, tokens_estimated) ?? "-"]];
    }),
  );
  return table(
    ["Suite", "Tool", "Asked over", "Median time", "p95 time", "Median size", "p95 size", "Tokens per right answer"],
    rows,
  );
}

function range(format: Format, sorted: number[]): string {
  return [...new Set([format(sorted[0]), format(sorted.at(-1))])].join(" to ");
}

function leftBehind({ left_behind: { files, processes } }: ShownTool): Cell {
  const text = counted(countLeftFiles(files), "file");
  return processes.length === 0 ? text : { text: `${text}, ${count(processes.length)} running`, tone: "bad" };
}

function aboutTool({ label, licence, role, via, sha256, probe, left_behind }: ShownTool): Block {
  const reply =
    probe?.answer.items
      .map(({ file }) => file)
      .slice(0, 5)
      .join(", ") || probe?.answer.status;
  const pairs: [string, string][] = [
    ["Role", role],
    ["Licence", licence],
    ["Main transport", via.toUpperCase()],
    ["Build SHA-256", sha256 ?? ""],
    ["Known-answer question", probe ? `"${probe.text}" is declared in ${probe.file}. The reply began: ${reply}` : ""],
    ["Files left behind", [...new Set(left_behind.files)].slice(0, 100).join("; ")],
    ["Processes left behind", left_behind.processes.join("; ")],
  ];
  return details(`About ${label}`, [facts(...pairs.filter(([, value]) => value))]);
}
