import {
  type ComparedTool,
  type ComparisonResult,
  counted,
  countLeftFiles,
  type SuiteSummary,
  summaryOf,
} from "@plumbline/results";
import type { Block, Cell, Extent } from "../../document.js";
import { bytes, count, kibibytes, milliseconds } from "../../format.js";
import { tokensText } from "./jobs.js";
import { toolLabel } from "./labels.js";

/** What each tool is, what it cost, and what it left behind. */
export function toolBlocks({ tools, jobs }: ComparisonResult, extent: Extent): Block[] {
  const entries = Object.entries(tools).map(([spec, tool]) => ({ label: toolLabel(spec, tool), tool }));
  const summaries = (tool: ComparedTool): SuiteSummary[] => jobs.flatMap(({ name }) => summaryOf(tool, name) ?? []);
  const costs = jobs.flatMap(({ name: suite }) =>
    entries.flatMap(({ label, tool }): Cell[][] => {
      const {
        latency_ms: time,
        answer_bytes: size,
        tokens_per_right: tokens,
        tokens_estimated,
        via,
      } = summaryOf(tool, suite) ?? {};
      if (!size) return [];
      return [
        [
          suite,
          label,
          (via?.join(" and ") || tool.via).toUpperCase(),
          milliseconds(time?.median),
          milliseconds(time?.p95),
          bytes(size.median),
          bytes(size.p95),
          tokensText(tokens, tokens_estimated) ?? "-",
        ],
      ];
    }),
  );
  const blocks: Block[] = [
    {
      type: "table",
      columns: [
        "Tool",
        "Version",
        "Index time",
        "Index memory",
        "Index size",
        "Answer time",
        "Answer size",
        "Left behind",
      ],
      rows: entries.map(({ label, tool }) => [
        label,
        tool.version,
        tool.index.status === "failed" ? { text: "failed", tone: "bad" } : milliseconds(tool.index.wall_ms),
        kibibytes(tool.index.peak_rss_kb),
        bytes(tool.index.size_bytes),
        range(milliseconds, medians(summaries(tool), "latency_ms")),
        range(bytes, medians(summaries(tool), "answer_bytes")),
        leftBehind(tool),
      ]),
    },
    {
      type: "paragraph",
      text: `Answer time and size span the suites' medians. Size is of what an agent would read. Time is from the questions that ran alone${
        entries.some(({ tool }) => tool.via === "cli") ? ", and over a CLI its time includes the tool's start-up" : ""
      }.`,
    },
    {
      type: "details",
      summary: "Time and size by suite",
      blocks: [
        {
          type: "table",
          columns: [
            "Suite",
            "Tool",
            "Asked over",
            "Median time",
            "p95 time",
            "Median size",
            "p95 size",
            "Tokens per right answer",
          ],
          rows: costs,
        },
      ],
    },
    ...entries.map(({ label, tool }) => aboutTool(label, tool)),
  ];
  return blocks.filter(({ type }) => extent !== "brief" || type !== "details");
}

function medians(summaries: SuiteSummary[], of: "latency_ms" | "answer_bytes"): number[] {
  return summaries.flatMap((summary) => summary[of]?.median ?? []).sort((a, b) => a - b);
}

function range(format: (value: number | undefined) => string, sorted: number[]): string {
  return [...new Set([format(sorted[0]), format(sorted.at(-1))])].join(" to ");
}

function leftBehind({ left_behind: { files, processes } }: ComparedTool): Cell {
  const text = counted(countLeftFiles(files), "file");
  return processes.length === 0 ? text : { text: `${text}, ${count(processes.length)} running`, tone: "bad" };
}

function aboutTool(label: string, { licence, role, via, sha256, probe, left_behind }: ComparedTool): Block {
  const reply =
    probe?.answer.items
      .map(({ file }) => file)
      .slice(0, 5)
      .join(", ") || probe?.answer.status;
  const facts: [string, string][] = [
    ["Role", role],
    ["Licence", licence],
    ["Main transport", via.toUpperCase()],
    ["Build SHA-256", sha256 ?? ""],
    ["Known-answer question", probe ? `"${probe.text}" is declared in ${probe.file}. The reply began: ${reply}` : ""],
    ["Files left behind", [...new Set(left_behind.files)].slice(0, 100).join("; ")],
    ["Processes left behind", left_behind.processes.join("; ")],
  ];
  return {
    type: "details",
    summary: `About ${label}`,
    blocks: [{ type: "facts", facts: facts.filter(([, value]) => value) }],
  };
}
