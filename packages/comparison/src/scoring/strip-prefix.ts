import type { ComparisonAnswer, Truth } from "@plumbline/results";
import type { Item } from "@plumbline/tool-adapters";
import { casesToAsk } from "../suites/index.js";

export type AnswerMap = (answer: ComparisonAnswer) => ComparisonAnswer;

/**
 * Removes a leading folder from the paths of an answer, for a graph that was built somewhere else. A path that the
 * truth knows is left alone, so that one tool's prefix cannot spoil another's answers.
 */
export function prefixStripper(prefix: string | null, truth: Truth): AnswerMap {
  if (prefix === null) return (answer) => answer;
  const known = casesToAsk(truth).flatMap((each) => (Array.isArray(each.files) ? each.files : []));
  const stripped = pathStripper(prefix, known);
  const strip = (item: Item): Item => ({ ...item, file: stripped(item.file) });
  return (answer) => ({ ...answer, items: answer.items.map(strip), direct_items: answer.direct_items?.map(strip) });
}

export function pathStripper(prefix: string, knownFiles: string[]): (file: string) => string {
  const folder = `${prefix.replaceAll("\\", "/").replace(/^\.\//, "").replace(/\/$/, "")}/`;
  const known = new Set(knownFiles);
  return (file) => (file.startsWith(folder) && !known.has(file) ? file.slice(folder.length) : file);
}
