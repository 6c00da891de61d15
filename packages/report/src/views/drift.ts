import type { DriftResult, DriftStep } from "@plumbline/results";
import { chart, details, facts, heading, paragraph, table } from "../blocks.js";
import type { Block, Cell, View } from "../document.js";
import { count, environmentFacts, milliseconds } from "../format.js";
import { graphDiffBlocks } from "./graphs/diff-blocks.js";

export function driftView(result: DriftResult): View {
  const { tool, history, steps, first_drift } = result;
  const pairs: [string, string][] = [["Tool", `${tool.spec}, version ${tool.version}`]];
  if (history) {
    const { repo, subdir, base, head, commits, step } = history;
    pairs.push(["Repository", subdir === "" ? repo : `${repo}, folder ${subdir}`]);
    pairs.push(["History", `${short(base)}..${short(head)}, ${count(commits)} commits, ${count(step)} at a time`]);
  }
  return {
    title: "Sync drift",
    blocks: [
      facts(...pairs),
      ...(first_drift === null ? [] : [driftChart(steps, history ? "commit" : "edit")]),
      stepTable(steps),
      ...steps.flatMap((step, index) => (step.identical ? [] : driftBlocks(step, index, index === first_drift))),
      details("Environment", [environmentFacts(result.environment)]),
    ],
  };
}

function driftChart(steps: DriftStep[], by: string): Block {
  const bars = steps.flatMap((step) => [
    { group: nameOf(step), series: "missing after the sync", value: total(step, "removed") },
    { group: nameOf(step), series: "extra after the sync", value: total(step, "added") },
  ]);
  return chart(`Drift by ${by}`, { type: "bars", axis: "Rows", bars });
}

function stepTable(steps: DriftStep[]): Block {
  const rows = steps.map((step, index) => [
    nameOf(step),
    count(step.changed_files),
    verdict(step, index),
    count(step.surfaces.edges.left_rows),
    count(step.surfaces.edges.right_rows),
    count(total(step, "removed")),
    count(total(step, "added")),
    milliseconds(step.sync_ms),
    milliseconds(step.index_ms),
  ]);
  return table(
    ["Step", "Files", "Verdict", "Fresh edges", "Synced edges", "Missing rows", "Extra rows", "Sync", "Index"],
    rows,
  );
}

function verdict({ identical, graph_changed, repeatable }: DriftStep, index: number): Cell {
  if (identical) return graph_changed ? { text: "identical", tone: "good" } : "nothing to sync";
  const link = `step-${index}`;
  return repeatable === false
    ? { text: "not repeatable", tone: "unclear", link }
    : { text: "differs", tone: "bad", link };
}

/** The first drift is shown in the open; the rest fold away. */
function driftBlocks(step: DriftStep, index: number, first: boolean): Block[] {
  const title = `${nameOf(step)}: ${step.about}`;
  const diff = (folded: boolean): Block[] => graphDiffBlocks(step, { sides: ["Fresh", "Synced"], folded });
  const fold = details(title, diff(first), `step-${index}`);
  if (!first) return [fold];
  return [
    heading(`First drift, at ${title}`),
    paragraph("The synced graph lacks each removed row (-), and has each added row (+) in excess."),
    ...diff(false),
    fold,
  ];
}

function nameOf({ commit, edit }: DriftStep): string {
  return edit ?? short(commit ?? "");
}

function short(commit: string): string {
  return commit.slice(0, 10);
}

function total({ surfaces }: DriftStep, change: "removed" | "added"): number {
  return Object.values(surfaces).reduce((sum, surface) => sum + surface[change], 0);
}
