import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { decodeText } from "@plumbline/safe-files";
import type { Bm25Document } from "./index-store.js";

export const DEFAULT_CONTENT_BYTES: number = 1024 * 1024;

export interface Bm25Sources {
  root: string;
  /** Relative to `root`. */
  files: readonly string[];
  /** A larger file is found by its path alone. 1 MiB by default. */
  maxBytes?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Each file's path, declared names and text, one file at a time. */
export async function* readBm25Documents(sources: Bm25Sources): AsyncGenerator<Bm25Document> {
  const { root, files, maxBytes = DEFAULT_CONTENT_BYTES, signal } = sources;
  const { readSource } = await import("@plumbline/truth-readers");
  for (const path of files) {
    signal?.throwIfAborted();
    const text = (await searchableText(join(root, path), maxBytes)) ?? "";
    const reading = text === "" ? null : await readSource({ path, content: text });
    const declarations = reading?.facts?.declarations ?? [];
    yield { path, text, symbols: declarations.filter(({ local }) => !local).map(({ name }) => name) };
  }
}

/** Null for a binary file or one over `maxBytes`. Text in a legacy encoding is still searchable by its ASCII. */
export async function searchableText(file: string, maxBytes: number): Promise<string | null> {
  if ((await stat(file)).size > maxBytes) return null;
  return decodeText(await readFile(file));
}
