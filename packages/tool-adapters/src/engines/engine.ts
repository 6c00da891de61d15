import type { Progress } from "../tool.js";

/** The one file set that every engine searches, in a folder that holds nothing else. */
export interface SearchCorpus {
  dir: string;
  files: string[];
  /** The text files within `maxBytes`, whose content may be searched. */
  contentFiles: string[];
  maxBytes: number;
}

export interface EngineAnswer {
  /** In the engine's order. They may repeat, pass the limit or lie outside the file set. */
  paths: string[];
  ms: number;
}

export interface Engine {
  /** An alphabetical engine's positions say nothing of relevance. */
  ordering: "ranked" | "alphabetical";
  execution: "subprocess" | "in-process" | "in-process and subprocess";
  version: string | null;
  /** Throws when the engine fails. Finding nothing is an empty answer. */
  search(query: string, limit: number): Promise<EngineAnswer>;
  close?(): unknown;
}

export interface EngineOptions {
  /** For each query. 60 seconds by default. */
  timeoutMs?: number | undefined;
  /** A Node for a tool that needs a newer one. */
  node?: string | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

export const DEFAULT_QUERY_TIMEOUT_MS = 60_000;
