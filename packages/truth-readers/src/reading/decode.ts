import { decodeText } from "@plumbline/safe-files";
import type { SkipReason } from "../facts.js";

/** Larger source is generated or bundled, and the tools under test leave it out too. */
export const MAX_SOURCE_BYTES: number = 2 * 1024 * 1024;

export type Decoded = { text: string; skipped?: undefined } | { text?: undefined; skipped: SkipReason };

/** Text without a BOM and with `\n` line ends, however it was saved. A byte that does not decode is replaced. */
export function decodeSource(content: string | Uint8Array): Decoded {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  if (bytes.length > MAX_SOURCE_BYTES) return { skipped: "huge" };
  const text = decodeText(bytes);
  return text === null ? { skipped: "binary" } : { text };
}
