import { heading, table } from "./blocks.js";
import { textOf } from "./cells.js";
import type { Block, Cell } from "./document.js";

/** Without the blocks that hold nothing, and the headings that have nothing under them. */
export function withoutEmpty(blocks: Block[]): Block[] {
  const filled = blocks
    .map((block) => (block.type === "details" ? { ...block, blocks: withoutEmpty(block.blocks) } : block))
    .filter((block) => sizeOf(block) > 0);
  return filled.filter(({ type }, index) => type !== "heading" || (filled[index + 1]?.type ?? "heading") !== "heading");
}

/** Blocks under a heading, or nothing if they are all empty: the heading would then stand over whatever follows. */
export function section(title: string, ...blocks: Block[]): Block[] {
  return withoutEmpty([heading(title), ...blocks]);
}

function sizeOf(block: Block): number {
  if ("text" in block) return block.text.length;
  if ("items" in block) return block.items.length;
  if ("facts" in block) return block.facts.length;
  if ("rows" in block) return block.rows.length;
  if ("quotes" in block) return block.quotes.length;
  // A link may lead to a fold that has only its summary.
  return "blocks" in block && block.id === undefined ? block.blocks.length : 1;
}

/** A table of measures, less each column that says the same as the one before it in every row. */
export function tableOfMeasures(columns: string[], rows: Cell[][]): Block {
  const repeats = (at: number): boolean =>
    at > 0 && rows.every((row) => textOf(row[at] ?? "") === textOf(row[at - 1] ?? ""));
  const kept = <Item>(items: Item[]): Item[] => items.filter((_, at) => !repeats(at));
  return table(kept(columns), rows.map(kept));
}
