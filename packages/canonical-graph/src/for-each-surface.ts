import { availableParallelism } from "node:os";
import type { RowSurface } from "./form/surfaces.js";

const LARGEST_FIRST: RowSurface[] = ["edges", "nodes", "unresolved_refs", "files"];

/**
 * Works on the surfaces side by side, since a large graph reads each on a thread of its own. It runs no more than one
 * for each core, so that the edges, which take longest, are not slowed. An error waits until nothing is left running.
 */
export async function forEachSurface(work: (surface: RowSurface) => Promise<void>): Promise<void> {
  const waiting = LARGEST_FIRST.values();
  const lanes = LARGEST_FIRST.slice(0, availableParallelism()).map(async () => {
    for (const surface of waiting) await work(surface);
  });
  for (const lane of await Promise.allSettled(lanes)) if (lane.status === "rejected") throw lane.reason;
}
