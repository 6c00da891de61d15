import type { Block, Cell, Chart } from "./document.js";

// A view need not ask whether a block has anything in it: `withoutEmpty` drops the empty ones.

export const heading = (text: string): Block => ({ type: "heading", text });
export const paragraph = (text: string): Block => ({ type: "paragraph", text });
export const code = (text: string): Block => ({ type: "code", text });
export const list = (items: string[]): Block => ({ type: "list", items });
export const facts = (...pairs: [label: string, value: Cell][]): Block => ({ type: "facts", facts: pairs });
export const table = (columns: string[], rows: Cell[][]): Block => ({ type: "table", columns, rows });
export const chart = (title: string, drawn: Chart): Block => ({ type: "chart", title, chart: drawn });

/** With an `id`, a cell can link to it. */
export function details(summary: string, blocks: Block[], id?: string): Block {
  return { type: "details", summary, blocks, ...(id !== undefined && { id }) };
}
