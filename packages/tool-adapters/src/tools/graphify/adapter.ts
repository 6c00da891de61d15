import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import type { GraphifyFile } from "@plumbline/canonical-graph";
import { defineTool, PYTHON_ENV, pythonPackage } from "../../define-tool.js";
import type { CommandMaker } from "../../launch.js";
import { plainWords, simpleName } from "../../parsing.js";
import { existingFile } from "../../spec.js";
import type { Adapter, Commands, Workspace } from "../../tool.js";
import { graphAt } from "../../workspace/graph.js";
import { handlersOver } from "./handlers.js";
import { cliRequests, mcpRequests, queryCall } from "./requests.js";

const ABILITIES = ["retrieve", "impact", "callers", "trace", "tests"] as const;
const INDEX = "graphify-out";

export const graphify: Adapter = defineTool({
  name: "graphify",
  version: "0.9.113",
  licence: "Apache-2.0",
  role: "graph",
  verified: { cli: true, mcp: true },
  abilities: { cli: [...ABILITIES], mcp: [...ABILITIES] },
  takesGraph: true,
  // The second y is no slip: that is the name under which its makers publish it.
  install: { name: "graphify", pypi: "graphifyy[mcp]" },
  indexFolders: [INDEX],
  quietEnv: { GRAPHIFY_NO_AUTO_REFRESH: "1", GRAPHIFY_QUERY_LOG_DISABLE: "1", ...PYTHON_ENV },
  stateVariables: ["GRAPHIFY_OUT", "GRAPHIFY_REPO_ROOT"],
  threadVariables: ["GRAPHIFY_MAX_WORKERS"],
  buildBehind: pythonPackage("graphify"),
  drive({ program, command, commandOf }, request) {
    const readyMade = request.graph === undefined ? undefined : existingFile("The graph", request.graph);
    const graphOf = ({ dir }: Workspace): string => readyMade ?? join(dir, INDEX, "graph.json");
    const stored = keptUntilChanged(graphOf);
    const onGraph: CommandMaker = (workspace, args) => command(workspace, [...args, "--graph", graphOf(workspace)]);
    const server = join(dirname(realpathSync(program)), `graphify-mcp${extname(program)}`);
    // A bare name that two nodes share is refused, where a sentence about it is answered.
    const query: Commands["query"] = (workspace, text) => ({
      ...onGraph(workspace, ["query", `where is ${plainWords(text)}`]),
      hasResults: (stdout) => /^NODE /m.test(stdout),
    });
    return {
      cliNames: ["graphify", "graphify-mcp", "graphifyy"],
      commands: { ...(readyMade === undefined && indexCommands(command)), query },
      cli: handlersOver(cliRequests(onGraph), stored),
      parallel: true,
      ...(existsSync(server) && {
        mcp: {
          server: (workspace) => commandOf(server)(workspace, [graphOf(workspace)]),
          handlers: handlersOver(mcpRequests(cliRequests(onGraph)), stored),
          worseAt: ["impact", "callers", "tests"],
          prose: queryCall,
        },
      }),
      graph: graphAt(graphOf),
      async selfReport(_init, { workspace }) {
        const { nodes, links } = await stored(workspace);
        const files = new Set(nodes.flatMap(({ file }) => file ?? []));
        return { index_ms: null, files: files.size, nodes: nodes.length, edges: links.length };
      },
      lookups: ({ symbol, file }, workspace) => [
        { label: "query", scope: "broad", command: onGraph(workspace, ["query", `Find callers of ${symbol}`]) },
        {
          label: "explain",
          scope: "focused",
          command: onGraph(workspace, ["explain", plainWords(`${file}::${simpleName(symbol)}`)]),
        },
      ],
    };
  },
});

/** Reads a workspace's graph once, and again only when the file has changed. */
function keptUntilChanged(graphOf: (workspace: Workspace) => string): (workspace: Workspace) => Promise<GraphifyFile> {
  const kept = new WeakMap<Workspace, { stamp: string; graph: Promise<GraphifyFile> }>();
  return (workspace) => {
    const path = graphOf(workspace);
    const { mtimeMs, size } = statSync(path);
    const stamp = `${mtimeMs} ${size}`;
    const earlier = kept.get(workspace);
    if (earlier?.stamp === stamp) return earlier.graph;
    const graph = import("@plumbline/canonical-graph").then(({ readGraphifyFile }) => readGraphifyFile(path));
    kept.set(workspace, { stamp, graph });
    return graph;
  };
}

/** `update` is the only way to build without a model. With `--force` it rebuilds everything, and only without is it a sync. */
function indexCommands(command: CommandMaker): Commands {
  const rebuild: Commands["init"] = (workspace) => command(workspace, ["update", workspace.dir, "--force"]);
  return { init: rebuild, reindex: rebuild, sync: (workspace) => command(workspace, ["update", workspace.dir]) };
}
