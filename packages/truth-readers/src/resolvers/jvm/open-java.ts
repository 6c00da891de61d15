import { posix } from "node:path";
import { CALLABLE_KINDS } from "../../facts.js";
import type { FoundUse, Place, ResolvedFile, Sources, UseIndex } from "../../uses/resolver.js";
import { runProgram } from "../program-output.js";
import { inSourceCopy } from "../source-copy.js";
import { jvmCommand } from "./jdk.js";
import { projectOf, type Stub, settled } from "./project.js";

const SOURCES = ["Uses.java", "Analysis.java", "Sources.java", "Overloads.java", "Lombok.java"];
/** The public interface can only analyse every class that it loads, which for each unit would be most of the repository. */
const FLAGS = ["api", "code", "comp", "main", "tree", "util"].flatMap((part) => [
  "--add-exports",
  `jdk.compiler/com.sun.tools.javac.${part}=ALL-UNNAMED`,
]);

export async function open(jdk: string, sources: Sources): Promise<UseIndex> {
  const command = await jvmCommand({ sources: SOURCES, version: jdk, flags: FLAGS }, sources.signal);
  const project = projectOf(sources);
  const stubs = new Map(project.stubs.map((stub, number) => [`.plumbline-stubs/${number}.java`, stub]));
  const own = new Set(sources.files.filter((file) => project.files.has(file)));
  const read = (file: string): string | undefined =>
    stubs
      .get(file)
      ?.lines.map(({ text }) => text)
      .join("\n") ?? sources.read(file);
  const classOf = (file: string): string =>
    stubs.get(file)?.name ?? `${project.files.get(file)?.package}.${posix.parse(file).name}`.replace(/^\./, "");
  const inKotlin = originFinder(stubs, sources);
  return inSourceCopy({ files: [...own, ...stubs.keys()], read }, async function* (copy) {
    const files = [...copy.texts.keys()];
    const numbers = new Map<string, number[]>();
    for (const [number, file] of files.entries()) {
      const origin = stubs.get(file)?.file ?? file;
      numbers.set(origin, [...(numbers.get(origin) ?? []), number]);
    }
    const units = project.all
      .map((path) => ({
        files: path.files.filter((file) => own.has(file) && copy.texts.has(file)),
        fields: [[...new Set(path.chosen.values())].flatMap((file) => numbers.get(file) ?? []).join(" ")],
      }))
      .filter((unit) => unit.files.length > 0);
    const head = [files.map(classOf), project.packages];
    for await (const found of runProgram({ command, copy, head, units, signal: sources.signal })) {
      if (!stubs.has(found.file)) yield settled(stubs.size > 0 ? inKotlin(found) : found, project, sources);
    }
  });
}

/** Moves each place in a stub to the Kotlin declaration that it stands for. */
function originFinder(stubs: Map<string, Stub>, { facts }: Sources): (found: ResolvedFile) => ResolvedFile {
  const originsOf = (place: Place): Place[] => stubs.get(place.file)?.lines[place.line - 1]?.origins ?? [place];
  const runs = ({ file, line, name }: Place): boolean =>
    facts
      .get(file)
      ?.declarations.some(
        (each) => each.line === line && each.name === name && (CALLABLE_KINDS as readonly string[]).includes(each.kind),
      ) ?? false;
  const moved = (use: FoundUse): FoundUse => {
    if (typeof use.to === "string" || !use.to.some(({ file }) => stubs.has(file))) return use;
    const to = use.to.flatMap(originsOf);
    if (to.length === 0) return { ...use, to: "unknown" };
    // The getter of a plain property has no code of its own.
    return { ...use, to, role: use.role === "call" && !to.some(runs) ? "reference" : use.role };
  };
  return (found) => ({
    ...found,
    uses: found.uses.map(moved),
    overrides: found.overrides?.flatMap(([member, base]) => originsOf(base).map((to): [Place, Place] => [member, to])),
  });
}
