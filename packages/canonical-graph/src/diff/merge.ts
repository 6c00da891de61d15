import { compareBytes } from "../form/byte-order.js";
import { type RowSurface, SURFACE_RULES } from "../form/surfaces.js";
import type { Graph } from "../graph.js";
import type { Change, SurfaceDiff } from "./types.js";

/** Walks one surface of two graphs in step, and reports each row that only one has, as often as it is in excess. */
export async function mergeSurface(
  graphs: [left: Graph, right: Graph],
  surface: RowSurface,
  report: (change: Change, row: string) => void,
): Promise<SurfaceDiff> {
  const left = new Cursor(graphs[0].chunks(surface));
  const right = new Cursor(graphs[1].chunks(surface));
  const compare = rowOrder(surface);
  const changed = { removed: 0, added: 0 };
  try {
    for (;;) {
      if (left.needsRows || right.needsRows) await Promise.all([left.fill(), right.fill()]);
      const a = left.row;
      const b = right.row;
      if (a === undefined && b === undefined) return { left_rows: left.count, right_rows: right.count, ...changed };
      if (a === b) {
        left.advance();
        right.advance();
      } else if (a !== undefined && (b === undefined || compare(a, b) < 0)) {
        changed.removed += 1;
        report("removed", a);
        left.advance();
      } else if (b !== undefined) {
        changed.added += 1;
        report("added", b);
        right.advance();
      }
    }
  } finally {
    await Promise.all([left.close(), right.close()]);
  }
}

function rowOrder(surface: RowSurface): (a: string, b: string) => number {
  const { key } = SURFACE_RULES[surface];
  if (key === null) return compareBytes;
  const keyOf = (row: string): string => String((JSON.parse(row) as Record<string, unknown>)[key]);
  return (a, b) => compareBytes(keyOf(a), keyOf(b)) || compareBytes(a, b);
}

/** Rows one at a time, with a wait for each chunk and not for each row. */
class Cursor {
  private readonly chunks: AsyncIterator<string>;
  private rows: string[] = [];
  private at = 0;
  private ended = false;
  count = 0;

  constructor(chunks: AsyncIterable<string>) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  get needsRows(): boolean {
    return !this.ended && this.at >= this.rows.length;
  }

  get row(): string | undefined {
    return this.rows[this.at];
  }

  advance(): void {
    this.at += 1;
  }

  async fill(): Promise<void> {
    if (!this.needsRows) return;
    const next = await this.chunks.next();
    this.ended = next.done === true;
    this.rows = next.done ? [] : next.value.split("\n");
    this.at = 0;
    this.count += this.rows.length;
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}
