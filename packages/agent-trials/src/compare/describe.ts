import {
  type AgentComparison,
  type AgentMetric,
  type AgentMetricComparison,
  type Caveat,
  caveatIf,
} from "@plumbline/results";
import { pairsNeeded } from "@plumbline/stats";
import { percentOf } from "../wording.js";

const HEADLINE: Partial<Record<AgentMetric, string>> = {
  file_reads: "file reads",
  tool_calls: "tool calls",
  input_tokens: "input tokens",
  cost_usd: "cost",
};

export function measured({ metrics }: AgentComparison, name: AgentMetric): AgentMetricComparison | undefined {
  return metrics.find(({ metric, verdict }) => metric === name && verdict !== "unmeasured");
}

/** The one measure that decides a verdict. Picking the best of six afterwards would find savings in noise. */
export function spendOf(comparison: AgentComparison): AgentMetricComparison | undefined {
  return measured(comparison, "cost_usd") ?? measured(comparison, "input_tokens");
}

export function isCostlier(comparison: AgentComparison): boolean {
  return spendOf(comparison)?.verdict === "higher";
}

/** `file reads −76%, tool calls +4%, …`, or null if nothing was compared. */
export function describeChanges({ metrics }: AgentComparison): string | null {
  const parts = metrics.flatMap(({ metric, verdict, ratio, baseline, candidate }) => {
    const label = HEADLINE[metric];
    if (label === undefined || verdict === "unmeasured") return [];
    if (ratio === null) return [`${label} ${candidate.total === baseline.total ? "unchanged" : "up from 0"}`];
    if (ratio === 1) return [`${label} unchanged`];
    return [
      ratio >= 2
        ? `${label} ×${ratio.toFixed(1)}`
        : `${label} ${ratio < 1 ? "−" : "+"}${percentOf(Math.abs(ratio - 1))}`,
    ];
  });
  return parts.length > 0 ? parts.join(", ") : null;
}

export function fewTasksCaveat({ tasks, baseline, candidate }: AgentComparison): Caveat[] {
  const needed = pairsNeeded();
  return caveatIf(
    tasks !== null && tasks < needed,
    "few_tasks",
    `"${candidate}" against "${baseline}": it takes at least ${needed} tasks to rule out chance, and this has ${tasks}.`,
  );
}
