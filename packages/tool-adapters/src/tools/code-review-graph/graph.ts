import { join } from "node:path";
import type { EdgeStore } from "../stored-edges.js";

export const INDEX = ".code-review-graph";

const familyOf = (node: string): string =>
  `iif(${node}.language IN ('javascript', 'tsx'), 'typescript', ${node}.language)`;

/**
 * A call that it could not resolve is stored with a bare name, and `callers_of` gives it to each function of that name
 * that the receiver allows. These are the conditions of that query, so that the census sees the calls that a user does.
 */
const CALLS_BY_NAME = `
  SELECT edges.source_qualified, callee.qualified_name, edges.kind, edges.line
  FROM edges
  JOIN nodes caller ON caller.qualified_name = edges.source_qualified
  JOIN nodes callee ON callee.name = edges.target_qualified AND callee.kind <> 'File'
  WHERE edges.kind = 'CALLS' AND ${familyOf("caller")} = ${familyOf("callee")}
    AND json_type(edges.extra, '$.ambiguous_targets') IS NULL AND json_type(edges.extra, '$.unresolved_targets') IS NULL
    AND (
      json_type(edges.extra, '$.receiver_binding') IS NULL
      OR edges.extra ->> 'receiver_binding' = 'class' AND edges.extra ->> 'receiver_class' = callee.parent_name
      OR edges.extra ->> 'receiver_binding' = 'module' AND edges.extra ->> 'receiver_module' = callee.file_path
        AND coalesce(callee.parent_name, '') = ''
    )
    AND (callee.language <> 'cpp' OR edges.extra ->> 'receiver' IS NULL AND callee.name NOT IN (
      SELECT name FROM nodes WHERE language = 'cpp' AND kind IN ('Function', 'Test') GROUP BY name HAVING count(*) > 1
    ))
    AND NOT EXISTS (
      SELECT 1 FROM edges bound WHERE bound.source_qualified = edges.source_qualified
        AND bound.target_qualified = callee.qualified_name AND bound.kind = 'CALLS'
    )`;

export const STORE: EdgeStore = {
  file: ({ dir }) => join(dir, INDEX, "graph.db"),
  nodes: `SELECT qualified_name id, file_path file, name, line_start line, line_end end_line,
    kind = 'File' is_file, kind = 'Class' is_class FROM nodes`,
  edges: `SELECT source_qualified source, target_qualified target, kind, line site FROM edges UNION ALL ${CALLS_BY_NAME}`,
  kinds: {
    CALLS: "calls",
    REFERENCES: "references",
    IMPORTS_FROM: "imports",
    INHERITS: "extends",
    IMPLEMENTS: "implements",
  },
};
