export { readBm25Documents } from "./bm25/documents.js";
export { type Bm25Index, createBm25Index, openBm25Index } from "./bm25/index-store.js";
export { bm25QueryTerms, bm25Terms } from "./bm25/terms.js";
export { prepareSearchCorpus } from "./corpus.js";
export type { Engine, EngineOptions, SearchCorpus } from "./engine.js";
export { DEFAULT_QUERY_TIMEOUT_MS } from "./engine.js";
export { allEngines, DEFAULT_ENGINES, type EnginePlan, planEngine } from "./open-engine.js";
