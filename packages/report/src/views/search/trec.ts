import type { TrecResult } from "@plumbline/results";
import { chart, details, facts, table } from "../../blocks.js";
import type { View } from "../../document.js";
import { UNMEASURED } from "../../format.js";

const PER_QUERY = ["num_ret", "num_rel", "map", "recip_rank", "P_10", "recall_10", "ndcg", "ndcg_cut_10"];
const CHARTED = ["map", "recip_rank", "P_10", "recall_10", "ndcg_cut_10", "success_1", "success_10"];

export function trecView({ all, queries, qrels, run, level, complete }: TrecResult): View {
  const bars = CHARTED.map((group) => ({ group, series: run, value: all[group] ?? 0 }));
  const rows = Object.entries(queries).map(([id, scores]) => [
    id,
    ...PER_QUERY.map((name) => figure(name, scores[name])),
  ]);
  return {
    title: "TREC scores",
    blocks: [
      facts(
        ["Qrels", qrels],
        ["Run", run],
        ["Relevant from grade", String(level)],
        ["Averaged over", complete ? "every judged query" : "the queries in both files"],
      ),
      chart("Main measures", { type: "bars", axis: "mean over queries", rate: true, bars }),
      table(
        ["Measure", "All queries"],
        Object.entries(all).map(([name, value]) => [name, { text: figure(name, value), link: "queries" }]),
      ),
      details("By query", [table(["Query", ...PER_QUERY], rows)], "queries"),
    ],
  };
}

/** Four decimals as C prints them: an exact half, which only a multiple of 1/32 can be, goes to the even digit. */
function figure(name: string, value: number | undefined): string {
  if (value === undefined) return UNMEASURED;
  if (name.startsWith("num_")) return String(value);
  return ((value * 32) % 2 === 1 ? (2 * Math.round(value * 5000)) / 10_000 : value).toFixed(4);
}
