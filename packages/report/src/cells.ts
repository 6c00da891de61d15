import type { StoredResult } from "@plumbline/results";
import { heading, list } from "./blocks.js";
import type { Block, Cell, Tone } from "./document.js";
import { UNMEASURED } from "./format.js";

export function textOf(cell: Cell): string {
  return typeof cell === "string" ? cell : cell.text;
}

export function noteOf(cell: Cell): string {
  return (typeof cell === "string" ? undefined : cell.note) ?? "";
}

export function toneOf(cell: Cell): Tone {
  return (typeof cell === "string" ? undefined : cell.tone) ?? "neutral";
}

/** Which columns hold figures, and so align to the right. */
export function numericColumns(columns: string[], rows: Cell[][]): boolean[] {
  return columns.map((_, column) => {
    const texts = rows.map((row) => textOf(row[column] ?? "")).filter((text) => !["", "-", UNMEASURED].includes(text));
    return texts.length > 0 && texts.every((text) => /^(- \/ )?[-+−<$≥~]{0,2}\d[\d,.]*($|[\s%×/])/.test(text));
  });
}

/** Shows control characters and direction overrides as escapes, so that foreign text cannot redraw or reorder a report. */
export function printable(text: string): string {
  return text
    .replace(/\r\n/g, "\n")
    .replace(
      /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}

export function caveatBlocks({ caveats }: StoredResult): Block[] {
  return caveats.length === 0 ? [] : [heading("Caveats"), list(caveats.map(({ message }) => message))];
}

/** Evidence as plain lines. */
export function evidenceText({ quotes, command }: Extract<Block, { type: "evidence" }>): string {
  const lines = quotes.map(({ label, place, text }) => `${label}: ${place}${text ? `\n    ${text}` : ""}`);
  return [...lines, ...(command ? [`$ ${command}`] : [])].join("\n");
}
