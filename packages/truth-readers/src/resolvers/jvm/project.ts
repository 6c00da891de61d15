import { append } from "@plumbline/safe-files";
import type { Place, ResolvedFile, Sources } from "../../uses/resolver.js";
import { type ClassPaths, classPathsOf } from "./class-paths.js";
import { describeFiles, type JvmFile } from "./source-files.js";

/** The packages of source that no resolver reads. */
const UNREAD_PACKAGE = /(?:^|\/)(?:scala|groovy|clojure)\/(.+)\/[^/]+\.(?:scala|groovy|clj)$/;

/** A Kotlin class as Java sees it: Java source with one member on a line, and no bodies. */
export interface Stub {
  /** The Kotlin file. */
  file: string;
  /** The class's full name. */
  name: string;
  lines: { text: string; origins: Place[] }[];
}

/** The Java and Kotlin of a repository, which may call each other. */
export interface Project extends ClassPaths {
  files: Map<string, JvmFile>;
  /** An import from one of these that does not resolve is no library's. It may be generated, and extend a class here. */
  packages: string[];
  /** Left by the Kotlin resolver for the Java one, which runs after it. Without them, Java's uses of Kotlin are unknown. */
  stubs: Stub[];
}

const projects = new WeakMap<Sources["facts"], Project>();

/** Both resolvers of one run get the same object. */
export function projectOf(sources: Sources): Project {
  const known = projects.get(sources.facts);
  if (known) return known;
  const files = describeFiles(sources);
  const unread = sources.listed.flatMap((file) => UNREAD_PACKAGE.exec(file)?.[1]?.replaceAll("/", ".") ?? []);
  const project: Project = {
    ...classPathsOf(files, sources),
    files: new Map(files.map((each) => [each.file, each])),
    packages: [...new Set([...files.map((each) => each.package), ...unread])],
    stubs: [],
  };
  projects.set(sources.facts, project);
  return project;
}

/** Makes unknown each use that rests on a guess among namesakes, and adds where the imports lead. */
export function settled(found: ResolvedFile, { isGuess }: Project, { facts }: Sources): ResolvedFile {
  const { file, uses } = found;
  const byLine = new Map<number, ResolvedFile["uses"]>();
  for (const use of uses) {
    if (Array.isArray(use.to) && use.to[0] && isGuess(file, use.to[0])) use.to = "unknown";
    if (use.role === "import") append(byLine, use.line, use);
  }
  const imports = facts.get(file)?.imports.map(({ specifier, line }) => {
    const { to = "unknown" } = byLine.get(line)?.find((use) => specifier.endsWith(`.${use.name}`)) ?? {};
    return { specifier, line, to: typeof to === "string" ? to : [...new Set(to.map((place) => place.file))] };
  });
  return { ...found, imports };
}
