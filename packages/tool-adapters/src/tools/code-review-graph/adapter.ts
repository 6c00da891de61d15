import { defineTool, PYTHON_ENV, pythonPackage } from "../../define-tool.js";
import type { CommandMaker } from "../../launch.js";
import { plainWords, stdoutOf } from "../../parsing.js";
import type { Adapter, Handlers } from "../../tool.js";
import { graphInSqlite } from "../stored-edges.js";
import { INDEX, STORE } from "./graph.js";
import { handlersOver, readDeadCode } from "./handlers.js";
import { cliRequests, mcpRequests, searchCall } from "./requests.js";

const ABILITIES = ["retrieve", "impact", "callers", "changes", "tests", "unused"] as const;

export const codeReviewGraph: Adapter = defineTool({
  name: "code-review-graph",
  version: "2.3.9",
  licence: "MIT",
  role: "graph",
  verified: { cli: true, mcp: true },
  abilities: { cli: [...ABILITIES], mcp: [...ABILITIES] },
  install: { name: "code-review-graph", pypi: "code-review-graph" },
  indexFolders: [INDEX],
  quietEnv: { FASTMCP_CHECK_FOR_UPDATES: "off", ...PYTHON_ENV },
  stateVariables: ["CRG_DATA_DIR", "CRG_REPO_ROOT", "CRG_HOME"],
  threadVariables: ["CRG_PARSE_WORKERS"],
  buildBehind: pythonPackage("code_review_graph"),
  drive({ command }) {
    const inRepo: CommandMaker = (workspace, args) => command(workspace, [...args, "--repo", workspace.dir]);
    // The server lists 150 at most.
    const unused: Handlers["unused"] = async (_, { run, workspace }) => {
      const args = ["dead-code", "--kind", "Function"];
      const listing = { ...inRepo(workspace, [...args, "--json"]), plain: inRepo(workspace, args) };
      return readDeadCode(stdoutOf(await run(listing)));
    };
    return {
      // Never `init` or `install`, which configure agents.
      commands: {
        init: (workspace) => inRepo(workspace, ["build"]),
        reindex: (workspace) => inRepo(workspace, ["build"]),
        sync: (workspace) => inRepo(workspace, ["update"]),
        query: (workspace, text) => ({
          ...inRepo(workspace, ["search", plainWords(text)]),
          hasResults: (stdout) => stdout.includes('"qualified_name"'),
        }),
      },
      cli: { ...handlersOver(cliRequests(inRepo)), unused },
      parallel: true,
      mcp: {
        server: (workspace) => inRepo(workspace, ["serve"]),
        handlers: { ...handlersOver(mcpRequests), unused },
        worseAt: ["unused"],
        prose: searchCall,
      },
      graph: graphInSqlite(STORE),
    };
  },
});
