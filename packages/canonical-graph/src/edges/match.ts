import { append, nameParts } from "@plumbline/safe-files";
import type { Endpoint } from "./edge.js";

/** A declaration as the source has it. */
export interface Declared {
  file: string;
  /** The line of its name. Null for the file itself. */
  line: number | null;
  name?: string | undefined;
  /** Earlier than `line` when an annotation or a return type stands above the name. */
  startLine?: number | undefined;
}

/**
 * Whether a tool's node is this declaration. It goes by line and never by name alone, because overloads share a name.
 * The name only lets a node start above that line.
 */
export function isAt(node: Endpoint, { file, line, name, startLine }: Declared): boolean {
  if (node.file !== file || node.is_file !== (line === null)) return false;
  if (line === null || node.line === line) return true;
  return name !== undefined && (startLine ?? line) <= node.line && node.line < line && isNamed(node, name);
}

/** Some tools store a member as `Owner.name`, `Owner::name` or `Owner#name`. */
export function isNamed(node: Pick<Endpoint, "name">, name: string): boolean {
  return node.name === name || nameParts(node.name).at(-1) === name;
}

/**
 * Finds a node among many declarations, by the rule of `isAt`. Of several on one line it takes the one with the node's
 * name. It gives null if there is none, or if the name does not tell them apart.
 */
export function endpointMatcher<T extends Declared>(declarations: Iterable<T>): (node: Endpoint) => T | null {
  const byLine = new Map<string, T[]>();
  for (const declared of declarations) {
    const last = declared.line ?? 0;
    for (let line = Math.min(declared.startLine ?? last, last); line <= last; line += 1) {
      append(byLine, `${declared.line === null ? 0 : line}:${declared.file}`, declared);
    }
  }
  return (node) => {
    const there = byLine.get(`${node.is_file ? 0 : node.line}:${node.file}`)?.filter((each) => isAt(node, each)) ?? [];
    const named = there.length > 1 ? there.filter(({ name }) => name !== undefined && isNamed(node, name)) : there;
    return named.length === 1 ? (named[0] ?? null) : null;
  };
}
