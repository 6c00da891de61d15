import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { NpmPrefix } from "@plumbline/installer";
import { defineTool } from "../../define-tool.js";
import { findNode, installNode } from "../../node.js";
import type { Adapter } from "../../tool.js";
import { graphInSqlite } from "../stored-edges.js";
import { cliRequests, handlersOver, mcpRequests, whereCall } from "./handlers.js";

const ABILITIES = ["impact", "callers", "trace", "changes", "tests", "unused"] as const;

/** Its search needs `embed`, which downloads a model, so it is not asked to retrieve. */
export const optave: Adapter = defineTool({
  name: "optave",
  version: "3.11.2",
  licence: "Apache-2.0",
  role: "graph",
  verified: { cli: true, mcp: true },
  abilities: { cli: [...ABILITIES], mcp: [...ABILITIES] },
  onlyWhenNamed: "Its install compiles SQLite, which takes minutes. Name it in --tools to install and run it.",
  install: { name: "optave", npm: "@optave/codegraph", command: "codegraph", repository: "optave/", finish },
  indexFolders: [".codegraph"],
  quietEnv: { NO_UPDATE_CHECK: "1" },
  stateVariables: ["CODEGRAPH_REGISTRY_PATH", "CODEGRAPH_UPDATE_CACHE_PATH"],
  threadVariables: ["RAYON_NUM_THREADS"],
  // Our install runs on the Node that its SQLite was compiled for.
  node: (request) => (request.path === undefined ? installNode(request) : findNode("@optave/codegraph", request)),
  buildBehind: (program) => (program.endsWith(join("dist", "cli.js")) ? dirname(program) : program),
  drive: ({ command }) => ({
    cliNames: ["codegraph", "@optave/codegraph"],
    // It runs `llm.apiKeyCommand` whenever it reads its settings, and `build.dbPath` can lead out of the copy.
    unsafeFiles: {
      files: [".codegraphrc.json", ".codegraphrc", "codegraph.config.json"],
      keys: /^(apiKeyCommand|dbPath)$/,
    },
    commands: {
      init: (workspace) => command(workspace, ["build", "."]),
      reindex: (workspace) => command(workspace, ["build", ".", "--no-incremental"]),
      // Where there is an index, `build` reads only the files whose hash has changed.
      sync: (workspace) => command(workspace, ["build"]),
    },
    cli: handlersOver(cliRequests(command)),
    parallel: true,
    mcp: { server: (workspace) => command(workspace, ["mcp"]), handlers: handlersOver(mcpRequests), prose: whereCall },
    graph: graphInSqlite({
      file: ({ dir }) => join(dir, ".codegraph", "graph.db"),
      nodes: `SELECT id, file, name, line, end_line, kind = 'file' is_file, kind IN ('class', 'struct', 'record') is_class
        FROM nodes WHERE kind <> 'directory'`,
      edges: "SELECT source_id source, target_id target, kind, NULL site FROM edges",
      kinds: {
        calls: "calls",
        imports: "imports",
        "imports-type": "imports",
        "dynamic-imports": "imports",
        reexports: "imports",
        extends: "extends",
        implements: "implements",
        receiver: "references",
      },
    }),
  }),
});

/** better-sqlite3's ready-made binary is a download from outside the registry, so it is compiled. */
async function finish({ dir, run, npm }: NpmPrefix): Promise<void> {
  const node = await installNode({});
  const home = dirname(dirname(node));
  await run(
    [
      ...(npm.length > 1 ? [node, ...npm.slice(1)] : npm),
      "rebuild",
      "better-sqlite3",
      "--ignore-scripts=false",
      "--prefix",
      dir,
    ],
    {
      PATH: dirname(node) + delimiter + process.env.PATH,
      npm_config_build_from_source: "true",
      ...(existsSync(join(home, "include")) && { npm_config_nodedir: home }),
    },
  );
}
