import { parsePatch } from "diff/lib/patch/parse.js";

/** The lines from `start`, counted from 1. An insertion removes none, and a deletion adds none. */
export interface LineRange {
  start: number;
  count: number;
}

export interface Hunk {
  removed: LineRange;
  added: LineRange;
}

export interface FileDiff {
  /** Null for a new file. */
  oldPath: string | null;
  /** Null for a deleted file. */
  newPath: string | null;
  hunks: Hunk[];
}

/** Parses a git patch that has no context lines and the prefixes `a/` and `b/`. */
export function parseDiff(patch: Buffer): FileDiff[] {
  // Only the paths and the line counts are read, so content in another encoding does no harm.
  const files = patch.length === 0 ? [] : parsePatch(patch.toString());
  return files.map(({ oldFileName = "", newFileName = "", isCreate, isDelete, hunks }) => ({
    oldPath: isCreate ? null : oldFileName.slice("a/".length),
    newPath: isDelete ? null : newFileName.slice("b/".length),
    hunks: hunks.map((hunk) => ({
      removed: rangeOf(hunk.oldStart, hunk.oldLines),
      added: rangeOf(hunk.newStart, hunk.newLines),
    })),
  }));
}

/** An empty range starts at the line before it, as git writes it. */
function rangeOf(start: number, count: number): LineRange {
  return { start: count === 0 ? start - 1 : start, count };
}
