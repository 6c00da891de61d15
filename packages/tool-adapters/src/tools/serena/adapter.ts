import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { walk } from "@plumbline/corpus-registry";
import { type Installed, install, type NpmPrefix } from "@plumbline/installer";
import { defineTool, PYTHON_ENV, pythonPackage } from "../../define-tool.js";
import type { Adapter, Commands, Workspace } from "../../tool.js";
import { handlers, searchCall } from "./handlers.js";

const LICENCE = "GPL-3.0-or-later";
const EXTENSIONS = { python: /\.pyi?$/, typescript: /\.[cm]?[jt]sx?$/ };
// Serena would download these two at first use. The versions are its own defaults.
const PYRIGHT = { name: "pyright", npm: "pyright", repository: "microsoft/pyright", command: "pyright-langserver" };
const TS_SERVER = {
  name: "typescript-language-server",
  npm: "typescript-language-server",
  repository: "typescript-language-server/",
  finish: ({ add }: NpmPrefix) => add("typescript@5.9.3"),
};

/** It stands for the other choice that a user has: a language server, and no stored graph. */
export const serena: Adapter = defineTool({
  name: "serena",
  version: "2.1.0",
  licence: LICENCE,
  role: "graph",
  verified: { cli: false, mcp: true },
  abilities: { cli: [], mcp: ["impact", "callers", "tests"] },
  notice: `Serena is licensed under ${LICENCE}. On TypeScript and JavaScript it asks the same compiler as the truth does, so its score there is not independent.`,
  onlyWhenNamed: `Its licence is ${LICENCE}. Name it in --tools to install and run it.`,
  install: { name: "serena", pypi: "serena-agent" },
  indexFolders: [".serena"],
  // Its usage report ignores DO_NOT_TRACK.
  quietEnv: { SERENA_USAGE_REPORTING: "false", ...PYTHON_ENV },
  stateVariables: ["SERENA_HOME"],
  buildBehind: pythonPackage("serena"),
  async drive({ command }, request) {
    const pyright = await install(PYRIGHT, { ...request, version: "1.1.403" });
    const typescript = await install(TS_SERVER, { ...request, version: "5.1.3" });
    const init: Commands["init"] = (workspace) =>
      command(workspace, ["project", "index", workspace.dir, "--timeout", "60"]);
    const flags = ["--agent-interface", "tools", "--enable-web-dashboard", "false"];
    return {
      configure: (workspace) => configure(workspace, pyright, typescript),
      commands: { init },
      cli: {},
      mcp: {
        server: (workspace) => command(workspace, ["start-mcp-server", "--project", workspace.dir, ...flags]),
        handlers,
        prose: searchCall,
      },
    };
  },
});

/** Serena reads YAML, of which JSON is a part. */
async function configure({ dir, home }: Workspace, pyright: Installed, typescript: Installed): Promise<void> {
  const { files } = walk(dir, (name) => name === ".git");
  const languages = Object.entries(EXTENSIONS).filter(([, pattern]) => files.some((file) => pattern.test(file)));
  if (languages.length === 0) throw new Error("Serena is set up for Python, TypeScript and JavaScript only.");
  const servers = join(home, ".serena", "language_servers", "static", "TypeScriptLanguageServer", "ts-lsp");
  for (const folder of [dirname(servers), join(dir, ".serena")]) await mkdir(folder, { recursive: true });
  await rm(servers, { force: true });
  await symlink(typescript.dir, servers, "junction");
  const startOf = ({ program }: Installed): object => ({ ls_base_cmd: [process.execPath, program] });
  const ls_specific_settings = { python: startOf(pyright), typescript: startOf(typescript) };
  // In a project that it trusts, it starts the TypeScript in that project's own node_modules.
  const trust = { trusted_project_path_patterns: [] };
  const settings = { web_dashboard: false, gui_log_window: false, projects: [], ls_specific_settings, ...trust };
  const project = { project_name: "repo", language_servers: languages.map(([name]) => name) };
  await writeFile(join(home, ".serena", "serena_config.yml"), JSON.stringify(settings));
  await writeFile(join(dir, ".serena", "project.yml"), JSON.stringify(project));
}
