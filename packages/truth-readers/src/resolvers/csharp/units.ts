import { posix } from "node:path";
import { append, memoize } from "@plumbline/safe-files";
import type { Sources } from "../../uses/resolver.js";
import { foldersAbove, nearestTo } from "../lists.js";
import type { Unit } from "../program-output.js";
import { type ProjectFile, readProjectFile } from "./project-file.js";

const IMPLICIT_USINGS = ["", ".Collections.Generic", ".IO", ".Linq", ".Net.Http", ".Threading", ".Threading.Tasks"];
/** Stands for a project among the files that are in none. */
const LOOSE = "";

/**
 * One unit for each project, after those that it refers to. A file is reported by one project, and compiled into any
 * other that links it. The fields are the units referred to, the symbols, a prelude and the linked files.
 */
export function unitsOf(files: string[], { listed, read }: Sources, major: number): Unit[] {
  const projects = listed.filter((file) => /\.csproj$/i.test(file));
  const readOnce = memoize(read);
  const settingsOf = memoize((project: string) => readProjectFile(project, readOnce));
  const compiled = compiledFiles(projects, files, settingsOf);
  const builders = new Map<string, string[]>();
  for (const [project, own] of compiled) for (const file of own) append(builders, file, project);
  const owned = new Map<string, string[]>();
  for (const file of files) append(owned, nearestTo(file, builders.get(file) ?? [], posix.dirname)[0] ?? LOOSE, file);
  const numbers = new Map(files.map((file, number) => [file, number]));
  const friends = [LOOSE, ...projects].map(
    (_, number) => `[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("p${number}")]`,
  );
  const units: Unit[] = [];
  /** The numbers of a project's unit and of all that it refers to, at any depth. */
  const reaches = new Map<string, number[]>();
  const add = (project: string): number[] => {
    if (reaches.has(project)) return reaches.get(project) ?? [];
    reaches.set(project, []);
    const settings = project === LOOSE ? undefined : settingsOf(project);
    // Files that are in no project may use any.
    const references = [...new Set((settings ? referencesOf(settings, projects) : projects).flatMap(add))];
    const constants = settings?.property("DefineConstants").split(/[;,\s]+/) ?? [];
    const own = new Set(owned.get(project));
    const fields = [
      references,
      [...symbolsOf(major), ...constants.filter((name) => /^\w+$/.test(name))],
      [...usingsOf(settings), ...friends],
      [...(compiled.get(project) ?? [])].filter((file) => !own.has(file)).map((file) => numbers.get(file)),
    ].map((words) => words.join(" "));
    reaches.set(project, [...references, units.push({ files: [...own], fields }) - 1]);
    return reaches.get(project) ?? [];
  };
  for (const project of owned.keys()) add(project);
  return units;
}

/** A project compiles the files below it that are nearer to no other, as its `Compile` items amend them. */
function compiledFiles(
  projects: string[],
  files: string[],
  settingsOf: (project: string) => ProjectFile,
): Map<string, Set<string>> {
  const folders = new Set(projects.map(posix.dirname));
  const below = new Map<string | undefined, string[]>();
  for (const file of files) {
    const home = foldersAbove(file).find((folder) => folders.has(folder));
    append(below, home, file);
  }
  const byPath = new Map(files.map((file) => [file.toLowerCase(), file]));
  const matching = memoize((path: string): string[] => {
    if (!/[*?]/.test(path)) return [byPath.get(path.toLowerCase()) ?? []].flat();
    const pattern = patternOf(path);
    return files.filter((file) => pattern.test(file));
  });
  return new Map(
    projects.map((project) => {
      const { property, items, pathsIn } = settingsOf(project);
      const isListed = ["EnableDefaultItems", "EnableDefaultCompileItems"].some((key) =>
        /^false$/i.test(property(key)),
      );
      const own = new Set(isListed ? [] : below.get(posix.dirname(project)));
      for (const { data, isDoubtful } of items.filter(({ type }) => type === "compile")) {
        const named = (key: string): string[] => pathsIn(data.get(key)).flatMap(matching);
        const excluded = new Set(named("exclude"));
        for (const file of named("include")) if (!excluded.has(file)) own.add(file);
        for (const file of isDoubtful ? [] : named("remove")) own.delete(file);
      }
      return [project, own];
    }),
  );
}

/** Where a path begins with a property that has no value here, the rest of it must fit one project alone. */
function referencesOf({ items, pathsIn }: ProjectFile, projects: string[]): string[] {
  return items
    .filter(
      ({ type, data }) => type === "projectreference" && !/^false$/i.test(data.get("referenceoutputassembly") ?? ""),
    )
    .flatMap(({ data }) => pathsIn(data.get("include")))
    .flatMap((path) => {
      const pattern = patternOf(path.replace(/^.*\$\(.*\)\/?/, "**/"));
      const found = projects.filter((project) => pattern.test(project));
      return found.length > 1 && path.includes("$(") ? [] : found;
    });
}

function usingsOf(settings: ProjectFile | undefined): string[] {
  const hasImplicit = !settings || /^(?:enable|true)$/i.test(settings.property("ImplicitUsings"));
  const usings = new Set(hasImplicit ? IMPLICIT_USINGS.map((name) => `System${name}`) : []);
  for (const { data } of settings?.items.filter(({ type }) => type === "using") ?? []) {
    const namesIn = (key: string): string[] => data.get(key)?.replace(/\s/g, "").split(";") ?? [];
    const alias = data.get("alias")?.trim();
    const prefix = alias ? `${alias} = ` : /^true$/i.test(data.get("static") ?? "") ? "static " : "";
    for (const name of namesIn("include")) usings.add(prefix + name);
    for (const name of namesIn("remove")) usings.delete(name);
  }
  return [...usings].filter((using) => /^[\p{L}\p{N}_ .,:=<>]+$/u.test(using)).map((using) => `global using ${using};`);
}

/** MSBuild's wildcards. Letter case is ignored, as it is on the system where most projects are written. */
function patternOf(path: string): RegExp {
  const wildcards: Record<string, string> = { "**/": "(?:.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]" };
  return new RegExp(`^${path.replace(/\*\*\/?|[*?.+^$|(){}[\]\\]/g, (sign) => wildcards[sign] ?? `\\${sign}`)}$`, "i");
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
