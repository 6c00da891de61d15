import { posix } from "node:path";
import { append } from "@plumbline/safe-files";
import type { Declared, Use } from "@plumbline/truth-readers";
import { targetsOf } from "./callers.js";
import type { ToolEdge } from "./graph.js";
import { type FileSource, type Finding, fileEnd, type JudgedEdge, judged, RIGHT, unjudged } from "./judged-edge.js";
import { isType, type Places, traitsAt } from "./places.js";

/**
 * An import is a pair of files. It is found by an edge to any file of the module that it names, or to the file that
 * declares a name which it brings in through a re-export.
 */
export function judgeImports(file: string, source: FileSource | null, edges: ToolEdge[], places: Places): JudgedEdge[] {
  const { imports = [], uses = [] } = source ?? {};
  const inside = imports.flatMap(({ line, to }) =>
    Array.isArray(to) && to[0] !== undefined && !to.includes(file) ? [{ line, main: to[0], files: new Set(to) }] : [],
  );
  const used = new Set<string>();
  for (const use of uses) {
    const files = targetsOf(use).map((target) => target.file);
    for (const each of files) used.add(each);
    if (use.role !== "import") continue;
    // The line of an import is that of its first word or of its specifier, so the nearest one is taken.
    const distance = ({ line }: { line: number }): number => Math.abs(line - use.line);
    const direct = inside.some((each) => files.some((path) => each.files.has(path)));
    const [nearest] = direct ? [] : inside.toSorted((a, b) => distance(a) - distance(b));
    for (const each of files) nearest?.files.add(each);
  }
  const claimed = new Map(edges.map(({ to, site }) => [places.nodes[to]?.end.file ?? file, site]));
  claimed.delete(file);
  const edge = (to: string, finding: Finding): JudgedEdge => judged("imports", fileEnd(file), fileEnd(to), finding);
  const findingOn = (to: string): Finding => {
    if (!source) return unjudged("no_compiler");
    if (!places.isSource(to)) return unjudged("unplaced");
    // The tests of a Go package share its folder, and are not built when it is imported.
    const inPackage =
      traitsAt(to).folderModules && inside.some(({ main }) => posix.dirname(main) === posix.dirname(to));
    if (used.has(to) || inPackage) return unjudged("implicit");
    return imports.some((each) => each.to === "unknown")
      ? unjudged("unresolved")
      : { verdict: "wrong", cause: "not_written" };
  };
  const isFound = ({ files }: (typeof inside)[number]): boolean => [...files].some((each) => claimed.has(each));
  return [
    ...inside.filter(isFound).map(({ main, line }) => edge(main, { ...RIGHT, site: line })),
    ...inside.map(({ main, line }) => edge(main, { verdict: "missing", cause: "not_linked", site: line })),
    ...[...claimed]
      .filter(([to]) => !inside.some(({ files }) => files.has(to)))
      .map(([to, site]) => edge(to, { ...findingOn(to), site })),
  ];
}

/** Extending and implementing count as one relation, since tools and languages draw that line differently. */
export function judgeInheritance(file: string, uses: Use[] | null, edges: ToolEdge[], places: Places): JudgedEdge[] {
  const written = new Map<Declared, Use[]>();
  for (const use of uses ?? []) {
    const inherits = use.role === "extends" || use.role === "implements";
    if (inherits && use.within && isType(use.within)) append(written, use.within, use);
  }
  const claimed = edges.flatMap((edge) => {
    const [from, to] = [places.nodes[edge.from], places.nodes[edge.to]];
    if (!from || !to) return [];
    const own = (from.declared && written.get(from.declared)) || [];
    const match = own.find((use) => targetsOf(use).some((target) => target === to.declared));
    const namesake = own.find(({ name }) => name === to.end.name);
    const findingOn = (): Finding => {
      if (!uses) return unjudged("no_compiler");
      if (match) return { ...RIGHT, site: match.line };
      if (edge.synthesized) return unjudged("synthesized");
      if (!from.declared || !isType(from.declared) || to.astray) return unjudged("unplaced");
      if (namesake?.to.in === "unknown") return unjudged("unresolved");
      if (!namesake && traitsAt(file).implicitInheritance) return unjudged("implicit");
      if (!namesake) return { verdict: "wrong", cause: "not_written" };
      const [target] = targetsOf(namesake);
      const cause = target ? "namesake" : "library_namesake";
      return { verdict: "wrong", cause, instead: target ?? "library", site: namesake.line };
    };
    const target = (match && targetsOf(match)[0]) ?? to.end;
    return [judged("inheritance", from.end, target, { site: edge.site, ...findingOn() })];
  });
  const wanted = [...written].flatMap(([type, own]) =>
    own.flatMap((use) => {
      const [target] = targetsOf(use);
      if (!target) return [];
      const cause = places.hasNode(type) && places.hasNode(target) ? "not_linked" : "node_missing";
      return [judged("inheritance", type, target, { verdict: "missing", cause, site: use.line })];
    }),
  );
  // The first verdict on a key stands, so a pair that the tool has is not also missing.
  return [...claimed, ...wanted];
}
