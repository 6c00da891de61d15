import type { StoredResult } from "@plumbline/results";
import { paragraph } from "./blocks.js";
import { caveatBlocks, evidenceText, noteOf, numericColumns, printable, textOf, toneOf } from "./cells.js";
import type { Block, Cell, RenderOptions } from "./document.js";
import { escapeHtml } from "./html/escape.js";
import { withoutEmpty } from "./tidy.js";
import { viewOf } from "./views/index.js";

const MAX_ABRIDGED_BYTES = 58_000;
const ABRIDGED = "This is the summary and the worst cases. --report-all gives everything.";

/** GitHub-flavoured Markdown. */
export function renderMarkdown(result: StoredResult, { all }: RenderOptions = {}): string {
  const { title, blocks, abridged } = viewOf(result, all ? "all" : "brief");
  const page = (body: Block[]): string =>
    `# ${inline(title)}\n\n**${inline(result.conclusion.text)}**\n\n${drawAll([...body, ...caveatBlocks(result)])}\n`;
  if (!abridged) return page(blocks);
  const kept = [...blocks];
  while (kept.length > 0 && Buffer.byteLength(page(kept)) > MAX_ABRIDGED_BYTES) kept.pop();
  return page([...withoutEmpty(kept), paragraph(ABRIDGED)]);
}

function drawAll(blocks: Block[]): string {
  return blocks.map(drawBlock).filter(Boolean).join("\n\n");
}

export function drawBlock(block: Block): string {
  switch (block.type) {
    case "heading":
      return `## ${inline(block.text)}`;
    case "paragraph":
      return startOfLine(block.text);
    case "list":
      return block.items.map((item) => `- ${startOfLine(item)}`).join("\n");
    case "facts":
      return block.facts.map(([label, value]) => `- **${inline(label)}:** ${cell(value)}`).join("\n");
    case "table":
      return table(block.columns, block.rows);
    case "code":
      return fenced(printable(block.text).trimEnd());
    case "details": {
      const summary = escapeHtml(block.summary).replaceAll("\n", " ");
      return `<details><summary>${summary}</summary>\n\n${drawAll(block.blocks)}\n\n</details>`;
    }
    case "evidence":
      return fenced(printable(evidenceText(block)));
    case "explorer":
      return drawAll(
        block.rows.map(({ title, cells, blocks }) => {
          const scores = cells.map((value, at) => `${block.columns[at]} ${textOf(value)}`);
          return { type: "details", summary: `${title}: ${scores.join(", ")}`, blocks };
        }),
      );
    case "chart":
      return "";
  }
}

function table(columns: string[], rows: Cell[][]): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const rule = numericColumns(columns, rows).map((numeric) => (numeric ? "---:" : "---"));
  return [line(columns.map(inline)), line(rule), ...rows.map((row) => line(row.map(cell)))].join("\n");
}

function cell(value: Cell): string {
  const [text, note] = [inline(textOf(value)), inline(noteOf(value))];
  const indent = textOf(value).startsWith("  ") ? "&emsp;" : "";
  const main = text !== "" && toneOf(value) === "bad" ? `**${text}**` : text;
  return `${indent}${main}${note === "" ? "" : note.startsWith("(") ? ` ${note}` : ` · ${note}`}`;
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

/**
 * Escapes what could start markup, a link or a table cell. An underscore inside a word and a bracket that no
 * `(` follows are inert, and stay as they are so that the source is readable too.
 */
export function inline(text: string): string {
  return printable(text)
    .replace(/[\n\t]/g, " ")
    .trim()
    .replace(
      /[\\`*|~$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\])[(:[]|:(?=\/\/)|(?<=\bwww)\.|(?<=[\w.+-])@/gu,
      "\\$&",
    )
    .replace(/&(?=#?\w+;)/g, "&amp;")
    .replaceAll("<", "&lt;");
}

function startOfLine(text: string): string {
  return inline(text)
    .replace(/^[#>+=[-]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
