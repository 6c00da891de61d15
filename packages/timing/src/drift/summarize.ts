import {
  type Caveat,
  type Conclusion,
  caveatIf,
  type DriftResult,
  type DriftStep,
  toolCaveats,
} from "@plumbline/results";
import type { Tool } from "@plumbline/tool-adapters";
import type { DriftPlan } from "./plan.js";
import { short } from "./replay.js";

type Summary = Pick<DriftResult, "conclusion" | "caveats" | "first_drift">;

export function summarizeDrift(tool: Tool, plan: DriftPlan, steps: DriftStep[]): Summary {
  const first = steps.findIndex(({ identical }) => !identical);
  return {
    conclusion: conclude(tool.spec, steps),
    caveats: caveatsOf(tool, plan, steps),
    first_drift: first < 0 ? null : first,
  };
}

function conclude(spec: string, steps: DriftStep[]): Conclusion {
  const drifting = steps.filter(({ identical }) => !identical);
  const [first] = drifting;
  if (first === undefined) {
    if (steps.every(({ rebuilt }) => rebuilt)) {
      return { tone: "unclear", text: `${spec} has no sync, so it indexed again at each step, and did not drift.` };
    }
    if (steps.some(({ graph_changed }) => graph_changed)) {
      return {
        tone: "good",
        text: `${spec} did not drift: the synced graph equalled a fresh one at ${ofSteps(steps.length, steps)}.`,
      };
    }
    return { tone: "unclear", text: `No step changed the graph of ${spec}, so its sync was not tested.` };
  }
  const where = first.edit ?? `commit ${short(first.commit ?? "")}`;
  if (first.repeatable === false) {
    const text = `The synced and fresh graphs of ${spec} differ at ${where}, but so do two fresh ones: the sync may not be the cause.`;
    return { tone: "unclear", text };
  }
  const often = steps.length === 1 ? "" : `at ${ofSteps(drifting.length, steps)}, first `;
  return { tone: "bad", text: `${spec} drifts ${often}at ${where}: ${difference(first)}.` };
}

function ofSteps(some: number, steps: DriftStep[]): string {
  return steps.length === 1 ? "its one step" : `${count(some)} of ${count(steps.length)} steps`;
}

function difference({ surfaces }: DriftStep): string {
  const parts = Object.entries(surfaces)
    .filter(([, { removed, added }]) => removed + added > 0)
    .map(
      ([name, { left_rows, removed, added }]) =>
        `${count(removed)} of ${count(left_rows)} ${name.replace("_", " ")} are missing and ${count(added)} are extra`,
    );
  return parts.join("; ") || "only the schema differs";
}

function caveatsOf(tool: Tool, plan: DriftPlan, steps: DriftStep[]): Caveat[] {
  const idle = steps.filter(({ graph_changed }) => !graph_changed).length;
  const empty = steps.filter(({ surfaces }) => surfaces.nodes.left_rows === 0).length;
  const omitted = steps.reduce((sum, { omitted_rows }) => sum + omitted_rows, 0);
  return [
    ...caveatIf(
      empty > 0,
      "empty_graph",
      `At ${ofSteps(empty, steps)} the fresh graph has no nodes: the tool found nothing to index.`,
    ),
    ...caveatIf(
      steps.some(({ repeatable }) => repeatable === false),
      "not_repeatable",
      "Two fresh indexes of the same files, in different folders, gave different graphs.",
    ),
    ...caveatIf(
      idle > 0,
      "idle_steps",
      `At ${ofSteps(idle, steps)} the fresh graph did not change, so the sync had nothing to get right.`,
    ),
    ...caveatIf(
      omitted > 0,
      "rows_omitted",
      `${count(omitted)} differing rows are counted but not listed. --max-rows lists more.`,
    ),
    ...caveatIf(
      "dirty" in plan && plan.dirty,
      "uncommitted_changes",
      "The repository has uncommitted changes, which were not replayed.",
    ),
    ...caveatIf(
      !tool.graph?.path,
      "edges_only",
      `Only the edges that the adapter lists, and their ends, were compared for ${tool.spec}.`,
    ),
    ...toolCaveats(tool.spec, "cli", tool.verified.cli, tool.notice),
  ];
}

function count(value: number): string {
  return value.toLocaleString("en-US");
}
