import { commandLine, type SampleResult } from "@plumbline/results";
import { chart, details, facts, table } from "../../blocks.js";
import type { View } from "../../document.js";
import { environmentFacts, kibibytes, milliseconds } from "../../format.js";

const MEASURES = [
  ["wall_ms", "Wall time", milliseconds],
  ["cpu_ms", "CPU time", milliseconds],
  ["peak_rss_kb", "Peak memory, whole tree", kibibytes],
  ["own_peak_rss_kb", "Peak memory, own process", kibibytes],
] as const;

export function sampleView(result: SampleResult): View {
  const { command, method, runs, environment } = result;
  const values = runs.filter(({ warmup }) => !warmup).map(({ wall_ms }) => wall_ms);
  const summaries = MEASURES.map(([key, label, format]) => {
    const summary = result[key];
    return [label, format(summary?.median), format(summary?.mad), format(summary?.p99)];
  });
  const everyRun = runs.map((run, index) => [
    `${index + 1}${run.warmup ? " (warm-up)" : ""}`,
    ...MEASURES.map(([key, , format]) => format(run[key])),
  ]);
  return {
    title: "Process sample",
    blocks: [
      facts(["Command", commandLine(command)], ["Method", method]),
      table(["Measure", "Median", "MAD", "p99"], summaries),
      chart("Wall time", { type: "samples", unit: "ms", rows: [{ label: "Runs", values }] }),
      details("Every run", [table(["Run", ...MEASURES.map(([, label]) => label)], everyRun)]),
      environmentFacts(environment),
    ],
  };
}
