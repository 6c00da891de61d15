import { join } from "node:path";
import { defineTool, PYTHON_ENV, pythonPackage } from "../../define-tool.js";
import type { CommandMaker } from "../../launch.js";
import type { Adapter, Commands, Handlers } from "../../tool.js";
import { graphInSqlite } from "../stored-edges.js";
import { cliRequests, handlersOver, mcpRequests, searchCall } from "./handlers.js";
import { recoverWith } from "./omissions.js";
import { trace } from "./trace.js";
import { unused } from "./unused.js";

const ABILITIES = ["retrieve", "impact", "callers", "tests", "unused"] as const;
const LICENCE = "AGPL-3.0-or-later";
/** No model is called, and no editor or git hook is set up. Only `.repowise` is written. */
const INIT = ["init", ".", "--yes", "--no-prose", "--embedder", "mock", "--no-editor-setup", "--no-hook"];
/** While it indexes, it runs the formatter that it finds in the repository's own virtual environment. */
const FORMATTERS = [".venv", "venv"].flatMap((venv) => [`${venv}/bin/ruff`, `${venv}/Scripts/ruff.exe`]);

export const repowise: Adapter = defineTool({
  name: "repowise",
  version: "0.59.0",
  licence: LICENCE,
  role: "graph",
  verified: { cli: true, mcp: true },
  abilities: { cli: [...ABILITIES], mcp: [...ABILITIES, "trace"] },
  notes: {
    impact: "Part of its answer is a search for the name, in the files that its graph chooses.",
    tests: "It chooses tests for the function's whole file.",
  },
  notice: `repowise is licensed under ${LICENCE}.`,
  onlyWhenNamed: `Its licence is ${LICENCE}, and it takes 1.3 GB. Name it in --tools to install and run it.`,
  install: { name: "repowise", pypi: "repowise" },
  indexFolders: [".repowise"],
  quietEnv: {
    REPOWISE_OFFLINE: "1",
    REPOWISE_TELEMETRY_DISABLED: "1",
    REPOWISE_SKIP_EDITOR_SETUP: "1",
    REPOWISE_NO_HINTS: "1",
    REPOWISE_NO_OPEN: "1",
    // It would download the grammars of Apex and COBOL. Without their list, it skips those files.
    TREE_SITTER_LANGUAGE_PACK_MANIFEST_URL: "file:///no-downloads",
    ...PYTHON_ENV,
  },
  stateVariables: ["REPOWISE_CONFIG_DIR", "REPOWISE_DB_URL", "REPOWISE_DATABASE_URL"],
  threadVariables: ["REPOWISE_PARSE_WORKERS"],
  buildBehind: pythonPackage("repowise"),
  drive({ command }) {
    const alone: CommandMaker = (workspace, args) => command(workspace, [...args, "--no-workspace"]);
    const commands: Commands = {
      init: (workspace) => alone(workspace, INIT),
      reindex: (workspace) => alone(workspace, [...INIT, "--force"]),
      sync: (workspace) => alone(workspace, ["update", ".", "--working-tree", "--no-agents"]),
    };
    const file = ({ dir }: { dir: string }): string => join(dir, ".repowise", "wiki.db");
    const recover = recoverWith(command);
    const dead: Handlers = { unused: (_, channel) => unused(alone, channel, file(channel.workspace)) };
    return {
      unsafeFiles: { files: FORMATTERS },
      commands,
      cli: { ...handlersOver(cliRequests(alone), recover), ...dead },
      mcp: {
        server: (workspace) => alone(workspace, ["mcp", workspace.dir]),
        handlerArgs: ["--tools", "+get_dependency_path"],
        handlers: {
          ...handlersOver(mcpRequests, recover),
          ...dead,
          trace: (question, channel) => trace(question, channel, file(channel.workspace)),
        },
        worseAt: ["unused"],
        prose: searchCall,
      },
      graph: graphInSqlite({
        file,
        // Top-level code is a symbol named `__module__`.
        nodes: `SELECT node_id id, iif(node_type = 'file', node_id, file_path) file, name, start_line line, end_line,
          node_type = 'file' OR name = '__module__' is_file, kind IN ('class', 'struct') is_class
          FROM graph_nodes WHERE node_id NOT LIKE 'external:%' AND node_id NOT LIKE 'framework:%'`,
        edges: `SELECT source_node_id source, target_node_id target, edge_type kind, site.value site
          FROM graph_edges LEFT JOIN json_each(call_lines_json) site WHERE edge_type <> 'co_changes'`,
        kinds: {
          calls: "calls",
          imports: "imports",
          dynamic_imports: "imports",
          extends: "extends",
          implements: "implements",
          references: "references",
          reads: "references",
          type_use: "references",
        },
      }),
    };
  },
});
