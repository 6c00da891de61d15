import type { CodeSymbol } from "../repository/symbols.js";
import type { TruthContext } from "./context.js";

/** The depth that tools are asked for. */
const DEPTH = 3;

export interface Reach {
  /** The files that are, or may be, one reference from the targets or their members. */
  near: Set<string>;
  /** Those that are, or may be, two or three away. */
  far: Set<string>;
}

/**
 * Every file that an answer could fairly name. A reference leads on to the declaration around it. An import stands in
 * no declaration, so merely importing a file that has a dependent does not count.
 */
export function reachedFiles({ code, graph, users, references }: TruthContext, targets: CodeSymbol[]): Reach {
  const depths = new Map([...targets, ...targets.flatMap(graph().membersOf)].map((symbol) => [symbol, 1]));
  const reach: Reach = { near: new Set(), far: new Set() };
  // The map grows while it is walked, which makes this a breadth-first search.
  for (const [symbol, depth] of depths) {
    const isTarget = targets.includes(symbol);
    const sites = users.sitesOf(symbol);
    const isResolved = references.resolverOf(symbol.file) !== undefined;
    // A type's own members lie in its file, or in a part of it that another file holds.
    if (depth === 1) reach.near.add(symbol.file);
    // By name, a constructor is reached through its type, and following every `get` would reach the whole repository.
    if (!isResolved && symbol.kind === "constructor" && !isTarget) continue;
    if (depth === 1 || isResolved)
      for (const { file } of sites.possible()) reach[depth === 1 ? "near" : "far"].add(file);
    for (const { file, user } of isTarget ? [...sites.sure, ...sites.possible()] : sites.sure) {
      reach[depth === 1 ? "near" : "far"].add(file);
      if (depth === DEPTH || !user || user.kind === "module") continue;
      for (const dependent of [user, isUsedThroughItsType(user) ? code.symbols.ownerOf(user) : undefined]) {
        if (dependent && !depths.has(dependent)) depths.set(dependent, depth + 1);
      }
    }
  }
  return reach;
}

/** Whoever uses a type depends on its fields, its constructors and its special methods without naming them. */
function isUsedThroughItsType({ kind, name }: CodeSymbol): boolean {
  return kind !== "method" || name.startsWith("__");
}

/** The files that a chain of placed uses leads from, each with the length of its shortest. Nothing here is a guess. */
export function certainDepths({ references }: TruthContext, targets: CodeSymbol[]): Map<string, number> {
  const depths = new Map(targets.map((symbol) => [symbol, 1]));
  const files = new Map<string, number>();
  for (const [symbol, depth] of depths) {
    for (const { file, user } of references.certain(symbol)) {
      if (!files.has(file)) files.set(file, depth);
      if (depth < DEPTH && user && user.kind !== "module" && !depths.has(user)) depths.set(user, depth + 1);
    }
  }
  return files;
}
