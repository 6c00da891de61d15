import { compareBytes } from "../form/byte-order.js";
import { ROW_SURFACES } from "../form/surfaces.js";
import type { Change, GroupName } from "./types.js";

export interface Tally extends GroupName {
  removed: number;
  added: number;
  kept: { change: Change; row: string }[];
}

/**
 * Counts every changed row by group, and keeps at most `maxRows` of them. The groups share that room equally, so a
 * flood in one never hides the single row of another.
 */
export class Groups {
  private readonly tallies = new Map<string, Tally>();
  private readonly maxRows: number;
  private share: number;
  private kept = 0;

  constructor(maxRows: number) {
    this.maxRows = maxRows;
    this.share = maxRows;
  }

  add(name: GroupName, change: Change, row: string): void {
    const key = JSON.stringify(name);
    const tally = this.tallies.get(key) ?? { ...name, removed: 0, added: 0, kept: [] };
    this.tallies.set(key, tally);
    tally[change] += 1;
    if (tally.kept.length >= this.share) return;
    // A copy, because a slice of a chunk would keep the whole chunk in memory.
    tally.kept.push({ change, row: Buffer.from(row).toString() });
    this.kept += 1;
    if (this.kept > 2 * this.maxRows) this.trim();
  }

  /** The groups in their fixed order. */
  finish(): Tally[] {
    this.trim();
    return [...this.tallies.values()].sort(
      (a, b) =>
        ROW_SURFACES.indexOf(a.surface) - ROW_SURFACES.indexOf(b.surface) ||
        compareBytes(a.language ?? "", b.language ?? "") ||
        compareBytes(a.kind ?? "", b.kind ?? "") ||
        compareBytes(a.resolved_by ?? "", b.resolved_by ?? ""),
    );
  }

  /** Lowers the share to the largest that fits: small groups keep all their rows, and the rest divide what is left. */
  private trim(): void {
    const smallestFirst = [...this.tallies.values()].sort((a, b) => a.kept.length - b.kept.length);
    let room = this.maxRows;
    for (const [index, { kept }] of smallestFirst.entries()) {
      // With more groups than room, the smallest get a row each.
      const fair = Math.max(1, Math.floor(room / (smallestFirst.length - index)));
      if (kept.length > fair) this.share = Math.min(this.share, fair);
      kept.length = Math.min(kept.length, this.share, room);
      room -= kept.length;
    }
    this.kept = this.maxRows - room;
  }
}
