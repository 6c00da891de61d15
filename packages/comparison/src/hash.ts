import { createHash } from "node:crypto";
import stableStringify from "fast-json-stable-stringify";

export function hashOf(value: unknown): string {
  return createHash("sha256").update(stableStringify(value)).digest("hex").slice(0, 32);
}
