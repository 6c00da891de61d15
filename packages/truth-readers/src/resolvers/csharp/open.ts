import { existsSync, readdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Resolver } from "../../uses/resolver.js";
import { ask, builtProgram, type Command } from "../processes.js";
import { runProgram } from "../program-output.js";
import { inSourceCopy } from "../source-copy.js";
import { unitsOf } from "./units.js";

const INSTALL = process.platform === "darwin" ? "brew install dotnet" : "conda install -c conda-forge dotnet-sdk";
const OLDEST = 6;
const ROSLYN = ["Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"];
const env = {
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
  DOTNET_STARTUP_HOOKS: undefined,
  DOTNET_EnableDiagnostics: "0",
  DOTNET_TieredPGO: "0",
};

interface Sdk {
  version: string;
  roslyn: string;
  /** The reference assemblies of its standard library. */
  framework: string[];
}

export const csharp: Resolver = {
  name: "roslyn",
  languages: ["csharp"],
  identify: async () => ({ version: (await newestSdk())?.version ?? null, install: INSTALL }),
  async open(sources) {
    const sdk = await newestSdk();
    if (!sdk) return { unavailable: `No .NET SDK of version ${OLDEST} or later is installed.` };
    const folder = await builtProgram(["Uses.cs"], sdk.version, sources.signal, (path) => prepareBuild(sdk, path));
    const command = { file: "dotnet", args: [join(folder, "Uses.dll"), ...sdk.framework], env };
    return inSourceCopy(sources, (copy) => {
      const units = unitsOf([...copy.texts.keys()], sources, Number.parseInt(sdk.version, 10));
      return runProgram({ command, copy, units, signal: sources.signal });
    });
  },
};

async function newestSdk(): Promise<Sdk | undefined> {
  const listing = await ask({ file: "dotnet", args: ["--list-sdks"], env });
  const [, version, folder] = /(\S+) \[(.+)\]$/.exec(listing ?? "") ?? [];
  if (version === undefined || folder === undefined || Number.parseInt(version, 10) < OLDEST) return undefined;
  const target = `net${Number.parseInt(version, 10)}.0`;
  const packs = join(dirname(folder), "packs", "Microsoft.NETCore.App.Ref");
  const references = (existsSync(packs) ? readdirSync(packs) : [])
    .map((pack) => join(packs, pack, "ref", target))
    .find(existsSync);
  if (references === undefined) return undefined;
  const framework = readdirSync(references).flatMap((name) => (name.endsWith(".dll") ? join(references, name) : []));
  return { version, roslyn: join(folder, version, "Roslyn", "bincore"), framework };
}

/** The SDK's own compiler builds the program, so that neither MSBuild nor NuGet is needed. */
async function prepareBuild({ roslyn, framework }: Sdk, folder: string): Promise<Command> {
  for (const name of ROSLYN) await copyFile(join(roslyn, name), join(folder, name));
  await copyFile(join(roslyn, "csc.runtimeconfig.json"), join(folder, "Uses.runtimeconfig.json"));
  const references = [...framework, ...ROSLYN].map((path) => `-r:${path}`);
  return { file: "dotnet", args: [join(roslyn, "csc.dll"), "-nologo", "-out:Uses.dll", ...references, "Uses.cs"], env };
}
