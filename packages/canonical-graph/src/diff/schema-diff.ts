import { structuredPatch } from "diff/lib/patch/create.js";

// Finding a shortest diff is quadratic in its length.
const MAX_CHANGED_LINES = 2000;

/** A unified diff of two graphs' `schema` texts; empty when they are equal. */
export function diffSchemas(left: string, right: string): string {
  if (left === right) return "";
  const patch = structuredPatch("", "", left, right, "", "", { context: 2, maxEditLength: MAX_CHANGED_LINES });
  if (!patch) return `More than ${MAX_CHANGED_LINES} lines differ.\n`;
  return patch.hunks
    .map(
      (hunk) =>
        `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@\n${hunk.lines.join("\n")}\n`,
    )
    .join("");
}
