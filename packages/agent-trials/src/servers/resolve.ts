import { fileURLToPath } from "node:url";
import { toolCaveats } from "@plumbline/results";
import { openIndexedSession, resolveTools, type Tool } from "@plumbline/tool-adapters";
import type { RunControls } from "../controls.js";
import { packageVersion } from "../serve/serve.js";
import { commandServer } from "./command-server.js";
import { type OpenOptions, type OpenServer, REFERENCE_SPEC, type Server } from "./server.js";

const REFERENCE_MAIN = fileURLToPath(new URL("../../dist/serve/main.js", import.meta.url));

/** The server of each spec, in order. A tool is installed on first use. */
export async function resolveServers(specs: readonly string[], { signal, onProgress }: RunControls): Promise<Server[]> {
  const distinct = [...new Set(specs)];
  const { tools } = await resolveTools(
    distinct.filter((spec) => spec !== REFERENCE_SPEC),
    { signal, onProgress },
  );
  return distinct.map((spec) => {
    const tool = tools.find((resolved) => resolved.spec === spec);
    return tool ? toolServer(tool) : referenceServer();
  });
}

/** From `NAME=VALUE` settings. */
export function parseServerEnv(settings: readonly string[] = []): Record<string, string> {
  const entries = settings.map((setting) => {
    const [, name, value] = /^([A-Za-z_]\w*)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined) throw new Error(`--server-env takes NAME=VALUE, not "${setting}".`);
    return [name, value];
  });
  return Object.fromEntries(entries);
}

function referenceServer(): Server {
  const server = commandServer([process.execPath, REFERENCE_MAIN], [process.execPath, REFERENCE_MAIN, "index"]);
  return { ...server, spec: REFERENCE_SPEC, name: "reference", version: packageVersion(), cliNames: ["three-graphs"] };
}

function toolServer(tool: Tool): Server {
  const { spec, mcp, version, cliNames, indexFolders, verified, notice } = tool;
  if (!mcp) throw new Error(`${spec} has no MCP server. Name a tool that has one, or "${REFERENCE_SPEC}".`);
  return {
    spec,
    name: tool.name.replace(/[^A-Za-z0-9]+/g, "-"),
    version,
    cliNames,
    indexFolders,
    dedupEnv: mcp.dedupEnv,
    caveats: toolCaveats(spec, "mcp", verified.mcp, notice),
    async open({ repo, env, signal }: OpenOptions): Promise<OpenServer> {
      const failure = `${spec} could not index the repository:`;
      const { workspace, indexMs, close } = await openIndexedSession(tool, { repo, via: "mcp", env, signal }, failure);
      return {
        dir: workspace.dir,
        command: mcp.server(workspace),
        indexMs,
        prose: (text) => mcp.prose(text, workspace),
        close,
      };
    },
  };
}
