import type { Node } from "web-tree-sitter";
import type { Findings } from "../parsing/findings.js";

/**
 * A language read with tree-sitter. Its query speaks through the names of its captures:
 *
 * - `@class`, `@function` or any other kind, with `@name`: a declaration; `@owner`, `@self`, `@doc` and `@body` add to it
 * - `@prefix`: an annotation or keyword that the grammar puts before a declaration, not inside it
 * - `@extension` with `@owner`: a block that adds members to a type; `@closure`: code without a name
 * - `@use`: a name in code; `@comment`; `@import`
 * - `@callee`, perhaps with `@receiver`: a call
 * - `@injected` with `@type`: a field and what it holds
 * - `@embedded`: brackets around code that the grammar left as tokens, to be parsed in its turn
 * - `@misread`: a sign that the parse is wrong, though it has no error
 *
 * Where two patterns match one name, the earlier pattern wins.
 */
export interface Grammar {
  /** The file in `grammars/`, without `.wasm`. */
  wasm: string;
  query: string;
  /** `header` is the declaration's text up to its name. */
  exported?(header: string, name: string): boolean | null;
  /** This language's words for `this` and `super`. */
  receivers?: ReadonlyMap<string, string>;
  /** Marks before a name that are not part of it. */
  sigils?: RegExp;
  /** Finds the name inside an `@name` capture that holds more. */
  nameIn?(node: Node, text: string): Named | undefined;
  /** What to do with captures of any other name. */
  rules?: Readonly<Record<string, Rule>>;
  /** Blanks what trips the grammar, for a second try after a parse with errors. */
  repair?(text: string): Repair;
}

export interface Named {
  /** Where the name begins. */
  name: Node;
  /** The name, if it is not that node's text: `operator+`, however it is spaced. */
  spelling?: string | undefined;
  owner?: string | undefined;
}

export type Captures = Readonly<Partial<Record<string, Node>>>;
export type Rule = (node: Node, file: { text: string; found: Findings; captures: Captures }) => void;

export interface Repair {
  text: string;
  /** Code was blanked too, so facts may be missing even if the rest parses. */
  lossy: boolean;
}

/** For languages where a keyword shows or hides a declaration. */
export function byKeyword(
  shown: RegExp,
  hidden: RegExp,
  otherwise: boolean | null,
): (header: string) => boolean | null {
  return (header) => (shown.test(header) ? true : hidden.test(header) ? false : otherwise);
}

export function textOf(node: Node, text: string): string {
  return text.slice(node.startIndex, node.endIndex);
}
