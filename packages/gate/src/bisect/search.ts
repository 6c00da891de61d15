import type { BisectResult } from "@plumbline/results";

/** What was seen of a release, by aspect. An aspect that could not be judged is absent. */
export type State = Record<string, string>;

export interface Subject {
  name: string;
  /** Throws for a release that will not run. */
  observe(spec: string): Promise<State>;
}

export type ReleaseProbe = BisectResult["probes"][number];
export type Boundary = Pick<BisectResult, "last_before" | "first_after" | "skipped_between" | "probes">;

/**
 * Narrows a list of versions, whose first is known to be before a change and whose last after it. In place of a
 * version that is skipped, it tries the one nearest to the middle that has not been.
 */
export async function findBoundary(
  versions: string[],
  probe: (version: string) => Promise<ReleaseProbe>,
): Promise<Boundary> {
  const probes: ReleaseProbe[] = [];
  let range = versions;
  for (;;) {
    const between = range.slice(1, -1);
    const distance = (version: string): number => Math.abs(range.indexOf(version) - (range.length - 1) / 2);
    const [next] = between
      .filter((version) => probes.every((tried) => tried.version !== version))
      .sort((a, b) => distance(a) - distance(b));
    if (next === undefined) {
      return { last_before: range[0] ?? null, first_after: range.at(-1) ?? null, skipped_between: between, probes };
    }
    const seen = await probe(next);
    probes.push(seen);
    if (seen.side === "before") range = range.slice(range.indexOf(next));
    if (seen.side === "after") range = range.slice(0, range.indexOf(next) + 1);
  }
}
