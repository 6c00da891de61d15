import { join, posix } from "node:path";
import { append } from "@plumbline/safe-files";
import { parse } from "smol-toml";
import type { Sources } from "../../uses/resolver.js";
import { foldersAbove } from "../lists.js";

/** One system's settings on every machine, so that the truth does not depend on where it is read. */
const CFG = `test debug_assertions unix target_family="unix" target_os="linux" target_env="gnu" target_arch="x86_64"
  target_endian="little" target_pointer_width="64" target_has_atomic="64" target_has_atomic="ptr" panic="unwind"`.split(
  /\s+/,
);
const DEPENDENCIES = ["dependencies", "dev-dependencies", "build-dependencies"];
/** The files that Cargo takes for crates without being told. */
const TARGET = /^(?:build|src\/main|(?:src\/bin|tests|examples|benches)\/(?:[^/]+|[^/]+\/main))\.rs$/;

type Table = Record<string, unknown>;
const table = (value: unknown): Table => (typeof value === "object" && value !== null ? (value as Table) : {});

/** A crate, as `rust-project.json` spells it. */
export interface Crate {
  root_module: string;
  edition: string;
  deps: { crate: number; name: string }[];
  cfg: string[];
  is_workspace_member: true;
}

export type FeatureChoice = "default" | "all" | "none";

export interface Crates {
  crates: Crate[];
  /** The names under which crates that are not in the repository are used. */
  foreign: Set<string>;
  /** The features that some package has on by default, and those that some package has off. */
  features: { usual: Set<string>; extra: Set<string> };
}

/** The crates of every `Cargo.toml`, with those features on that `choice` names. Cargo itself is never run. */
export function cratesOf(
  root: string,
  files: ReadonlySet<string>,
  { listed, read }: Sources,
  choice: FeatureChoice,
): Crates {
  const manifests = new Map<string, Table>();
  for (const file of listed.filter((path) => posix.basename(path) === "Cargo.toml")) {
    manifests.set(posix.dirname(file), parseManifest(read(file)));
  }
  const owned = new Map<string, string[]>();
  for (const file of files)
    append(owned, foldersAbove(file).find((folder) => manifests.get(folder)?.package) ?? "", file);
  const result: Crates = { crates: [], foreign: new Set(), features: { usual: new Set(), extra: new Set() } };
  const add = (file: string, edition: string, cfg: string[]): number =>
    result.crates.push({ root_module: join(root, file), edition, deps: [], cfg, is_workspace_member: true }) - 1;
  const packages = [...manifests].flatMap(([folder, manifest]) => {
    if (!manifest.package) return [];
    const workspace = table(
      foldersAbove(`${folder}/x`)
        .map((above) => manifests.get(above)?.workspace)
        .find(Boolean),
    );
    const { name, edition: stated = "2015" } = table(manifest.package);
    const edition = String(typeof stated === "object" ? (table(workspace.package).edition ?? "2021") : stated);
    const dependencies = dependenciesOf(manifest, workspace);
    const all = [
      ...Object.keys(table(manifest.features)),
      ...dependencies.filter(({ optional }) => optional).map(({ key }) => key),
    ];
    const usual = defaultFeatures(table(manifest.features));
    for (const feature of all) (usual.includes(feature) ? result.features.usual : result.features.extra).add(feature);
    const features = { all, default: usual, none: [] }[choice];
    const cfg = [...CFG, ...features.map((feature) => `feature="${feature}"`)];
    const library = posix.join(folder, String(table(manifest.lib).path ?? "src/lib.rs"));
    const named = ["bin", "test", "example", "bench"].flatMap((kind) =>
      [manifest[kind] ?? []].flat().map((target) => posix.join(folder, String(table(target).path))),
    );
    const found = (owned.get(folder) ?? []).filter((file) => TARGET.test(posix.relative(folder, file)));
    const lib = files.has(library) ? add(library, edition, cfg) : undefined;
    const others = [...new Set([...named, ...found])]
      .filter((file) => files.has(file))
      .map((file) => add(file, edition, cfg));
    return [
      { name: String(name), crateName: String(table(manifest.lib).name ?? name), folder, lib, others, dependencies },
    ];
  });
  for (const file of owned.get("") ?? []) if (/(?:^|\/)(?:main|lib)\.rs$/.test(file)) add(file, "2021", CFG);
  const link = (from: number | undefined, crate: number | undefined, name: string): void => {
    if (from !== undefined && crate !== undefined && from !== crate)
      result.crates[from]?.deps.push({ crate, name: name.replaceAll("-", "_") });
  };
  // A library may be tested with a crate that depends on it. Only its other targets get that link, or it would be a circle.
  for (const own of packages) {
    for (const other of own.others) link(other, own.lib, own.crateName);
    for (const { key, name, forTests } of own.dependencies) {
      const namesakes = packages.filter((other) => other.name === name);
      const steps = ({ folder }: { folder: string }): number => posix.relative(own.folder, folder).split("/").length;
      const [target] = namesakes.sort((a, b) => steps(a) - steps(b));
      const needsOwn = target?.dependencies.some((back) => back.name === own.name && !back.forTests);
      if (!target) result.foreign.add(key.replaceAll("-", "_"));
      for (const from of forTests && needsOwn ? own.others : [own.lib, ...own.others])
        link(from, target?.lib, key === name ? (target?.crateName ?? key) : key);
    }
  }
  return result;
}

/** `a/b` turns on the optional dependency `a`, which is a feature too. */
function defaultFeatures(features: Table): string[] {
  const on = new Set("default" in features ? ["default"] : []);
  for (const name of on) for (const next of [features[name] ?? []].flat()) on.add(String(next).replace(/\/.*/, ""));
  return [...on].filter((name) => !/[:?]/.test(name));
}

function dependenciesOf(
  manifest: Table,
  workspace: Table,
): { key: string; name: string; optional: boolean; forTests: boolean }[] {
  const sections = [manifest, ...Object.values(table(manifest.target)).map(table)];
  return DEPENDENCIES.flatMap((kind) =>
    sections.flatMap((section) =>
      Object.entries(table(section[kind])).map(([key, value]) => {
        const { package: name = key, optional } = {
          ...(table(value).workspace ? table(table(workspace.dependencies)[key]) : {}),
          ...table(value),
        };
        return { key, name: String(name), optional: optional === true, forTests: kind === "dev-dependencies" };
      }),
    ),
  );
}

/** A template or a broken fixture is no package. */
function parseManifest(text: string | undefined): Table {
  try {
    return parse(text ?? "");
  } catch {
    return {};
  }
}
