import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type NpmPrefix, npmPackageDir } from "@plumbline/installer";
import { defineTool } from "../../define-tool.js";
import type { CommandMaker } from "../../launch.js";
import { plainWords, simpleName } from "../../parsing.js";
import type { Adapter, Commands, Lookup, Workspace } from "../../tool.js";
import { graphAt } from "../../workspace/graph.js";
import { cliHandlers, hasQueryResults, selfReport } from "./cli.js";
import { hasExploreResults } from "./explore.js";
import { mcpDriver } from "./mcp.js";
import { DOCUMENTED_GAPS, TELEMETRY } from "./published.js";

const ABILITIES = ["retrieve", "impact", "callers", "trace", "tests"] as const;
const BUNDLE = `codegraph-${process.platform}-${process.arch}`;

export const codegraph: Adapter = defineTool({
  name: "codegraph",
  version: "1.6.1",
  licence: "MIT",
  role: "graph",
  verified: { cli: true, mcp: true },
  abilities: { cli: [...ABILITIES], mcp: [...ABILITIES] },
  notes: { tests: "It chooses tests for the function's whole file." },
  install: {
    name: "codegraph",
    npm: "@colbymchenry/codegraph",
    repository: "colbymchenry/codegraph",
    async finish({ dir }: NpmPrefix) {
      // npm carries on when an optional package fails to download, and here that package is the whole tool.
      if (existsSync(npmPackageDir(dir, `@colbymchenry/${BUNDLE}`))) return;
      throw new Error(`npm did not provide @colbymchenry/${BUNDLE}. Try again, or name a build: codegraph=PATH.`);
    },
  },
  indexFolders: [".codegraph"],
  quietEnv: {
    CODEGRAPH_TELEMETRY: "0",
    CODEGRAPH_NO_DOWNLOAD: "1",
    CODEGRAPH_NO_UPDATE_CHECK: "1",
    CODEGRAPH_NO_DAEMON: "1",
    CODEGRAPH_NO_WATCH: "1",
  },
  stateVariables: ["CODEGRAPH_DIR", "CODEGRAPH_INSTALL_DIR"],
  // The npm releases read the first two; the Rust port reads the third.
  threadVariables: ["CODEGRAPH_PARSE_WORKERS", "CODEGRAPH_RESOLVE_WORKERS", "RAYON_NUM_THREADS"],
  buildBehind,
  drive({ command, version }) {
    const takesFile = version !== "unknown" && version.localeCompare("1.6.1", "en", { numeric: true }) >= 0;
    const cli = cliHandlers(command, takesFile);
    return {
      cliNames: ["codegraph", "@colbymchenry/codegraph"],
      commands: commands(command),
      cli,
      parallel: true,
      mcp: mcpDriver(command, cli),
      graph: graphAt(({ dir }) => join(dir, ".codegraph", "codegraph.db")),
      telemetry: TELEMETRY,
      documentedGaps: DOCUMENTED_GAPS,
      selfReport: (init, channel) => selfReport(command, init, channel),
      lookups: (target, workspace) => lookups(command, target, workspace),
    };
  },
});

function commands(command: CommandMaker): Commands {
  return {
    // Not `--yes`: in a git repository that would install hooks. With no stdin the offer is declined.
    init: (workspace) => command(workspace, ["init", workspace.dir]),
    reindex: (workspace) => command(workspace, ["index", workspace.dir, "--force", "--quiet"]),
    sync: (workspace) => command(workspace, ["sync", workspace.dir, "--quiet"]),
    query: (workspace, text) => ({
      ...command(workspace, ["query", plainWords(text), "-p", workspace.dir, "--json", "--limit", "10"]),
      hasResults: hasQueryResults,
    }),
    explore: (workspace, text) => ({
      ...command(workspace, ["explore", plainWords(text), "-p", workspace.dir]),
      hasResults: hasExploreResults,
    }),
  };
}

function lookups(command: CommandMaker, target: { symbol: string; file: string }, workspace: Workspace): Lookup[] {
  const [name, file] = [plainWords(simpleName(target.symbol)), target.file];
  const lookup = (label: string, scope: Lookup["scope"], args: string[]): Lookup => ({
    label,
    scope,
    command: command(workspace, [...args, "-p", workspace.dir]),
  });
  return [
    lookup("explore, six files", "broad", ["explore", `Find callers of ${target.symbol}`, "--max-files", "6"]),
    lookup("explore, one file", "focused", ["explore", plainWords(`${file} ${name}`), "--max-files", "1"]),
    lookup("node", "focused", ["node", name, `--file=${file}`]),
  ];
}

/** npm's launcher, a bundle's start script and a checkout's entry file are the same bytes in many builds. */
function buildBehind(program: string): string {
  const real = realpathSync(program);
  const above = dirname(dirname(real));
  if (basename(real) === "npm-shim.js") {
    const bundles = [npmPackageDir(dirname(real), `@colbymchenry/${BUNDLE}`), join(above, BUNDLE)];
    return realpathSync(bundles.find((bundle) => existsSync(bundle)) ?? dirname(real));
  }
  const isEntry = real === join(above, "bin", "codegraph.js") && basename(above) === "dist";
  return isEntry || existsSync(join(above, "lib", "dist", "bin", "codegraph.js")) ? above : real;
}
