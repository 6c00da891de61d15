import * as Plot from "@observablehq/plot";
import { printable } from "../cells.js";
import type { Chart, Tone } from "../document.js";
import { count, percent } from "../format.js";
import { SERIES_COLORS } from "./style.js";

type Of<Type extends Chart["type"]> = Extract<Chart, { type: Type }>;

const CHAR_WIDTH = 7;
const ROW_HEIGHT = 28;
const AXES = { marginTop: 10, marginBottom: 42, marginRight: 24 };
const RATE: Plot.ScaleOptions = { domain: [0, 1], tickFormat: "%", ticks: 5, grid: true };
const CENTERED: Plot.ScaleOptions = { labelAnchor: "center", labelArrow: "none" };

export const seriesColor = (index: number): string => `var(--s${index % SERIES_COLORS})`;
const toneColor = ({ tone }: { tone?: Tone }): string => `var(--${tone ?? "neutral"})`;

/** The names in a chart's legend. */
export function seriesOf(chart: Chart): string[] {
  return chart.type === "bars" ? distinct(chart.bars.map(({ series }) => series)) : [];
}

/** Null when there is nothing to draw. */
export function plotOf(chart: Chart, width: number): Plot.PlotOptions | null {
  switch (chart.type) {
    case "samples":
      return chart.rows.some(({ values }) => values.length > 0) ? samples(chart, width) : null;
    case "intervals":
      return chart.rows.length > 0 ? intervals(chart, width) : null;
    case "bars":
      return chart.bars.length > 0 ? bars(chart, width) : null;
    case "matrix":
      return chart.cells.length > 0 ? matrix(chart, width) : null;
  }
}

function samples({ rows, unit }: Of<"samples">, width: number): Plot.PlotOptions {
  const dots = rows.flatMap(({ values }, row) => values.map((value) => ({ row, value })));
  const labels = rows.map(({ label }) => label);
  return {
    ...labelledRows(labels, width),
    x: { ...CENTERED, label: `${unit} (bar: median)`, grid: true, nice: true, ticks: width / 110, inset: 8 },
    color: { type: "identity" },
    marks: [
      Plot.dot(dots, { x: "value", y: "row", r: 4, fillOpacity: 0.55, fill: ({ row }) => seriesColor(row % 2) }),
      Plot.tickX(dots, Plot.groupY({ x: "median" }, { x: "value", y: "row", strokeWidth: 2 })),
    ],
  };
}

function intervals({ rows, axis, reference, rate }: Of<"intervals">, width: number): Plot.PlotOptions {
  const data = rows.map((entry, row) => ({ ...entry, ...entry.interval, row }));
  const labels = rows.map(({ label }) => label);
  const hasLimit = rows.some(({ limit }) => limit !== undefined);
  // A ratio from a few runs can have a bound in the hundreds, which on a linear axis would hide its limit.
  const wideRatios =
    reference === 1 && data.every(({ value, low }) => (low ?? value) > 0) && data.some(({ high }) => (high ?? 0) > 5);
  return {
    ...labelledRows(labels, width),
    x: {
      ...CENTERED,
      label: hasLimit ? `${axis} (dashed: limit)` : axis,
      grid: true,
      ...(wideRatios ? { type: "log" } : { nice: true }),
      ...(rate && RATE),
      ticks: width / 110,
      inset: 8,
    },
    color: { type: "identity" },
    marks: [
      Plot.ruleX(reference === undefined ? [] : [reference], { strokeOpacity: 0.6 }),
      Plot.tickX(data, { x: "limit", y: "row", stroke: "var(--bad)", strokeWidth: 2, strokeDasharray: "4 3" }),
      Plot.ruleY(data, { x1: "low", x2: "high", y: "row", stroke: toneColor, strokeWidth: 3 }),
      Plot.dot(data, { x: "value", y: "row", fill: toneColor, r: 5 }),
    ],
  };
}

function bars(chart: Of<"bars">, width: number): Plot.PlotOptions {
  const groups = distinct(chart.bars.map(({ group }) => group));
  const series = seriesOf(chart);
  const data = chart.bars.map((bar) => ({ ...bar, row: groups.indexOf(bar.group), slot: series.indexOf(bar.series) }));
  const { y: groupAxis, ...frame } = labelledRows(groups, width, series.length * 14 + 12);
  const place = { x: "value", y: "slot", fy: "row" };
  const top = data.reduce((most, { value }) => Math.max(most, value), 0);
  return {
    ...frame,
    marginRight: 52,
    fy: { ...groupAxis, axis: "left" },
    y: { axis: null, type: "band" },
    x: {
      ...(chart.rate ? { ...RATE, ticks: width / 140 } : { grid: true, ticks: width / 110, domain: [0, top || 1] }),
      ...CENTERED,
      label: chart.axis,
    },
    color: { type: "identity" },
    marks: [
      Plot.barX(data, { ...place, fill: ({ slot }) => seriesColor(slot) }),
      Plot.text(data, {
        ...place,
        text: ({ value }) => (chart.rate ? percent : count)(value),
        textAnchor: "start",
        dx: 4,
        fontSize: 11,
      }),
    ],
  };
}

function matrix({ cells }: Of<"matrix">, width: number): Plot.PlotOptions {
  const rows = distinct(cells.map(({ row }) => row));
  const columns = distinct(cells.map(({ column }) => column));
  const data = cells.map((cell) => ({ ...cell, y: rows.indexOf(cell.row), x: columns.indexOf(cell.column) }));
  const frame = labelledRows(rows, Math.max(width, 560), 22);
  const cellWidth =
    CHAR_WIDTH * longest([...columns.map((name) => fit(name, 24)), ...cells.map(({ text }) => text)]) + 12;
  return {
    ...frame,
    width: (frame.marginLeft ?? 0) + columns.length * cellWidth,
    marginTop: 28,
    marginBottom: 4,
    marginRight: 0,
    x: {
      axis: "top",
      label: null,
      tickSize: 0,
      tickFormat: (index: number) => fit(columns[index] ?? "", 24),
      padding: 0.04,
    },
    color: { type: "identity" },
    marks: [
      Plot.cell(data, { x: "x", y: "y", fill: toneColor, fillOpacity: 0.22, rx: 3 }),
      Plot.text(data, { x: "x", y: "y", text: ({ text }) => printable(text) }),
    ],
  };
}

/** A frame with one band per label. Bands are keyed by position, so that equal labels keep their own rows. */
function labelledRows(labels: string[], width: number, rowHeight: number = ROW_HEIGHT): Plot.PlotOptions {
  const shown = labels.map((label) => fit(label, Math.floor((width * 0.45) / CHAR_WIDTH)));
  return {
    ...AXES,
    height: labels.length * rowHeight + AXES.marginTop + AXES.marginBottom,
    marginLeft: longest(shown) * CHAR_WIDTH + 18,
    y: {
      type: "band",
      domain: [...labels.keys()],
      label: null,
      tickSize: 0,
      tickFormat: (index: number) => shown[index],
    },
  };
}

/** Cuts from the middle: labels that share a start usually differ at the end. */
function fit(label: string, most: number): string {
  const chars = [...printable(label).replaceAll("\n", " ")];
  if (chars.length <= most) return chars.join("");
  const half = Math.floor((most - 1) / 2);
  return `${chars.slice(0, half).join("")}…${chars.slice(half + 1 - most).join("")}`;
}

function longest(texts: string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 0);
}

function distinct(names: string[]): string[] {
  return [...new Set(names)];
}
