import { append } from "@plumbline/safe-files";
import type { FoundUse, Place, ResolvedFile, Sources } from "../../uses/resolver.js";
import type { Crates, FeatureChoice } from "./crates.js";

/** `not(…)` with up to two levels of brackets inside, or a branch of `cfg_if!`, whose `else` is its negation. */
const NEGATION = /\bnot\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)|\bif\s+#\[cfg\([^\]]*\]/g;
const FEATURE = /\bfeature\s*=\s*"([^"]+)"/g;

/** With every feature on, the code for a feature's absence is not built. Another build is made only if there is some. */
export function buildsNeeded(texts: Iterable<string>, { usual, extra }: Crates["features"]): FeatureChoice[] {
  const negated: string[] = [];
  for (const text of texts) {
    for (const [condition] of text.matchAll(NEGATION))
      for (const [, name = ""] of condition.matchAll(FEATURE)) negated.push(name);
  }
  const ifAnyOf = (features: Set<string>, choice: FeatureChoice): FeatureChoice[] =>
    negated.some((name) => features.has(name)) ? [choice] : [];
  return [...ifAnyOf(extra, "default"), "all", ...ifAnyOf(usual, "none")];
}

/** One file in two builds. A name leads wherever it does in either, and code is inactive only if it is in both. */
export function merged(first: ResolvedFile, second: ResolvedFile): ResolvedFile {
  const keyOf = ({ line, column, name }: FoundUse): string => `${line} ${column} ${name}`;
  const uses = new Map(first.uses.map((use) => [keyOf(use), use]));
  for (const use of second.uses) {
    const known = uses.get(keyOf(use)) ?? use;
    uses.set(keyOf(use), { ...(typeof known.to === "string" ? use : known), to: either(known.to, use.to) });
  }
  return {
    file: first.file,
    uses: [...uses.values()],
    imports: first.imports?.map((each, at) => ({
      ...each,
      to: either(each.to, second.imports?.[at]?.to ?? "unknown"),
    })),
    overrides: [...(first.overrides ?? []), ...(second.overrides ?? [])],
    inactive: first.inactive?.flatMap(([from, to]) =>
      (second.inactive ?? [])
        .map(([start, end]): [number, number] => [Math.max(from, start), Math.min(to, end)])
        .filter(([start, end]) => start <= end),
    ),
  };
}

function either<T>(one: T[] | "library" | "unknown", other: T[] | "library" | "unknown"): T[] | "library" | "unknown" {
  if (typeof one === "string") return typeof other === "string" && one === "library" ? one : other;
  const all = typeof other === "string" ? one : [...one, ...other];
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

/** `sys/windows/fs.rs` is not built here, and is the twin of `sys/unix/fs.rs`: their paths differ in one part. */
export function withUnbuiltTwins(files: ResolvedFile[], { facts }: Sources): ResolvedFile[] {
  const keysOf = (file: string, container: string | null, name: string): string[] => {
    const parts = file.replace(/(?:\/mod)?\.rs$/, "").split("/");
    return parts.map((_, at) => `${container} ${name} ${parts.with(at, "*").join("/")}`);
  };
  const unbuilt = new Map<string, Place[]>();
  for (const { file, inactive = [] } of files) {
    const declarations = facts.get(file)?.declarations ?? [];
    if (!inactive.some(([from, to]) => from === 1 && declarations.every(({ endLine }) => endLine <= to))) continue;
    for (const { name, container, line } of declarations.filter(({ local }) => !local))
      for (const key of keysOf(file, container, name)) append(unbuilt, key, { file, line, name });
  }
  const names = new Set([...unbuilt.values()].flat().map(({ name }) => name));
  const twinsOf = ({ file, line, name }: Place): Place[] => {
    const declarations = names.has(name) ? facts.get(file)?.declarations : [];
    const own = declarations?.find((each) => each.line === line && each.name === name);
    return own ? keysOf(file, own.container, name).flatMap((key) => unbuilt.get(key) ?? []) : [];
  };
  for (const { uses } of files)
    for (const use of uses) if (Array.isArray(use.to)) use.to = [...use.to, ...use.to.flatMap(twinsOf)];
  return files;
}
