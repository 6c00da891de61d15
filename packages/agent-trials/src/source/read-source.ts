import { lstatSync, readFileSync } from "node:fs";
import { decodeText } from "@plumbline/safe-files";

const MAX_SOURCE_BYTES: number = 1024 * 1024;

/** A file's text with `\n` line ends. Null if it is gone, a link, binary or over 1 MiB. */
export function readSourceText(path: string): string | null {
  try {
    const entry = lstatSync(path);
    if (!entry.isFile() || entry.size > MAX_SOURCE_BYTES) return null;
    return decodeText(readFileSync(path));
  } catch {
    return null;
  }
}
