import { posix } from "node:path";
import { append, memoize } from "@plumbline/safe-files";
import type { Sources } from "../../uses/resolver.js";
import { foldersAbove, nearestTo } from "../lists.js";
import { type Element, elementsIn, parseXml, textIn } from "../xml.js";

const GRADLE_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g;
/** `project(":a:b")` and `projects.a.b`, but not a block that configures another project or a look at its settings. */
const GRADLE_PROJECT = /\bproject\(\s*(?:path\s*[:=]\s*)?["']([^"']+)["'][^()]*\)(?!\s*[{.])|\bprojects\.([\w.]+)/g;
const GRADLE_FOLDER = /\bproject\(\s*["']([^"']+)["']\s*\)\s*\.projectDir\s*=[^"'\n]*["'](?:\$\w+\/)?([^"']+)["']/g;

/** A module is named by its folder. */
export interface Modules {
  moduleOf(root: string): string;
  /** The modules on a module's class path, at any depth. */
  dependenciesOf(module: string): string[];
}

/** What Maven's and Gradle's files say of the modules around some source roots. They are read as text, never run. */
export function modulesOf(roots: string[], sources: Pick<Sources, "read">): Modules {
  const read = memoize(sources.read);
  const script = (folder: string, name: string): string | undefined =>
    (read(posix.join(folder, `${name}.gradle`)) ?? read(posix.join(folder, `${name}.gradle.kts`)))?.replace(
      GRADLE_COMMENT,
      "$1",
    );
  const pomIn = memoize((folder: string) => parseXml(read(posix.join(folder, "pom.xml"))));
  const moduleOf = memoize((root: string): string => {
    const conventional = /^(.*?)\/?(?<![^/])src(?:\/|$)/.exec(root)?.[1];
    const built = foldersAbove(`${root}/x`).find((folder) => pomIn(folder) ?? script(folder, "build") !== undefined);
    if (conventional === undefined) return built ?? posix.dirname(root);
    return built !== undefined && built.length > conventional.length ? built : conventional || ".";
  });
  const modules = [...new Set(roots.map(moduleOf))];
  const [byMaven, byGradle] = [mavenDependencies(modules, pomIn), gradleDependencies(modules, script)];
  const direct = memoize((module: string) => [...byMaven(module), ...byGradle(module)]);
  const dependenciesOf = (module: string): string[] => {
    const reached = new Set([module]);
    for (const each of reached) for (const next of direct(each)) reached.add(next);
    return [...reached].slice(1);
  };
  return { moduleOf, dependenciesOf };
}

function mavenDependencies(
  modules: string[],
  pomIn: (folder: string) => Element | undefined,
): (module: string) => string[] {
  const byArtifact = new Map<string, string[]>();
  for (const folder of new Set(modules.flatMap((module) => foldersAbove(`${module}/x`)))) {
    if (pomIn(folder)) append(byArtifact, textIn(pomIn(folder), "artifactId"), folder);
  }
  const groupOf = (folder: string): string =>
    textIn(pomIn(folder), "groupId") || textIn(pomIn(folder), "parent", "groupId");
  // A module inherits its parent's dependencies, so the parent counts as one.
  return (module) =>
    [["parent"], ["dependencies", "dependency"]]
      .flatMap((path) => elementsIn(pomIn(module), ...path))
      .flatMap((wanted) => {
        const group = textIn(wanted, "groupId");
        const fits = (folder: string): boolean => groupOf(folder) === group || group.includes("${");
        const namesakes = byArtifact.get(textIn(wanted, "artifactId"))?.filter(fits) ?? [];
        return nearestTo(`${module}/x`, namesakes, (folder) => folder);
      });
}

function gradleDependencies(
  modules: string[],
  script: (folder: string, name: string) => string | undefined,
): (module: string) => string[] {
  /** The same for `:libs:font-kit`, `libs.fontKit` and `libs/font-kit`. */
  const plain = (path: string): string =>
    path
      .toLowerCase()
      .replace(/^:|[-_]/g, "")
      .replace(/[:.]/g, "/");
  const projectsIn = memoize((home: string) => {
    const inside = home === "." ? modules : modules.filter((module) => `${module}/`.startsWith(`${home}/`));
    const folders = new Map(inside.map((module) => [plain(posix.relative(home, module)), module]));
    for (const [, name = "", folder = ""] of script(home, "settings")?.matchAll(GRADLE_FOLDER) ?? []) {
      folders.set(plain(name), posix.join(home, folder, "."));
    }
    return folders;
  });
  return (module) =>
    [...(script(module, "build")?.matchAll(GRADLE_PROJECT) ?? [])].flatMap(([, path, accessor = ""]) => {
      const home = foldersAbove(`${module}/x`).find((folder) => script(folder, "settings") !== undefined);
      return projectsIn(home ?? ".").get(plain(path ?? accessor)) ?? [];
    });
}
