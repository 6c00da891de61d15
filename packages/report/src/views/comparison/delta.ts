import {
  type ComparisonDelta,
  type MeasureDelta,
  measureLabel,
  type RateComparison,
  type SuiteDelta,
  type ToolDelta,
  toolLabel,
} from "@plumbline/results";
import { details, facts, heading, list, table } from "../../blocks.js";
import type { Block, Cell, Tone, View } from "../../document.js";
import { count, pValue, withInterval } from "../../format.js";
import { section } from "../../tidy.js";
import { cutLabel } from "./labels.js";
import { points, rateText, shownInterval, testMethod } from "./rates.js";

const TONES: Partial<Record<string, Tone>> = {
  rose: "good",
  fell: "bad",
  improved: "good",
  regressed: "bad",
  unmeasured: "unclear",
};

export function deltaView({ commit, old_when, new_when, tools, controls }: ComparisonDelta): View {
  return {
    title: `Change between two ${controls ? "runs of the controls" : "comparisons"}${commit ? ` at ${commit.slice(0, 8)}` : ""}`,
    blocks: [
      facts(["Old result", old_when], ["New result", new_when]),
      ...tools.flatMap(toolBlocks),
      ...(controls ?? []).flatMap(controlBlocks),
    ],
  };
}

function toolBlocks({ old, new: next, suites, precision = [], comparison }: ToolDelta): Block[] {
  const side = (tool: ToolDelta["old"]): string =>
    `${toolLabel(tool.spec, tool.verified)}, ${tool.version} over ${tool.via}`;
  const id = ({ suite }: SuiteDelta): string => `moved-${suite}-${next.spec}`;
  const moved = suites.filter((suite) => suite.moved.length > 0);
  const verdictCell = (verdict: string): Cell => ({
    text: verdict.replaceAll("_", " "),
    tone: TONES[verdict] ?? "neutral",
  });
  const row = (suite: SuiteDelta): Cell[] => [
    `${suite.suite}, ${suite.measure}`,
    cutLabel(rateText(suite.old), suite.cut_short?.[0]),
    cutLabel(rateText(suite.new), suite.cut_short?.[1]),
    changeOf(suite),
    [suite.old.n, suite.failed.join("→"), suite.unsupported.join("→")].join(" / "),
    moved.includes(suite) ? { text: String(suite.moved.length), link: id(suite) } : "0",
    verdictCell(suite.verdict),
  ];
  const precisionRow = (each: MeasureDelta): Cell[] => [
    measureLabel(each.measure),
    rateText(each.old),
    rateText(each.new),
    changeOf(each),
    String(each.old.n),
    "",
    verdictCell(each.verdict),
  ];
  const columns = ["Suite", "Old", "New", "New − old", "Asked/fail/unsup", "Moved", "Verdict"];
  return [
    heading(`${side(old)} → ${side(next)}`),
    table(columns, [...precision.map(precisionRow), ...suites.map(row)]),
    list(suites.map(({ suite, measure, reason }) => `${suite}, ${measure}: ${reason}`)),
    ...testBlocks(comparison),
    ...moved.map((suite): Block => {
      const rows = suite.moved.map((each) => [each.question, each.old, each.new]);
      return details(`The ${suite.suite} cases that moved`, [table(["Case", "Old", "New"], rows)], id(suite));
    }),
  ];
}

function controlBlocks({ old, new: next, changes }: NonNullable<ComparisonDelta["controls"]>[number]): Block[] {
  const rows = changes.map(({ id, about, change }): Cell[] => [
    id,
    { text: change, tone: change === "fixed" ? "good" : "bad" },
    about,
  ]);
  const title = `${toolLabel(old.spec, old.verified)} → ${toolLabel(next.spec, next.verified)}`;
  return section(title, table(["Control", "Change", "About"], rows));
}

function changeOf({ old, new: next }: Pick<SuiteDelta, "old" | "new">): string {
  return points(old.value === null || next.value === null ? null : next.value - old.value);
}

/** A stored test has the higher side first. Here every change is new minus old, as in the table above it. */
function testBlocks(comparison: RateComparison): Block[] {
  const rows = comparison.tests.map((test): Cell[] => {
    const fell = test.left === "old";
    const shown = shownInterval(test);
    const interval = shown && fell ? { low: -shown.high, high: -shown.low } : shown;
    const moved: Cell = fell ? { text: "fell", tone: "bad" } : { text: "rose", tone: "good" };
    const change = withInterval(points, fell ? -test.difference : test.difference, interval);
    const finding = test.verdict === "left_higher" ? moved : "no detectable difference";
    return [measureLabel(test.measure), count(test.n), change, pValue(test.p_adjusted), finding];
  });
  return [table(["Measure", "Cases", "New − old", "p", "Finding"], rows), testMethod(comparison)];
}
