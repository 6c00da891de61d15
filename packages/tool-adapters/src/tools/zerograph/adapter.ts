import { join } from "node:path";
import { defineTool } from "../../define-tool.js";
import type { CommandMaker } from "../../launch.js";
import { plainWords } from "../../parsing.js";
import type { Adapter } from "../../tool.js";
import { cliRequests, hasSeeds } from "./cli.js";
import { handlersOver } from "./handlers.js";
import { askCall, mcpRequests } from "./mcp.js";

const ABILITIES = ["retrieve", "impact", "callers", "trace", "changes", "tests"] as const;

/** Written from zerograph's documentation and source. It has never met the real tool. */
export const zerograph: Adapter = defineTool({
  name: "zerograph",
  version: "0.7.2",
  licence: "MIT",
  role: "graph",
  verified: { cli: false, mcp: false },
  abilities: { cli: [...ABILITIES], mcp: [...ABILITIES] },
  onlyWhenNamed: "Its adapter has never met the real tool. Name it in --tools to install and run it.",
  install: { name: "zerograph", npm: "zerograph", repository: "devmaxxx/zerograph" },
  indexFolders: [".zerograph"],
  // The npm command is a launcher for a platform package beside it.
  buildBehind: (program, dir) => (dir === undefined ? program : join(dir, "node_modules")),
  drive({ command }) {
    // With embeddings it would download a model, and no other tool here is given one.
    const inRepo: CommandMaker = (workspace, args) =>
      command(workspace, ["--repo", workspace.dir, "--no-dense", ...args]);
    return {
      commands: {
        init: (workspace) => inRepo(workspace, ["build"]),
        reindex: (workspace) => inRepo(workspace, ["build"]),
        sync: (workspace) => inRepo(workspace, ["update"]),
        query: (workspace, text) => ({
          ...inRepo(workspace, ["ask", "--json", plainWords(text)]),
          hasResults: hasSeeds,
        }),
      },
      cli: handlersOver(cliRequests(inRepo)),
      mcp: { server: (workspace) => inRepo(workspace, ["mcp"]), handlers: handlersOver(mcpRequests), prose: askCall },
    };
  },
});
