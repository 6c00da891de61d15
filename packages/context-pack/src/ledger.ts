import { hash } from "node:crypto";
import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { mergeSpans, type Span, subtractSpans } from "./spans.js";

export interface LedgerLimits {
  /** Default 4. The project that was asked about longest ago is forgotten first. */
  projects: number;
  /** Calls kept for each project. Default 8. */
  calls: number;
  /** Files kept for each call. Default 24. */
  files: number;
  /** Spans kept for each file. Default 24. */
  spans: number;
}

const DEFAULT_LIMITS: LedgerLimits = { projects: 4, calls: 8, files: 24, spans: 24 };
const MAX_QUERY_CHARS = 1000;

/** Some lines of a file. `content` is the whole file as it is now; only its hash is kept. */
export interface Excerpt {
  path: string;
  content: string | Uint8Array;
  spans: readonly Span[];
}

export interface Delivery {
  query: string;
  /** The size of the whole answer. */
  bytes: number;
  files: readonly Excerpt[];
}

export interface RecordedCall {
  /** Counted from 1, among this conversation's calls about the project. */
  index: number;
  query: string;
  bytes: number;
  files: { path: string; hash: string; spans: Span[] }[];
}

export interface ProjectHistory {
  /** Both totals include the calls that are no longer kept. */
  callCount: number;
  responseBytes: number;
  calls: RecordedCall[];
}

/**
 * The lines already sent in one conversation. Make one for each conversation: it lives in memory and shares
 * nothing. Whatever a limit makes it forget counts as unsent, so it may repeat a line but never withholds one.
 */
export class Ledger {
  readonly #limits: LedgerLimits;
  readonly #projects = new Map<string, ProjectHistory>();

  constructor(limits: Partial<LedgerLimits> = {}) {
    this.#limits = { ...DEFAULT_LIMITS, ...limits };
    for (const [name, limit] of Object.entries(this.#limits)) {
      if (!Number.isSafeInteger(limit) || limit < 1) {
        throw new RangeError(`The limit on ${name} must be a whole number of 1 or more, not ${limit}.`);
      }
    }
  }

  /** The lines of `excerpt` that the conversation has not been sent. After an edit that is all of them. */
  unsent(root: string, { path, content, spans }: Excerpt): Span[] {
    const latest = hash("sha256", content);
    const calls = this.#projects.get(resolveRoot(root))?.calls ?? [];
    const versions = calls.flatMap(({ files }) => files.filter((file) => file.path === path));
    // After an edit and its undoing, the reader's latest view is still the edited one.
    const current = versions.slice(versions.findLastIndex((file) => file.hash !== latest) + 1);
    return subtractSpans(
      spans,
      current.flatMap((file) => file.spans),
    );
  }

  /** Notes an answer that was sent, and returns its index. */
  record(root: string, { query, bytes, files }: Delivery): number {
    const limits = this.#limits;
    const kept = files.slice(0, limits.files).map(({ path, content, spans }) => ({
      path,
      hash: hash("sha256", content),
      spans: mergeSpans(spans).slice(0, limits.spans),
    }));
    const key = resolveRoot(root);
    const { callCount, responseBytes, calls } = this.#projects.get(key) ?? emptyHistory();
    const call = { index: callCount + 1, query: query.slice(0, MAX_QUERY_CHARS), bytes, files: kept };
    // A Map iterates in order of insertion, so deleting first keeps the stalest project in front.
    this.#projects.delete(key);
    this.#projects.set(key, {
      callCount: call.index,
      responseBytes: responseBytes + bytes,
      calls: [...calls, call].slice(-limits.calls),
    });
    for (const stale of [...this.#projects.keys()].slice(0, -limits.projects)) this.#projects.delete(stale);
    return call.index;
  }

  /** A copy of what is kept about a project. */
  history(root: string): ProjectHistory {
    return structuredClone(this.#projects.get(resolveRoot(root)) ?? emptyHistory());
  }
}

function emptyHistory(): ProjectHistory {
  return { callCount: 0, responseBytes: 0, calls: [] };
}

function resolveRoot(root: string): string {
  try {
    return realpathSync.native(root);
  } catch {
    // A root that is not on this disk still names a project.
    return resolve(root);
  }
}
