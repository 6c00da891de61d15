import { lineStarts } from "../../parsing/lines.js";
import type { Place, ResolvedFile, Sources } from "../../uses/resolver.js";
import { runProgram, type Unit } from "../program-output.js";
import { inSourceCopy } from "../source-copy.js";
import type { ClassPath } from "./class-paths.js";
import { jvmCommand, versionOfJdk } from "./jdk.js";
import { platformTwins } from "./platform-twins.js";
import { type Project, projectOf, type Stub, settled } from "./project.js";

const SOURCES = ["KotlinUses.java", "KotlinPlaces.java", "KotlinGaps.java", "KotlinStubs.java"];

export async function* open(classPath: string, sources: Sources): AsyncGenerator<ResolvedFile> {
  const version = `${await versionOfJdk()} ${classPath}`;
  const command = await jvmCommand({ sources: SOURCES, version, classPath }, sources.signal);
  const project = projectOf(sources);
  const own = new Set(sources.files);
  const stubs: Stub[] = [];
  yield* inSourceCopy({ files: [...project.files.keys()], read: sources.read }, async function* (copy) {
    const files = [...copy.texts.keys()];
    const units = project.all.flatMap((path): Unit[] => {
      const compiled = path.files.filter((file) => own.has(file) && copy.texts.has(file));
      return compiled.length > 0 ? [{ files: compiled, fields: [visibleFrom(path, files, project).join(" ")] }] : [];
    });
    const withTwins = platformTwins(copy.texts, project, sources);
    const onOther = (kind: string, [name = "", ...rest]: string[], placesIn: (fields: string[]) => Place[]): void => {
      if (kind === "stub") stubs.push({ name, file: files[Number(rest[0])] ?? "", lines: [] });
      else stubs.at(-1)?.lines.push({ text: name, origins: placesIn(rest) });
    };
    const job = { command, copy, head: [project.packages], units, onOther, signal: sources.signal };
    for await (const found of runProgram(job)) {
      if (!own.has(found.file)) continue;
      // Twins are joined before guesses are looked for, which leaves a use of an `expect` declaration placed.
      for (const use of found.uses) use.to = withTwins(use);
      yield settled(found, project, sources);
    }
  });
  for (const file of sources.files.filter((each) => !project.files.has(each))) {
    yield { file, uses: [], inactive: [[1, lineStarts(sources.read(file) ?? "").length]] };
  }
  project.stubs = stubs;
}

/** The numbers of all the files but those whose classes have a namesake on the class path. */
function visibleFrom({ files: own, chosen }: ClassPath, files: string[], project: Project): number[] {
  const wanted = new Set([...own, ...chosen.values()]);
  const keysOf = (file: string): string[] => project.files.get(file)?.offers.map(({ key }) => key) ?? [];
  const taken = new Set([...wanted].flatMap(keysOf));
  return files.flatMap((file, number) => {
    if (wanted.has(file)) return number;
    if (keysOf(file).some((key) => taken.has(key))) return [];
    for (const key of keysOf(file)) taken.add(key);
    return number;
  });
}
