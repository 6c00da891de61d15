import { isBuiltin } from "node:module";
import { posix } from "node:path";
import type { CompilerOptions } from "typescript";
import { ts } from "../../typescript/compiler.js";
import { bundlerAliases } from "./bundler-aliases.js";
import { DEPENDENCY_FIELDS, type Disk } from "./disk.js";
import type { Project } from "./projects.js";

/** It takes `./a`, `./a.js` and `./a.ts` alike. */
const FORGIVING: CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** The absolute path of a listed file, or where else the import leads. */
export type ModuleResolver = (specifier: string, from: string, required?: boolean) => string | "library" | "unknown";

/**
 * Resolves an import as TypeScript does, with the options of the project that the importing file belongs to. Only
 * where that finds nothing does it try a bundler's rules, a bundler's aliases, and the source of an unbuilt package.
 */
export function moduleResolver(disk: Disk, projects: Project[]): ModuleResolver {
  const aliases = bundlerAliases(disk);
  const projectOf = new Map(projects.flatMap(({ owned }, index) => owned.map((file) => [file, index] as const)));
  const manifests = ts.createModuleResolutionCache(disk.root, (path) => path).getPackageJsonInfoCache();
  const known = new Map<string, string>();
  const search = (specifier: string, from: string, required: boolean): string => {
    const own = { ...projects[projectOf.get(from) ?? -1]?.options, allowJs: true, resolveJsonModule: true };
    const written = required ? ts.ModuleKind.CommonJS : ts.ModuleKind.ESNext;
    const attempt = (name: string, options: CompilerOptions, mode = written): string | undefined => {
      const { resolvedModule } = ts.resolveModuleName(
        name,
        from,
        options,
        disk.modules,
        undefined,
        undefined,
        mode as never,
      );
      return resolvedModule && disk.fileFor(resolvedModule.resolvedFileName);
    };
    const isBare = !ts.isExternalModuleNameRelative(specifier);
    const folders = [...disk.above(from)];
    const [, name = "", subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(.*)$/.exec(specifier) ?? [];
    const workspace = isBare ? disk.packageAt(from, name) : undefined;
    const isLibrary =
      isBare && (isBuiltin(specifier) || (!workspace && folders.some((folder) => dependsOn(disk, folder, name))));
    if (isLibrary && !own.paths && !own.baseUrl && aliases.size === 0) return "library";
    const implied = required ? undefined : ts.getImpliedNodeFormatForFile(from, manifests, disk.modules, own);
    const hasRules = own.module !== undefined || own.moduleResolution !== undefined;
    let found = hasRules ? attempt(specifier, own, implied ?? written) : undefined;
    found ??= attempt(specifier, { ...own, ...FORGIVING });
    for (const paths of folders.map((folder) => aliases.get(folder))) {
      if (paths && isBare)
        found ??= attempt(specifier, { ...FORGIVING, allowJs: true, paths, pathsBasePath: disk.root });
    }
    // An `exports` map that does not list a subpath hides it, but any entry may name a bundle that has no one source.
    const mayGuess = subpath === "" || workspace?.fields.exports === undefined;
    for (const entry of workspace && mayGuess ? [subpath || workspace.fields.source, `src${subpath}`] : []) {
      if (typeof entry === "string") found ??= attempt(posix.join(workspace?.folder ?? "", entry), FORGIVING);
    }
    const asset = isBare ? undefined : disk.fileFor(posix.join(posix.dirname(from), specifier.replace(/\?.*/, "")));
    return found ?? asset ?? (isLibrary ? "library" : "unknown");
  };
  return (specifier, from, required = false) => {
    const place = `${projectOf.get(from)} ${posix.dirname(from)} ${posix.extname(from)}`;
    const key = `${place} ${required} ${specifier}`;
    const found = known.get(key) ?? search(specifier, from, required);
    known.set(key, found);
    return found;
  };
}

function dependsOn(disk: Disk, folder: string, name: string): boolean {
  const fields = disk.manifests.get(folder)?.fields;
  return DEPENDENCY_FIELDS.some((field) => {
    const dependencies = Object(fields?.[field]);
    return Object.hasOwn(dependencies, name) || Object.hasOwn(dependencies, `@types/${name}`);
  });
}
