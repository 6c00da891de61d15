import { resolveTool } from "../resolve.js";
import { openIndexedSession } from "../session/session.js";
import {
  DEFAULT_QUERY_TIMEOUT_MS,
  type Engine,
  type EngineAnswer,
  type EngineOptions,
  type SearchCorpus,
} from "./engine.js";

/** Any tool that can retrieve, indexed in its own copy of the file set. */
export async function openToolEngine(spec: string, corpus: SearchCorpus, options: EngineOptions): Promise<Engine> {
  const { signal, timeoutMs = DEFAULT_QUERY_TIMEOUT_MS } = options;
  const tool = await resolveTool(spec, options);
  const session = await openIndexedSession(tool, { repo: corpus.dir, timeoutMs, signal }, "Indexing failed.");
  return {
    ordering: "ranked",
    execution: "subprocess",
    version: tool.version,
    async search(text: string): Promise<EngineAnswer> {
      const { status, items, degraded, message, wall_ms } = await session.ask({ kind: "retrieve", text });
      // A tool that could not really search has not missed.
      if (degraded || status === "failed" || status === "unsupported" || wall_ms === null) {
        throw new Error(`${degraded ? "degraded" : status}: ${message ?? "the tool gave no reason"}`);
      }
      return { paths: items.map(({ file }) => file), ms: wall_ms };
    },
    close: session.close,
  };
}
