import { existsSync, readdirSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import type { Resolver, Sources } from "../uses/resolver.js";
import { append, foldersAbove } from "./lists.js";
import { ask, builtProgram, type Command } from "./processes.js";
import { runProgram, type Unit } from "./program-output.js";
import { inSourceCopy } from "./source-copy.js";

const INSTALL = process.platform === "darwin" ? "brew install dotnet" : "conda install -c conda-forge dotnet-sdk";
const OLDEST = 6;
const ROSLYN = ["Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"];
const IMPLICIT_USINGS = ["", ".Collections.Generic", ".IO", ".Linq", ".Net.Http", ".Threading", ".Threading.Tasks"];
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

/** One unit for each project file, after those that it refers to. Project files are searched as text, never evaluated. */
function unitsOf(files: string[], { listed, read }: Sources, major: number): Unit[] {
  const projects = new Map(
    listed.filter((file) => file.endsWith(".csproj")).map((file) => [posix.dirname(file), file]),
  );
  const owned = new Map<string, string[]>();
  for (const file of files) append(owned, foldersAbove(file).find((folder) => projects.has(folder)) ?? "", file);
  const known = new Set(listed);
  const friends = [...owned.keys(), ...projects.keys()].map(
    (_, number) => `[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("p${number}")]`,
  );
  const units: Unit[] = [];
  /** The numbers of a project's unit and of all that it refers to, at any depth. */
  const reaches = new Map<string, number[]>();
  const add = (folder: string): number[] => {
    if (reaches.has(folder)) return reaches.get(folder) ?? [];
    reaches.set(folder, []);
    const project = projects.get(folder) ?? "";
    const shared = foldersAbove(project).map((above) => posix.join(above, "Directory.Build.props"));
    const text = [...shared, project]
      .map((file) => (known.has(file) ? read(file) : ""))
      .join("\n")
      .replace(/<!--[\s\S]*?-->/g, "");
    const all = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, value = ""]) => value);
    const named = all(/<ProjectReference\s[^>]*?Include="([^"]+)"/g).map((path) =>
      posix.dirname(posix.join(folder, path.replaceAll("\\", "/"))),
    );
    // Files that are in no project may use any.
    const references = [
      ...new Set((project ? named.filter((other) => projects.has(other)) : [...projects.keys()]).flatMap(add)),
    ];
    const implicit =
      !project || /<ImplicitUsings>\s*(?:enable|true)/i.test(text)
        ? IMPLICIT_USINGS.map((name) => `System${name}`)
        : [];
    const usings = [...implicit, ...all(/<Using\s+Include="([\w.]+)"\s*\/>/g)].map((name) => `global using ${name};`);
    const constants = all(/<DefineConstants>([^<]*)/g).flatMap((list) =>
      list.split(/[;,\s]+/).filter((name) => /^\w+$/.test(name)),
    );
    const fields = [references, [...symbolsOf(major), ...constants], [...usings, ...friends]].map((words) =>
      words.join(" "),
    );
    reaches.set(folder, [...references, units.push({ files: owned.get(folder) ?? [], fields }) - 1]);
    return reaches.get(folder) ?? [];
  };
  for (const folder of owned.keys()) add(folder);
  return units;
}

/** What `#if` sees in a debug build for the SDK's own version of .NET. */
function symbolsOf(major: number): string[] {
  const older = Array.from({ length: major - 4 }, (_, index) => `NET${index + 5}_0`);
  const core = ["1_0", "1_1", "2_0", "2_1", "2_2", "3_0", "3_1"].map((version) => `NETCOREAPP${version}`);
  return [
    "DEBUG",
    "TRACE",
    "NET",
    "NETCOREAPP",
    `NET${major}_0`,
    ...[...core, ...older].map((name) => `${name}_OR_GREATER`),
  ];
}
