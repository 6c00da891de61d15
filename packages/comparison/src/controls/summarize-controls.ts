import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Check, worstOutcome } from "@plumbline/budget";
import type { Control } from "@plumbline/cases";
import {
  type Caveat,
  type Conclusion,
  type ControlOutcome,
  type ControlsResult,
  type ControlTally,
  toolCaveats,
} from "@plumbline/results";
import { decodeText } from "@plumbline/safe-files";
import { type LeftOut, type Tool, transportOf, type Via } from "@plumbline/tool-adapters";
import { leftOutCaveats } from "../scoring/wording.js";
import { countRules } from "./run-control.js";

export interface JudgedControl {
  control: Control;
  outcomes: [spec: string, outcome: ControlOutcome][];
}

type Row = ControlsResult["controls"][number];
type ToolEntry = ControlsResult["tools"][string];
type ControlsSummary = ToolEntry["summary"];

const NOT_A_SAMPLE: Caveat = {
  code: "not_a_sample",
  message:
    "Controls are chosen to be hard. A share of them passed is not the share of right edges in a real repository.",
};

const MAX_FILES_QUOTED = 10;
const MAX_CHARACTERS_QUOTED = 8000;

export function summarizeControls(
  judged: JudgedControl[],
  tools: Tool[],
  wanted: Via | undefined,
  leftOut: LeftOut[],
): Pick<ControlsResult, "conclusion" | "caveats" | "tools" | "controls"> {
  const controls = judged.map(({ control, outcomes }): Row => {
    const { id, about, languages, sha256 } = control;
    const tools = Object.fromEntries(outcomes);
    const failed = Object.values(tools).some(({ graph, query }) => graph === "fail" || query === "fail");
    const row = { id, about, languages, sha256, rules: countRules(control), tools };
    return failed ? { ...row, source: sourceOf(control) } : row;
  });
  const entries = tools.map((tool): [string, ToolEntry] => {
    const [{ spec, name, version }, via] = [tool, transportOf(tool, wanted)];
    return [spec, { name, version, via, verified: tool.verified[via], summary: summaryOf(controls, spec) }];
  });
  const caveats = [
    ...entries.flatMap(([spec, { via, verified }], at) => toolCaveats(spec, via, verified, tools[at]?.notice)),
    ...leftOutCaveats(leftOut),
    ...judged.flatMap(({ control }) =>
      control.doubts.map((doubt) => ({ code: "weak_control", message: `${control.id}: ${doubt}.` })),
    ),
    NOT_A_SAMPLE,
  ];
  return { conclusion: concludeOn(entries), caveats, tools: Object.fromEntries(entries), controls };
}

/** One check for each tool. A documented gap passes. An error does not, nor does a tool that was judged on nothing. */
export function controlsChecks({ tools }: Pick<ControlsResult, "tools">): Check[] {
  return Object.entries(tools).map(([spec, { summary }]): Check => {
    const { graph, query, documented_gaps } = summary;
    const [failed, errors] = [graph.fail - documented_gaps + query.fail, graph.error + query.error];
    const name = `controls: ${spec}`;
    if (failed + errors + graph.pass + query.pass + documented_gaps === 0) {
      return { name, outcome: "unmeasured", because: `${spec} supports none of the checks.` };
    }
    const outcome = failed > 0 ? "fail" : errors > 0 ? "unmeasured" : "pass";
    return { name, outcome, because: `${spec}: ${failed} failed, ${errors} in error.` };
  });
}

/** Why a result does not pass a gate; empty if it does. */
export function controlsGateFailures(result: Pick<ControlsResult, "tools">): string[] {
  return controlsChecks(result).flatMap(({ outcome, because }) => (outcome === "pass" ? [] : because));
}

/** Whether there were errors and nothing else: a failed run, not a finding. */
export function controlsAllErred({ tools }: Pick<ControlsResult, "tools">): boolean {
  const tallies = Object.values(tools).flatMap(({ summary }) => [summary.graph, summary.query]);
  return tallies.some(({ error }) => error > 0) && tallies.every(({ pass, fail }) => pass + fail === 0);
}

function summaryOf(controls: Row[], spec: string): ControlsSummary {
  const summary = { graph: noVerdicts(), query: noVerdicts(), documented_gaps: 0 };
  for (const { rules, tools } of controls) {
    const outcome = tools[spec];
    if (outcome?.documented_gap) summary.documented_gaps += 1;
    for (const side of ["graph", "query"] as const) if (outcome && rules[side] > 0) summary[side][outcome[side]] += 1;
  }
  return summary;
}

function noVerdicts(): ControlTally {
  return { pass: 0, fail: 0, unsupported: 0, error: 0 };
}

function concludeOn(entries: [string, ToolEntry][]): Conclusion {
  const share = ({ pass, fail, error }: ControlTally, side: string): string[] =>
    pass + fail + error === 0
      ? []
      : [`${pass} of ${pass + fail + error} ${side}${error > 0 ? ` (${error} in error)` : ""}`];
  const clauses = entries.map(([spec, { summary }]) => {
    const shares = [...share(summary.graph, "in its graph"), ...share(summary.query, "by its query")];
    return `${spec} ${shares.join(" and ") || "supports none of the checks"}`;
  });
  const worst = worstOutcome(controlsChecks({ tools: Object.fromEntries(entries) }));
  const tone = worst === "fail" ? "bad" : worst === "pass" ? "good" : "unclear";
  return { tone, text: `Controls passed: ${clauses.join("; ")}.` };
}

function sourceOf({ dir, files }: JudgedControl["control"]): Row["source"] {
  const textOf = (file: string): string => decodeText(readFileSync(join(dir, file))) ?? "";
  return files.slice(0, MAX_FILES_QUOTED).map((file) => ({ file, text: textOf(file).slice(0, MAX_CHARACTERS_QUOTED) }));
}
