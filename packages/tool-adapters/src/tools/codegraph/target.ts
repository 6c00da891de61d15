import { nearName, notDeclaredThere, simpleName, withKnownDepth } from "../../parsing.js";
import type { Item, QuestionOf, Reply, Target } from "../../question.js";
import { symbolsNamed } from "../layers.js";

/** The command line puts a glyph before the sentence. */
export const UNKNOWN_SYMBOL = /^(\S{1,4} )?Symbol ".*" not found/;

export interface Definition {
  filePath: string;
  qualifiedName?: string | undefined;
}

/** A file is matched by suffix, and a plain name matches members too. Each match has an answer of its own. */
export function aboutTarget<Section extends { definition: Definition }>(
  sections: Section[],
  { symbol, file }: Target,
): Section[] {
  const there = sections.filter(({ definition }) => file === "" || definition.filePath === file);
  const named = symbolsNamed(symbol, there, ({ definition }) => definition.qualifiedName ?? "");
  return named.length > 0 ? named : there;
}

/**
 * CodeGraph lists the target first among what it affects, and a namesake after it can be a real dependent. Where the
 * target is missing, 1.6.0 has answered for another name.
 */
export function dependentsOf({ symbol, file, depth }: QuestionOf<"impact">, affected: Item[]): Reply {
  const name = simpleName(symbol);
  const isNamed = (item: Item): boolean => item.symbol !== undefined && simpleName(item.symbol) === name;
  if (!affected.some(isNamed)) return nearName(symbol);
  const target = affected.find((item) => isNamed(item) && item.file === file);
  if (!target) return notDeclaredThere({ symbol, file });
  const dependents = affected.filter((item) => item !== target);
  return { status: "answered", items: withKnownDepth(dependents, depth) };
}
