import { readdirSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defineTool } from "../../define-tool.js";
import type { Adapter, Command, Commands, Workspace } from "../../tool.js";
import { graphInSqlite } from "../stored-edges.js";
import { handlersOver } from "./handlers.js";

const cacheOf = ({ home }: Workspace): string => join(home, ".cache", "codebase-memory-mcp");

/** Written from its source. It has never met the real tool, whose registry packages only download it from elsewhere. */
export const codebaseMemory: Adapter = defineTool({
  name: "codebase-memory-mcp",
  version: "0.10.8",
  licence: "MIT",
  role: "graph",
  verified: { cli: false, mcp: false },
  abilities: { cli: ["impact", "callers", "tests"], mcp: [] },
  onlyWhenNamed: "It is not in a registry. Give your own build as codebase-memory-mcp=PATH.",
  indexFolders: [],
  stateVariables: ["CBM_CACHE_DIR", "CBM_RUNTIME_DIR"],
  threadVariables: ["CBM_WORKERS"],
  drive({ command }) {
    // By default it shares its locks and its daemon with every other copy that the user runs.
    const call = (workspace: Workspace, name: string, input: object): Command =>
      command(
        { ...workspace, env: { CBM_RUNTIME_DIR: workspace.home, ...workspace.env } },
        ["cli", name],
        JSON.stringify(input),
      );
    const index: Commands["init"] = (workspace) => call(workspace, "index_repository", { repo_path: workspace.dir });
    return {
      async configure(workspace) {
        // Without this file, a build that holds the dashboard serves it.
        await mkdir(cacheOf(workspace), { recursive: true });
        await writeFile(join(cacheOf(workspace), "config.json"), '{"ui_enabled": false}');
      },
      // It has no sync command: indexing again is the only way to ask for one.
      commands: { init: index, sync: index },
      didIndex({ stdout }) {
        if (/"status":\s*"error"/.test(stdout)) throw new Error("The tool reported that indexing failed.");
        return true;
      },
      cli: handlersOver(call, storeOf),
      graph: graphInSqlite({
        file: storeOf,
        nodes: `SELECT id, file_path file, name, start_line line, end_line, label IN ('File', 'Module') is_file,
          label = 'Class' is_class FROM nodes WHERE label NOT IN ('Folder', 'Project') AND file_path NOT LIKE '<%'`,
        edges:
          "SELECT source_id source, target_id target, type kind, json_extract(properties, '$.line') site FROM edges",
        kinds: {
          CALLS: "calls",
          USAGE: "references",
          IMPORTS: "imports",
          INHERITS: "extends",
          IMPLEMENTS: "implements",
        },
      }),
    };
  },
});

/** A workspace has one project. Its own settings are in `_config.db`. */
function storeOf(workspace: Workspace): string {
  const name = readdirSync(cacheOf(workspace)).find((file) => file.endsWith(".db") && !file.startsWith("_"));
  if (name === undefined) throw new Error("The tool left no database in its cache folder.");
  return join(cacheOf(workspace), name);
}
