import { nameParts } from "@plumbline/safe-files";

/** One entry of a tool's parsed answer. */
export interface AnswerItem {
  /** Relative to the repository, with forward slashes. Empty when the tool names no file. */
  file: string;
  symbol?: string | undefined;
  id?: string | undefined;
  /** Counted from 1. */
  line?: number | undefined;
  /** 1 for a direct dependent. */
  depth?: number | undefined;
}

/** The distinct files of an answer, best first. */
export function filesOf(items: readonly AnswerItem[]): string[] {
  return [...new Set(items.map(({ file }) => file).filter(Boolean))];
}

/** The parts of a name, however a tool qualifies it: `Store::save()` and `Store#save` are `Store.save`. */
export function partsOf(symbol: string): string[] {
  return nameParts(symbol).map((part) => part.replace(/^#/, ""));
}

export function endsWith(parts: readonly string[], tail: readonly string[]): boolean {
  const start = parts.length - tail.length;
  return tail.length > 0 && start >= 0 && tail.every((part, index) => parts[start + index] === part);
}
