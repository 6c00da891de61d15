export * from "./audit/index.js";
export type { ModuleTool } from "./custom/module.js";
export { userCommand } from "./custom/user-command.js";
export { defineTool, type ToolDefinition } from "./define-tool.js";
export * from "./engines/index.js";
export { applyChanges, inheritedEnv } from "./environment.js";
export { sizeOf } from "./file-tree.js";
export { type ListToolsOptions, listTools } from "./list-tools.js";
export { connectMcp, type McpConnection, type McpOptions } from "./mcp/connect.js";
export {
  ANSWER_STATUSES,
  type Answer,
  type AnswerStatus,
  type Item,
  QUESTION_KINDS,
  type Question,
  type QuestionKind,
  type QuestionOf,
  type Reply,
} from "./question.js";
export { type LeftOut, type ResolveOptions, releasesOfTool, resolveTool, resolveTools } from "./resolve.js";
export {
  type IndexReport,
  type Leftovers,
  type OpenSession,
  openSession,
  type Session,
  type SessionOptions,
} from "./session/session.js";
export { transportOf } from "./session/transport.js";
export type * from "./tool.js";
export { graphAt, graphFrom, openToolGraph } from "./workspace/graph.js";
export { type IndexRun, runIndexJob } from "./workspace/index-job.js";
export { type JobLimits, runJob } from "./workspace/job.js";
export { type OpenWorkspace, openWorkspace, type WorkspaceOptions, withWorkspace } from "./workspace/workspace.js";
