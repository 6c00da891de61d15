import type { ResolvedFile, Sources } from "../../uses/resolver.js";
import type { ResolvedImport } from "../../uses/use-list.js";
import { Disk } from "./disk.js";
import { type Context, usesOfFile } from "./file-uses.js";
import { moduleResolver } from "./modules.js";
import { Places } from "./places.js";
import { programLoader } from "./programs.js";
import { projectsOf } from "./projects.js";

/** A checker keeps every type that it has made, so a very large project gets a fresh one after this much source. */
const CHARACTERS_PER_CHECKER = 12_000_000;
const ASSIGNED = /\bthis\.(\w+) *=(?!=)/g;

/** Resolves TypeScript and JavaScript one project at a time. `node_modules` is neither needed nor read. */
export function* open(sources: Sources): Generator<ResolvedFile> {
  const disk = new Disk(sources);
  const projects = projectsOf(disk, sources);
  const resolve = moduleResolver(disk, projects);
  const load = programLoader(disk, resolve, sources);
  const places = new Places(disk, sources);
  const declared = new Set(["default"]);
  for (const file of sources.files)
    for (const { name } of sources.facts.get(file)?.declarations ?? []) declared.add(name);
  const assigned = new Set(
    sources.files.flatMap((file) => [...(sources.read(file) ?? "").matchAll(ASSIGNED)].map(([, name = ""]) => name)),
  );
  const importsOf = (path: string): ResolvedImport[] =>
    (sources.facts.get(disk.relative(path))?.imports ?? []).map(({ specifier, line }) => {
      const to = resolve(specifier, path);
      return { specifier, line, to: to === "library" || to === "unknown" ? to : [disk.relative(to)] };
    });
  for (const project of projects) {
    let context: Context | undefined;
    let checked = 0;
    for (const path of project.owned) {
      try {
        if (!context || checked > CHARACTERS_PER_CHECKER) {
          context = undefined;
          const program = load(project);
          context = { program, checker: program.getTypeChecker(), resolve, places, declared, assigned };
          checked = 0;
        }
        const source = context.program.getSourceFile(path);
        if (!source) continue;
        checked += source.text.length;
        yield { file: disk.relative(path), ...usesOfFile(context, source), imports: importsOf(path) };
      } catch (error) {
        // The checker recurses, and one very long expression overflows its stack. That file is left to names.
        if (!(error instanceof RangeError)) throw error;
        if (!context) break;
        context = undefined;
      }
    }
  }
}
