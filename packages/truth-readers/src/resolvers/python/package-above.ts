import { sep } from "node:path";
import type { Place, ResolvedFile, Sources } from "../../uses/resolver.js";

/**
 * The folder may be a package, or lie in one, so that its files import each other by names that begin above it.
 * `work` then sees them under those names, and its answers are moved back.
 */
export async function* inItsPackage(
  sources: Sources,
  work: (sources: Sources) => AsyncIterable<ResolvedFile>,
): AsyncGenerator<ResolvedFile> {
  const prefix = packagePath(sources)
    .map((name) => `${name}/`)
    .join("");
  if (prefix === "") return yield* work(sources);
  const back = (file: string): string => file.slice(prefix.length);
  const moved = (place: Place): Place => ({ ...place, file: back(place.file) });
  const files = sources.files.map((file) => prefix + file);
  const facts = new Map([...sources.facts].map(([file, found]) => [prefix + file, found]));
  for await (const found of work({ ...sources, files, facts, read: (file) => sources.read(back(file)) })) {
    yield {
      file: back(found.file),
      uses: found.uses.map((use) => (Array.isArray(use.to) ? { ...use, to: use.to.map(moved) } : use)),
      imports: found.imports?.map((each) => (Array.isArray(each.to) ? { ...each, to: each.to.map(back) } : each)),
      overrides: found.overrides?.map(([member, base]) => [moved(member), moved(base)]),
    };
  }
}

/** The packages that the root is in, outermost first. One without `__init__.py` shows by the imports that begin with it. */
function packagePath({ root, files, facts, read }: Sources): string[] {
  const names = root.split(sep).filter(Boolean);
  const own = new Set(files.map((file) => file.replace(/[./].*/, "")));
  const specifiers = files.flatMap((file) => facts.get(file)?.imports.map(({ specifier }) => specifier) ?? []);
  let depth = 0;
  while (depth < names.length && read(`${"../".repeat(depth)}__init__.py`) !== undefined) depth += 1;
  const isImportedAs = (path: string[]): boolean => {
    const start = `${path.join(".")}.`;
    const leadsHere = (each: string): boolean =>
      each.startsWith(start) && own.has(each.slice(start.length).split(".")[0] ?? "");
    return !own.has(path[0] ?? "") && specifiers.some(leadsHere);
  };
  const longest = names.findIndex((_, at) => at < names.length - depth && isImportedAs(names.slice(at)));
  return names.slice(longest === -1 ? names.length - depth : longest);
}
