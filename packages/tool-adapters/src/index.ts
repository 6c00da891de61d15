export { auditToolTelemetry, CODEGRAPH_ALLOWLIST } from "./audit/audit-tool.js";
export { userCommand } from "./custom/user-command.js";
export { defineTool } from "./define-tool.js";
export { readBm25Documents } from "./engines/bm25/documents.js";
export { type Bm25Index, createBm25Index, openBm25Index } from "./engines/bm25/index-store.js";
export { bm25QueryTerms, bm25Terms } from "./engines/bm25/terms.js";
export { prepareSearchCorpus } from "./engines/corpus.js";
export { DEFAULT_QUERY_TIMEOUT_MS, type Engine, type EngineOptions, type SearchCorpus } from "./engines/engine.js";
export { allEngines, DEFAULT_ENGINES, type EnginePlan, planEngine } from "./engines/open-engine.js";
export { applyChanges, inheritedEnv } from "./environment.js";
export { sizeOf } from "./file-tree.js";
export { listTools } from "./list-tools.js";
export { connectMcp, type McpConnection } from "./mcp/connect.js";
export type { Answer, Item, Question, QuestionKind } from "./question.js";
export { type LeftOut, releasesOfTool, resolveTool, resolveTools } from "./resolve.js";
export {
  type OpenSession,
  openIndexedSession,
  openSession,
  type Session,
  type SessionOptions,
  withSession,
} from "./session/session.js";
export { transportOf } from "./session/transport.js";
export type * from "./tool.js";
export { graphAt, graphFrom, openToolGraph } from "./workspace/graph.js";
export { runIndexJob } from "./workspace/index-job.js";
export { type JobLimits, runJob } from "./workspace/job.js";
export { openWorkspace, withWorkspace } from "./workspace/workspace.js";
