import { existsSync } from "node:fs";
import { posix, sep } from "node:path";
import type { ModuleResolutionHost, ParseConfigHost } from "typescript";
import { ts } from "../../typescript/compiler.js";
import type { Sources } from "../../uses/resolver.js";

const BUILT_EXTENSION = /(?:\.d)?\.[cm]?[jt]sx?$/;
const SOURCE_EXTENSIONS = [".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"];
const BUILD_FOLDER = /^\/(?:dist|lib|build|out)(?:\/(?:esm?|cjs|types))?\//;
const COMPONENT = /(?<=\.(?:vue|svelte|astro))\.ts$/;
const INSTALLED = /\/node_modules\/((?:@[^/]+\/)?[^/]+)(.*)$/;
const LINK = /^(?:file:|link:|portal:|workspace:(?=\.))(.*)$/;
export const DEPENDENCY_FIELDS: readonly string[] = [
  "dependencies",
  "devDependencies",
  "peerDependencies",
  "optionalDependencies",
];

export interface Manifest {
  folder: string;
  fields: Record<string, unknown>;
}

interface Entries {
  files: string[];
  directories: string[];
}

/**
 * The repository as TypeScript should see it: its listed files alone, whether or not dependencies are installed, with
 * its own packages linked into `node_modules` and each file that a build would write standing for its source.
 */
export class Disk {
  readonly root: string;
  readonly listed: ReadonlySet<string>;
  /** By folder. */
  readonly manifests: Map<string, Manifest> = new Map();
  /** The folders that hold the sources of each output folder, as the projects' options give them. */
  readonly outputs: Map<string, string[]> = new Map();
  /** By name. Of two with one name, the one nearer the root. */
  private readonly packages = new Map<string, Manifest>();
  /** The root, or the folder above it that holds its project's settings. */
  private readonly top: string;
  private readonly folders = new Map<string, Entries>();
  private readonly sources: Sources;

  constructor(sources: Sources) {
    this.sources = sources;
    this.root = sources.root.split(sep).join("/");
    const outer = settingsAbove(sources).map((file) => this.absolute(file));
    this.top =
      [this.root, ...outer.map((path) => posix.dirname(path))].sort((a, b) => a.length - b.length)[0] ?? this.root;
    this.listed = new Set([...sources.listed.map((file) => this.absolute(file)), ...outer]);
    for (const path of this.listed) this.entriesOf(posix.dirname(path)).files.push(posix.basename(path));
    const manifests = [...this.listed].filter((path) => path.endsWith("/package.json"));
    for (const path of manifests.sort((a, b) => b.length - a.length)) {
      const manifest = { folder: posix.dirname(path), fields: parseManifest(this.read(path)) };
      this.manifests.set(manifest.folder, manifest);
      if (typeof manifest.fields.name === "string") this.packages.set(manifest.fields.name, manifest);
    }
  }

  absolute(file: string): string {
    return posix.join(this.root, file);
  }

  relative(path: string): string {
    return path.startsWith(`${this.root}/`) ? path.slice(this.root.length + 1) : posix.relative(this.root, path);
  }

  read(path: string): string | undefined {
    return this.sources.read(this.relative(path));
  }

  /** The folders around a path, nearest first, as far as the project's root. */
  *above(path: string): Generator<string> {
    for (let folder = path; folder.length > this.top.length; ) {
      folder = posix.dirname(folder);
      yield folder;
    }
  }

  /** The package of the repository that a name stands for at a path. A dependency on a folder goes by its key. */
  packageAt(path: string, name: string): Manifest | undefined {
    for (const folder of this.above(path)) {
      const fields = this.manifests.get(folder)?.fields;
      for (const field of fields ? DEPENDENCY_FIELDS : []) {
        const linked = LINK.exec(String(Object(fields?.[field])[name]))?.[1];
        const manifest = linked && this.manifests.get(posix.join(folder, linked).replace(/\/$/, ""));
        if (manifest) return manifest;
      }
    }
    return this.packages.get(name);
  }

  /** The listed file that a path stands for. */
  fileFor(path: string): string | undefined {
    const linked = this.unlinked(path);
    if (linked === undefined) return undefined;
    if (this.listed.has(linked)) return linked;
    return [linked.replace(COMPONENT, ""), ...this.sourcesOf(linked)].find((candidate) => this.listed.has(candidate));
  }

  readonly modules: ModuleResolutionHost = {
    fileExists: (path) => this.fileFor(path) !== undefined,
    readFile: (path) => this.read(this.fileFor(path) ?? path),
    getCurrentDirectory: () => this.root,
  };

  /** A config may extend a file that git ignores, such as `.svelte-kit/tsconfig.json`, so this one looks on the disk. */
  readonly configs: ParseConfigHost = {
    useCaseSensitiveFileNames: true,
    fileExists: (path) => this.configs.readFile(path) !== undefined,
    readFile: (path) => {
      const linked = this.unlinked(path);
      return linked === undefined ? undefined : this.read(linked);
    },
    realpath: (path) => this.unlinked(path) ?? path,
    readDirectory: (folder, extensions, excludes, includes, depth) =>
      matchFiles(
        folder,
        extensions,
        excludes,
        includes,
        true,
        this.root,
        depth,
        this.entriesIn,
        (path: string) => path,
      ),
  };

  private readonly entriesIn = (folder: string): Entries => this.folders.get(folder) ?? { files: [], directories: [] };

  private unlinked(path: string): string | undefined {
    if (this.listed.has(path)) return path;
    const [, name, rest] = INSTALLED.exec(path.startsWith(this.root) ? path.slice(this.root.length) : path) ?? [];
    if (name === undefined) return path;
    const folder = this.packageAt(path, name)?.folder;
    return folder === undefined ? undefined : `${folder}${rest}`;
  }

  private sourcesOf(path: string): string[] {
    if (!BUILT_EXTENSION.test(path)) return [];
    const stem = path.replace(BUILT_EXTENSION, "");
    const stems = [...this.above(stem)].flatMap((output) =>
      (this.outputs.get(output) ?? []).map((source) => source + stem.slice(output.length)),
    );
    const home = [...this.above(stem)].find((folder) => this.manifests.has(folder));
    if (home !== undefined) stems.push(home + stem.slice(home.length).replace(BUILD_FOLDER, "/src/"));
    // `lib/a.js` may be real source beside a `src/a.ts`, so a missing `lib/a.ts` must not stand for the latter.
    const isReal = SOURCE_EXTENSIONS.some((extension) => this.listed.has(stem + extension));
    return isReal ? [] : stems.flatMap((source) => SOURCE_EXTENSIONS.map((extension) => source + extension));
  }

  private entriesOf(folder: string): Entries {
    let entries = this.folders.get(folder);
    if (entries) return entries;
    entries = { files: [], directories: [] };
    this.folders.set(folder, entries);
    const parent = posix.dirname(folder);
    if (parent !== folder) this.entriesOf(parent).directories.push(posix.basename(folder));
    return entries;
  }
}

/** The compiler's own reading of `include` and `exclude`. It is not in the public types, and the version is pinned. */
const { matchFiles } = ts as unknown as { matchFiles(...parts: unknown[]): string[] };

/** For a folder inside a project: the nearest manifest and the nearest config above it, within its git repository. */
function settingsAbove({ root, listed, read }: Sources): string[] {
  const climbs = [""];
  const depth = root.split(sep).length - 1;
  while (climbs.length <= depth && !existsSync(`${root}/${climbs.at(-1)}.git`)) climbs.push(`${climbs.at(-1)}../`);
  return [["package.json"], ["tsconfig.json", "jsconfig.json"]].flatMap((names) => {
    if (names.some((name) => listed.includes(name))) return [];
    const paths = climbs.slice(1).flatMap((climb) => names.map((name) => climb + name));
    return paths.find((path) => read(path) !== undefined) ?? [];
  });
}

function parseManifest(text: string | undefined): Manifest["fields"] {
  try {
    return { ...JSON.parse(text ?? "") };
  } catch {
    return {};
  }
}
