import { basename, dirname, join } from "node:path";
import { type NpmPrefix, npmPackageDir } from "@plumbline/installer";
import { defineTool } from "../../define-tool.js";
import type { CommandMaker } from "../../launch.js";
import { findNode } from "../../node.js";
import { plainWords, simpleName } from "../../parsing.js";
import type { Adapter, Commands, Workspace } from "../../tool.js";
import { graphFrom } from "../../workspace/graph.js";
import { withFallback } from "../fall-back.js";
import { readEdges, selfReport } from "./graph.js";
import { handlersOver } from "./handlers.js";
import { hasSearchResults } from "./replies.js";
import { cliRequests, mcpRequests, searchCall } from "./requests.js";

const ABILITIES = ["retrieve", "impact", "callers", "trace", "changes", "tests"] as const;
const DATABASE = "@ladybugdb/core";
const LICENCE = "PolyForm-Noncommercial-1.0.0";

export const gitnexus: Adapter = defineTool({
  name: "gitnexus",
  version: "1.6.12",
  licence: LICENCE,
  role: "graph",
  verified: { cli: true, mcp: true },
  abilities: { cli: [...ABILITIES], mcp: [...ABILITIES] },
  notice: `GitNexus is licensed under ${LICENCE}, for noncommercial use only: https://polyformproject.org/licenses/noncommercial/1.0.0`,
  onlyWhenNamed: `Its licence, ${LICENCE}, allows noncommercial use only. Name it in --tools to install and run it.`,
  // Its optional packages are an embedding runtime, which is not used, and its database's binary, added by name.
  install: { name: "gitnexus", npm: "gitnexus", repository: "abhigyanpatwari/GitNexus", omitOptional: true, finish },
  indexFolders: [".gitnexus"],
  quietEnv: {
    GITNEXUS_NO_UPDATE_NOTIFIER: "1",
    // Its search extension is a download from outside the registry, which the user must ask for.
    GITNEXUS_LBUG_EXTENSION_INSTALL: process.env.GITNEXUS_LBUG_EXTENSION_INSTALL === "auto" ? "auto" : "load-only",
    // By default it gives up on a worker that takes five seconds to start, as one can on a busy machine.
    GITNEXUS_WORKER_READY_TIMEOUT_MS: "120000",
  },
  stateVariables: ["GITNEXUS_HOME", "GITNEXUS_STORAGE_PATH", "GITNEXUS_STORAGE_ROOT"],
  threadVariables: ["GITNEXUS_WORKER_POOL_SIZE"],
  node: (request) => findNode("GitNexus", request),
  buildBehind: (program) => (basename(dirname(dirname(program))) === "dist" ? dirname(dirname(program)) : program),
  drive({ command }) {
    // Without `-r` it can answer from another repository.
    const inRepo: CommandMaker = (workspace, args) => ({
      ...command(workspace, [...args, "-r", workspace.dir]),
      needsFile: true,
    });
    const cli = handlersOver(cliRequests(inRepo));
    return {
      // Embeddings download a runtime and a model, or send the source to the address that is given.
      unsafeFiles: { files: [".gitnexusrc"], keys: /^embedding/ },
      commands: commands(command, inRepo),
      // The command line lists 15 changed symbols at most.
      cli: { ...cli, changes: withFallback(cliRequests(inRepo).changes, mcpRequests.changes) },
      mcp: {
        server: (workspace) => command(workspace, ["mcp"]),
        handlers: handlersOver(mcpRequests),
        prose: searchCall,
      },
      graph: graphFrom((channel) => readEdges(inRepo, channel)),
      selfReport,
      lookups({ symbol, file }, workspace) {
        const target = [plainWords(simpleName(symbol)), `--file=${file}`];
        return [
          { label: "impact", scope: "broad", command: inRepo(workspace, ["impact", ...target, "--include-tests"]) },
          { label: "context", scope: "focused", command: inRepo(workspace, ["context", ...target]) },
        ];
      },
    };
  },
});

function commands(command: CommandMaker, inRepo: CommandMaker): Commands {
  // Without `--index-only` it writes agent files into the repository; without `--skip-git` it refuses a plain folder.
  const analyze = (workspace: Workspace, ...flags: string[]): ReturnType<CommandMaker> =>
    command(workspace, ["analyze", workspace.dir, "--index-only", "--skip-git", ...flags]);
  return {
    init: (workspace) => analyze(workspace, "--force"),
    reindex: (workspace) => analyze(workspace, "--force"),
    sync: (workspace) => analyze(workspace),
    query: (workspace, text) => ({ ...inRepo(workspace, ["query", plainWords(text)]), hasResults: hasSearchResults }),
  };
}

async function finish({ dir, add, manifest, run }: NpmPrefix): Promise<void> {
  const binary = `${DATABASE}-${process.platform}-${process.arch}`;
  const version = (await manifest(DATABASE)).optionalDependencies[binary];
  if (version === undefined) throw new Error(`GitNexus's database has no build for this platform (${binary}).`);
  await add(`${binary}@${version}`);
  // With the binary there, this script only copies it into place.
  await run([process.execPath, join(npmPackageDir(dir, DATABASE), "install.js")]);
}
