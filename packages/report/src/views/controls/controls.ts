import type { ControlOutcome, ControlsResult, ControlTally } from "@plumbline/results";
import { chart, details, facts, list, paragraph, table } from "../../blocks.js";
import type { Block, Cell, Tone, View } from "../../document.js";
import { count, environmentFacts } from "../../format.js";
import { section } from "../../tidy.js";
import { faultsOf } from "./faults.js";
import { sourceBlock } from "./source.js";

type Row = ControlsResult["controls"][number];
type Side = "graph" | "query";

const SIDES: Side[] = ["graph", "query"];
const TONES: Record<string, Tone> = { pass: "good", fail: "bad", error: "unclear", gap: "unclear" };
const LEGEND =
  "Each cell is graph / query: the stored edges, then the tool's own callers query. " +
  "gap: a documented gap. n/a: unsupported. -: the control has no such rule.";

export function controlsView(result: ControlsResult): View {
  return { title: "Fidelity controls", blocks: [...controlsBlocks(result), environmentFacts(result.environment)] };
}

export function controlsBlocks({ tools, controls }: ControlsResult): Block[] {
  const labels = new Map(Object.entries(tools).map(([spec, tool]) => [spec, labelOf(spec, tool.version)]));
  const totals = Object.entries(tools).flatMap(([spec, { summary }]) =>
    SIDES.map((side) =>
      totalsRow(labels.get(spec) ?? spec, side, summary[side], side === "graph" ? summary.documented_gaps : 0),
    ),
  );
  const cellsOf = (control: Row): { column: string; text: string; tone: Tone }[] =>
    [...labels].map(([spec, column]) => ({ column, ...cellOf(control, control.tools[spec]) }));
  const matrix = controls.map((control): Cell[] => [
    { text: control.id, link: `control-${control.id}` },
    ...cellsOf(control).map(({ text, tone }) => ({ text, tone })),
  ]);
  const cells = controls.flatMap((control) => cellsOf(control).map((cell) => ({ row: control.id, ...cell })));
  return [
    table(["Tool", "Judged by", "Pass", "Fail", "Documented gap", "Unsupported", "Error"], totals),
    chart("Controls by tool (graph / query)", { type: "matrix", cells }),
    paragraph(LEGEND),
    table(["Control", ...labels.values()], matrix),
    ...[...labels].flatMap(([spec, label]) => failureBlocks(controls, spec, label)),
    details(
      "Every control",
      controls.map((control) => detailsOf(control, labels)),
    ),
  ];
}

function labelOf(spec: string, version: string): string {
  return spec.endsWith(`@${version}`) || version === "unknown" ? spec : `${spec} ${version}`;
}

function totalsRow(label: string, side: Side, { pass, fail, unsupported, error }: ControlTally, gaps: number): Cell[] {
  return [label, side, ...[pass, fail - gaps, gaps, unsupported, error].map(count)];
}

function cellOf({ rules }: Row, outcome: ControlOutcome | undefined): { text: string; tone: Tone } {
  const words = SIDES.map((side) => {
    if (outcome === undefined || rules[side] === 0) return "-";
    if (side === "graph" && outcome.documented_gap) return "gap";
    return outcome[side] === "unsupported" ? "n/a" : outcome[side];
  });
  const worst = ["fail", "error", "gap", "pass"].find((word) => words.some((own) => own === word));
  return { text: words.join(" / "), tone: TONES[worst ?? ""] ?? "neutral" };
}

function failureBlocks(controls: Row[], spec: string, label: string): Block[] {
  const items = controls.flatMap(({ id, tools }) => {
    const outcome = tools[spec];
    const faults = outcome ? faultsOf(outcome) : [];
    if (faults.length === 0) return [];
    const lost = outcome?.graph === "pass" && outcome.callers.some(({ missing }) => missing.length > 0);
    return `${id}: ${faults.join(" ")}${lost ? " The graph has the edge; the lookup lost it." : ""}`;
  });
  return section(`What ${label} got wrong`, list(items));
}

function detailsOf({ id, about, tools, source = [] }: Row, labels: Map<string, string>): Block {
  const outcomes = [...labels].flatMap(([spec, label]): [string, Cell][] => {
    const outcome = tools[spec];
    if (outcome === undefined) return [];
    const unasked = [outcome, ...outcome.callers].flatMap(({ message }) => message ?? []);
    const faults = faultsOf(outcome);
    return [[label, (faults.length > 0 ? faults : unasked).join(" ") || "Every check passed."]];
  });
  return details(id, [paragraph(about), facts(...outcomes), ...source.map(sourceBlock)], `control-${id}`);
}
