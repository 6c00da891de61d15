import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cacheDir, cachedDir, hideCredentials } from "@plumbline/safe-files";
import { installFromMaven, type MavenPackage } from "./maven.js";
import { installFromNpm, type NpmPackage, npmProgram, npmReleases } from "./npm.js";
import { installFromPypi, type PypiPackage, pypiReleases, scriptIn } from "./pypi.js";
import { type InstallRequest, type Run, runnerIn } from "./run.js";

const EXE = process.platform === "win32" ? ".exe" : "";

/** `go` is a module, and `folder` is that of its command. A version that is not x.y.z is a commit. */
type GoPackage = { go: string; folder?: string };

export type Package = (NpmPackage | PypiPackage | MavenPackage | GoPackage) & {
  /** Names the cache folder, and the program unless `command` or `program` does. */
  name: string;
  command?: string;
  /** The program's path inside the install, without `.exe`, where the package's command is only a launcher. */
  program?: string;
};

export interface Installed {
  dir: string;
  /** For jars, their class path. */
  program: string;
}

/** Installs a package into the cache, once, however many processes ask. No install script of an npm package is run. */
export async function install(item: Package, { version, signal, onProgress }: InstallRequest): Promise<Installed> {
  const fill = async (dir: string): Promise<void> => {
    const from = "npm" in item ? "npm" : "pypi" in item ? "PyPI" : "maven" in item ? "Maven" : "its Go module";
    onProgress?.({ message: `Installing ${item.name} ${version} from ${from} (first use only)` });
    const run = runnerIn(dir, signal);
    if ("npm" in item) return installFromNpm(item, version, dir, run);
    if ("pypi" in item) return installFromPypi(item, { version, signal }, dir, run);
    if ("maven" in item) return installFromMaven(item, dir, run, signal);
    const revision = version.startsWith("0.0.0-") ? version.split("-").at(-1) : `v${version}`;
    await run(["go", "install", `${item.go}${item.folder ? `/${item.folder}` : ""}@${revision}`], { GOBIN: dir });
  };
  // A virtual environment's scripts hold its path, so it cannot be staged elsewhere and moved.
  const inPlace = "pypi" in item && !item.standalone;
  const dir = await cachedDir(installDirOf(item.name, version), fill, { signal, inPlace }).catch((error: Error) => {
    signal?.throwIfAborted();
    throw new Error(`${item.name} ${version} could not be installed: ${hideCredentials(error.message)}`);
  });
  const { name, command = name, program } = item;
  if ("maven" in item) return { dir, program: join(dir, "*") };
  if (program !== undefined) return { dir, program: join(dir, program + EXE) };
  if ("npm" in item) return { dir, program: await npmProgram(dir, item.npm, command) };
  return { dir, program: inPlace ? scriptIn(dir, command) : join(dir, "pypi" in item ? "bin" : "", command + EXE) };
}

export function installDirOf(name: string, version: string): string {
  return cacheDir("tools", `${name}-${version}-${process.platform}-${process.arch}`);
}

export function isInstalled(dir: string): boolean {
  return existsSync(dir) && !existsSync(`${dir}.unfinished`);
}

/** The x.y.z versions in the package's registry, oldest first. */
export async function releasesOf(item: Package, { signal }: Pick<InstallRequest, "signal"> = {}): Promise<string[]> {
  const versions = await listed(item, runnerIn(tmpdir(), signal)).catch((error: Error) => {
    signal?.throwIfAborted();
    throw new Error(`The releases of ${item.name} could not be listed: ${error.message}`);
  });
  return versions
    .filter((text) => /^\d+\.\d+\.\d+$/.test(text))
    .sort(new Intl.Collator("en", { numeric: true }).compare);
}

async function listed(item: Package, run: Run): Promise<string[]> {
  if ("npm" in item) return npmReleases(item, run);
  if ("pypi" in item) return pypiReleases(item, run);
  if ("maven" in item) throw new Error("its jars are pinned by their checksums.");
  return (await run(["go", "list", "-m", "-versions", item.go])).trim().split(" v").slice(1);
}
