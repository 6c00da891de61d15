export const DEFAULT_TIMEOUT_MS = 120_000;
export const DEFAULT_INDEX_TIMEOUT_MS: number = 30 * 60_000;

export const MAX_OUTPUT_BYTES: number = 32 * 2 ** 20;
/** For a tool that prints its whole graph. */
export const MAX_GRAPH_BYTES: number = 256 * 2 ** 20;

export class TooMuchOutput extends Error {}

export function tooMuchOutput(limit: number): string {
  return `printed more than the limit of ${limit / 2 ** 20} MiB`;
}

/** A helper that ends this soon after its parent was shutting down, and is not counted as left behind. */
export const LINGER_MS = 1000;
