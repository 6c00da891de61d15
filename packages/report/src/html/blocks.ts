import { numericColumns, textOf } from "../cells.js";
import type { Block, Cell, Chart } from "../document.js";
import { anchor, cell } from "./cell.js";
import { escapeHtml } from "./escape.js";
import { drawExplorer } from "./explorer.js";

type DrawChart = (chart: Chart, title: string) => string;

/** A longer cell may break inside a word. */
const LONG_CELL = 36;
const PHONE_CHARACTERS = 36;

export function drawBlocks(blocks: Block[], drawChart: DrawChart): string {
  return blocks.map((block) => draw(block, drawChart)).join("\n");
}

function draw(block: Block, drawChart: DrawChart): string {
  switch (block.type) {
    case "heading":
      return `<h2>${escapeHtml(block.text)}</h2>`;
    case "paragraph":
      return `<p>${escapeHtml(block.text)}</p>`;
    case "list":
      return `<ul>${block.items.map((item) => `<li>${escapeHtml(item)}</li>`).join("")}</ul>`;
    case "facts":
      return `<dl>${block.facts.map(([label, value]) => `<dt>${escapeHtml(label)}</dt><dd>${cell(value)}</dd>`).join("")}</dl>`;
    case "table":
      return table(block.columns, block.rows);
    case "code":
      return `<pre tabindex="0">${escapeHtml(block.text)}</pre>`;
    case "evidence":
      return evidence(block);
    case "explorer":
      return drawExplorer(block, (blocks) => drawBlocks(blocks, drawChart));
    case "chart":
      return drawChart(block.chart, block.title);
    case "details": {
      const id = block.id === undefined ? "" : ` id="${anchor(block.id)}"`;
      return `<details${id}><summary>${escapeHtml(block.summary)}</summary>${drawBlocks(block.blocks, drawChart)}</details>`;
    }
  }
}

function evidence({ quotes, command }: Extract<Block, { type: "evidence" }>): string {
  const lines = quotes.map(
    ({ label, place, text }) =>
      `<dt>${escapeHtml(label)}</dt><dd>${escapeHtml(place)}${text ? `<code>${escapeHtml(text)}</code>` : ""}</dd>`,
  );
  if (command) lines.push(`<dt>To shrink it</dt><dd><kbd>${escapeHtml(command)}</kbd></dd>`);
  return `<dl class="evidence">${lines.join("")}</dl>`;
}

/** On a phone, a table that cannot fit becomes one card a row, in which each cell carries its column's name. */
function table(columns: string[], rows: Cell[][]): string {
  const numeric = numericColumns(columns, rows);
  const longestWord = (column: number): number =>
    [columns, ...rows]
      .flatMap((row) => textOf(row[column] ?? "").split(" "))
      .reduce((most, word) => Math.max(most, word.length), 0);
  const hasProse = columns.length > 2 && rows.some((row) => row.some((value) => textOf(value).length > LONG_CELL));
  const stacks =
    hasProse || columns.reduce((width, _, column) => width + longestWord(column) + 2, 0) > PHONE_CHARACTERS;
  const kind = (value: Cell, column: number): string => {
    if (numeric[column]) return ' class="number"';
    // A label that starts with spaces is a part of the row above.
    if (column === 0 && textOf(value).startsWith("  ")) return ' class="part"';
    return textOf(value).length > LONG_CELL ? ' class="long"' : "";
  };
  const label = (column: number): string =>
    stacks && column > 0 ? ` data-label="${escapeHtml(columns[column] ?? "")}"` : "";
  const head = columns.map((name, column) => `<th scope="col"${kind("", column)}>${escapeHtml(name)}</th>`).join("");
  const body = rows.map(
    (row) => `<tr>${row.map((value, at) => `<td${kind(value, at)}${label(at)}>${cell(value)}</td>`).join("")}</tr>`,
  );
  const opening = `<table${stacks ? ' class="stacks"' : ""}>`;
  return `<div class="scroll">${opening}<thead><tr>${head}</tr></thead><tbody>${body.join("\n")}</tbody></table></div>`;
}
