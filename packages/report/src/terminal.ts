import type { StoredResult } from "@plumbline/results";
import stringWidth from "string-width";
import { caveatBlocks, evidenceText, noteOf, numericColumns, printable, textOf, toneOf } from "./cells.js";
import type { Block, Cell, Tone } from "./document.js";
import { withoutEmpty } from "./tidy.js";
import { viewOf } from "./views/index.js";

export interface TerminalOptions {
  color?: boolean | undefined;
  /** Prose wraps here. Tables never do. */
  width?: number | undefined;
  /** Of a comparison, only the verdict and the table of jobs. */
  firstScreen?: boolean | undefined;
}

type Paint = (text: string, style: Tone | "bold") => string;

const UNDRAWN: Block["type"][] = ["chart", "details", "explorer"];
const MAX_WIDTH = 120;
const ANSI = { good: 32, bad: 31, unclear: 33, bold: 1 };

export function renderTerminal(result: StoredResult, options: TerminalOptions = {}): string {
  const width = Math.min(options.width || MAX_WIDTH, MAX_WIDTH);
  const paint: Paint = (text, style) =>
    options.color && style !== "neutral" ? `\u001b[${ANSI[style]}m${text}\u001b[0m` : text;
  const { title, blocks } = viewOf(result, options.firstScreen ? "screen" : "brief");
  const head = `${paint(oneLine(title), "bold")}\n${paint(wrap(result.conclusion.text, width), result.conclusion.tone)}`;
  const body = withoutEmpty([...blocks, ...caveatBlocks(result)].filter(({ type }) => !UNDRAWN.includes(type))).map(
    (block) => draw(block, width, paint),
  );
  return `${[head, ...body].filter(Boolean).join("\n\n")}\n`;
}

function draw(block: Block, width: number, paint: Paint): string {
  switch (block.type) {
    case "heading":
      return paint(oneLine(block.text), "bold");
    case "paragraph":
      return wrap(block.text, width);
    case "list":
      return block.items.map((item) => `- ${wrap(item, width - 2).replaceAll("\n", "\n  ")}`).join("\n");
    case "facts":
      return grid(block.facts, [], paint).join("\n");
    case "table":
      return table(block.columns, block.rows, width, paint);
    case "code":
      return printable(block.text).trimEnd().replace(/^/gm, "  ");
    case "evidence":
      return draw({ type: "code", text: evidenceText(block) }, width, paint);
    default:
      return "";
  }
}

/** A cell's note stands beside it if the table then fits the screen, and otherwise under it. */
function table(columns: string[], cells: Cell[][], width: number, paint: Paint): string {
  const right = numericColumns(columns, cells);
  const noteWidths = widthsOf(cells.map((row) => row.map(noteOf)));
  const beside = cells.map((row) =>
    row.map((cell, at): Cell => {
      const note = right[at] ? noteOf(cell).padStart(noteWidths[at] ?? 0) : noteOf(cell);
      return note === "" ? cell : { text: `${textOf(cell)} ${note}`, tone: toneOf(cell) };
    }),
  );
  const fits = widthsOf([columns, ...beside]).reduce((sum, size) => sum + size + 2, -2) <= width;
  const rows = fits ? beside : cells.flatMap((row) => (row.some(noteOf) ? [row, row.map(noteOf)] : [row]));
  const rule = widthsOf([columns, ...rows]).map((size) => "-".repeat(size));
  return grid([columns, rule, ...rows], right, paint).join("\n");
}

function grid(rows: Cell[][], right: boolean[], paint: Paint): string[] {
  const widths = widthsOf(rows);
  const pad = (cell: Cell, column: number): string => {
    const text = oneLine(textOf(cell));
    const space = " ".repeat((widths[column] ?? 0) - stringWidth(text));
    return right[column] ? space + paint(text, toneOf(cell)) : paint(text, toneOf(cell)) + space;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

function widthsOf(rows: Cell[][]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) {
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(oneLine(textOf(cell))));
    }
  }
  return widths;
}

function oneLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}

function wrap(text: string, width: number): string {
  const lines: string[] = [];
  for (const word of oneLine(text).split(" ")) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.join("\n");
}
