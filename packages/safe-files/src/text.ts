import { closeSync, createReadStream, openSync, readFileSync, readSync, statSync } from "node:fs";
import { extname } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { describeFileError, InputError } from "./input-error.js";

export const DEFAULT_MAX_BYTES: number = 64 * 1024 * 1024;
const DEFAULT_MAX_LINE_LENGTH: number = 16 * 1024 * 1024;
const LINE_END = /\r\n|\r|\n/g;
const NOT_TEXT = "this is neither UTF-8 nor UTF-16 with a byte-order mark. Save it as UTF-8.";

export interface Line {
  /** Counted from 1. */
  number: number;
  text: string;
}

/**
 * Decodes UTF-8, or the UTF-16 that a byte-order mark announces, and ends every line with `\n`. A byte that does not
 * decode becomes U+FFFD. The result is null for a binary file.
 */
export function decodeText(bytes: Uint8Array): string | null {
  const text = decoderFor(bytes, false).decode(bytes);
  return text.includes("\0") ? null : text.replace(/\r\n?/g, "\n");
}

/** The first `length` bytes of a file, or all of a shorter one. */
export function readHead(path: string, length: number): Buffer {
  const head = Buffer.allocUnsafe(length);
  const descriptor = openSync(path, "r");
  try {
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** Lower case, with its dot; empty when there is none. */
export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

/** Reads a whole file as `decodeText` does, but refuses a byte that does not decode, and a file over `maxBytes`. */
export async function readTextFile(path: string, maxBytes: number = DEFAULT_MAX_BYTES): Promise<string> {
  const tooLarge = new InputError(path, undefined, `larger than the limit of ${sizeOf(maxBytes)}. Split the file.`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stats = statSync(path);
    if (stats.size > maxBytes) throw tooLarge;
    // A run reads thousands of small files, and a stream for each costs several times as much.
    const source = stats.isFile() ? [readFileSync(path)] : createReadStream(path, { highWaterMark: 1 << 20 });
    // A pipe reports no size, so count what arrives too.
    for await (const chunk of source as Iterable<Buffer> | AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
  } catch (error) {
    throw describeFileError(path, error);
  }
  const bytes = Buffer.concat(chunks);
  return decodeOrRefuse(() => decoderFor(bytes).decode(bytes), bytes, path, 1).replace(/\r\n?/g, "\n");
}

/** Streams a file's lines, blank ones included, in any encoding that `decodeText` reads. */
export async function* readLines(path: string, maxLineLength: number = DEFAULT_MAX_LINE_LENGTH): AsyncGenerator<Line> {
  let number = 1;
  let pending = "";
  let afterReturn = false;
  const checked = (text: string): string => {
    if (text.length <= maxLineLength) return text;
    throw new InputError(path, number, `this line is longer than the limit of ${sizeOf(maxLineLength)}. Shorten it.`);
  };
  for await (const decoded of decodedChunks(path, () => number)) {
    if (decoded === "") continue;
    // A CRLF can straddle two chunks.
    const text: string = afterReturn && decoded.startsWith("\n") ? decoded.slice(1) : decoded;
    afterReturn = text.endsWith("\r");
    const parts = text.split(LINE_END);
    const last = parts.pop() ?? "";
    for (const part of parts) {
      yield { number, text: checked(pending + part) };
      number += 1;
      pending = "";
    }
    pending = checked(pending + last);
  }
  if (pending !== "") yield { number, text: pending };
}

async function* decodedChunks(path: string, line: () => number): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  const decode = (chunk: Buffer, stream: boolean): string =>
    decodeOrRefuse(() => decoder?.decode(chunk, { stream }) ?? "", chunk, path, line());
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      decoder ??= decoderFor(chunk);
      yield decode(chunk, true);
    }
    yield decode(Buffer.alloc(0), false);
  } catch (error) {
    throw describeFileError(path, error);
  }
}

function decoderFor(bytes: Uint8Array, fatal: boolean = true): TextDecoder {
  return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal });
}

/** `line` is where `bytes` start in the file. The refusal names the line of the first byte that is not text. */
function decodeOrRefuse(decode: () => string, bytes: Buffer, path: string, line: number): string {
  try {
    const text = decode();
    if (!text.includes("\0")) return text;
  } catch {
    // Refused below, like a NUL.
  }
  const [before = ""] = bytes.toString().split(/[\0\uFFFD]/, 1);
  throw new InputError(path, line + before.split(LINE_END).length - 1, NOT_TEXT);
}

function sizeOf(bytes: number): string {
  return bytes % (1 << 20) === 0 ? `${bytes / (1 << 20)} MiB` : `${bytes} bytes`;
}
