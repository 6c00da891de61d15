import {
  type ComparisonDelta,
  measureLabel,
  type RateComparison,
  type SuiteDelta,
  type ToolDelta,
} from "@plumbline/results";
import type { Block, Cell, Tone, View } from "../../document.js";
import { withInterval } from "../../format.js";
import { cutLabel, toolLabel } from "./labels.js";
import { pairedTestBlocks, points, rateText, shownInterval } from "./rates.js";

const TONES: Partial<Record<string, Tone>> = {
  rose: "good",
  fell: "bad",
  improved: "good",
  regressed: "bad",
  unmeasured: "unclear",
};

export function deltaView({ commit, old_when, new_when, tools, controls }: ComparisonDelta): View {
  const facts: [string, string][] = [
    ["Old result", old_when],
    ["New result", new_when],
  ];
  return {
    title: `Change between two ${controls ? "runs of the controls" : "comparisons"}${commit ? ` at ${commit.slice(0, 8)}` : ""}`,
    blocks: [{ type: "facts", facts }, ...tools.flatMap(toolBlocks), ...(controls ?? []).flatMap(controlBlocks)],
  };
}

function toolBlocks({ old, new: next, suites, precision = [], comparison }: ToolDelta): Block[] {
  const side = (tool: ToolDelta["old"]): string => `${toolLabel(tool.spec, tool)}, ${tool.version} over ${tool.via}`;
  const id = ({ suite }: SuiteDelta): string => `moved-${suite}-${next.spec}`;
  const moved = suites.filter((suite) => suite.moved.length > 0);
  const row = (suite: SuiteDelta): Cell[] => [
    `${suite.suite}, ${suite.measure}`,
    cutLabel(rateText(suite.old), suite.cut_short?.[0]),
    cutLabel(rateText(suite.new), suite.cut_short?.[1]),
    changeOf(suite),
    [suite.old.n, suite.failed.join("→"), suite.unsupported.join("→")].join(" / "),
    moved.includes(suite) ? { text: String(suite.moved.length), link: id(suite) } : "0",
    { text: suite.verdict.replace("_", " "), tone: TONES[suite.verdict] ?? "neutral" },
  ];
  return [
    { type: "heading", text: `${side(old)} → ${side(next)}` },
    {
      type: "table",
      columns: ["Suite", "Old", "New", "New − old", "Asked/fail/unsup", "Moved", "Verdict"],
      rows: [
        ...precision.map((each): Cell[] => [
          measureLabel(each.measure),
          rateText(each.old),
          rateText(each.new),
          changeOf(each),
          String(each.old.n),
          "",
          { text: each.verdict.replaceAll("_", " "), tone: TONES[each.verdict] ?? "neutral" },
        ]),
        ...suites.map(row),
      ],
    },
    { type: "list", items: suites.map(({ suite, measure, reason }) => `${suite}, ${measure}: ${reason}`) },
    ...testBlocks(comparison),
    ...moved.map((suite): Block => {
      const rows = suite.moved.map((each) => [each.question, each.old, each.new]);
      const table: Block = { type: "table", columns: ["Case", "Old", "New"], rows };
      return { type: "details", id: id(suite), summary: `The ${suite.suite} cases that moved`, blocks: [table] };
    }),
  ];
}

function controlBlocks({ old, new: next, changes }: NonNullable<ComparisonDelta["controls"]>[number]): Block[] {
  const rows = changes.map(({ id, about, change }): Cell[] => [
    id,
    { text: change, tone: change === "fixed" ? "good" : "bad" },
    about,
  ]);
  if (rows.length === 0) return [];
  return [
    { type: "heading", text: `${toolLabel(old.spec, old)} → ${toolLabel(next.spec, next)}` },
    { type: "table", columns: ["Control", "Change", "About"], rows },
  ];
}

function changeOf({ old, new: next }: Pick<SuiteDelta, "old" | "new">): string {
  return points(old.value === null || next.value === null ? null : next.value - old.value);
}

/** A stored test has the higher side first. Here every change is new minus old, as in the table above it. */
function testBlocks(comparison: RateComparison): Block[] {
  const [table, method] = pairedTestBlocks(comparison, measureLabel);
  if (table?.type !== "table" || !method) return [];
  const rows = comparison.tests.map((test, index): Cell[] => {
    const [measure = "", , cases = "", , p = ""] = table.rows[index] ?? [];
    const fell = test.left === "old";
    const shown = shownInterval(test);
    const interval = shown && fell ? { low: -shown.high, high: -shown.low } : shown;
    const moved: Cell = fell ? { text: "fell", tone: "bad" } : { text: "rose", tone: "good" };
    const change = withInterval(points, fell ? -test.difference : test.difference, interval);
    return [measure, cases, change, p, test.verdict === "left_higher" ? moved : "no detectable difference"];
  });
  return [{ type: "table", columns: ["Measure", "Cases", "New − old", "p", "Finding"], rows }, method];
}
