import { nameParts } from "@plumbline/safe-files";
import type { Item, Reply } from "../question.js";

/** The dependents that are asked about in turn. */
export const MAX_FOLLOWED = 300;

/** One step back from a symbol. `id` is what to ask about next, and is absent for a dependent that nothing can use. */
export interface Layer {
  found: { item: Item; id?: string | undefined }[];
  truncated?: boolean | undefined;
}

/** For a tool that only knows direct dependents: asks about each dependent in turn, as an agent would. */
export async function walkLayers(
  roots: string[],
  maxDepth: number,
  step: (id: string, depth: number) => Promise<Layer>,
): Promise<Reply> {
  const seen = new Set(roots);
  const items = new Map<string, Item>();
  const queue = roots.map((id) => ({ id, depth: 1 }));
  const limit = roots.length + MAX_FOLLOWED;
  let isCut = false;
  for (const [asked, { id, depth }] of queue.entries()) {
    if (asked === limit) break;
    const { found, truncated } = await step(id, depth);
    isCut ||= truncated === true;
    for (const { item, id: next } of found) {
      const key = `${item.file}\0${item.symbol}\0${item.line}`;
      if (!items.has(key) && !roots.includes(next ?? "")) items.set(key, { ...item, depth });
      if (next !== undefined && !seen.has(next) && depth < maxDepth) queue.push({ id: next, depth: depth + 1 });
      if (next !== undefined) seen.add(next);
    }
  }
  const found = { status: "answered" as const, items: [...items.values()], truncated: isCut };
  if (queue.length <= limit) return found;
  return { ...found, truncated: true, message: `Only the ${MAX_FOLLOWED} nearest dependents were followed.` };
}

/** Those of a file's symbols that are `symbol`: the ones with exactly that name, or else the members that end in it. */
export function symbolsNamed<T>(symbol: string, candidates: T[], nameOf: (candidate: T) => string): T[] {
  const wanted = nameParts(symbol).join(".");
  const dotted = (candidate: T): string => nameParts(nameOf(candidate)).join(".");
  const exact = candidates.filter((candidate) => dotted(candidate) === wanted);
  return exact.length > 0 ? exact : candidates.filter((candidate) => dotted(candidate).endsWith(`.${wanted}`));
}
