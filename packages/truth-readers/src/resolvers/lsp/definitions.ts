import type { Location } from "vscode-languageserver-protocol";
import type { FoundUse, Place } from "../../uses/resolver.js";
import type { Question } from "./questions.js";
import type { Server } from "./server.js";

/** The path of names just before a member: `a.b.` or `a::b::`. */
const QUALIFIER = /(?<![\w.:)\]?])(\w+)(?:(?:\.|::)\w+)*(?:\.|::)$/;
/** After a variable's name, the first name of a declared type that takes no arguments. */
const DECLARED_TYPE = /^\s*:\s*(?:&(?:'\w+ )?(?:mut )?)?(\w+)(?:(?:\.|::)\w+)*\s*(?:[,)=;]|\| None|$)/;
const LOOK_BACK = 200;

export async function definitionsAt(
  server: Server,
  at: Place,
  method = "textDocument/definition",
): Promise<FoundUse["to"]> {
  const locations = [(await server.ask<Location | Location[]>(method, at)) ?? []].flat();
  const places = locations.flatMap((location) => server.placeOf(location) ?? []);
  return places.length > 0 ? places : locations.length > 0 ? "library" : "unknown";
}

/**
 * Whether a name that the server could not place belongs to a library that is not installed: it is imported from one,
 * or is a member of a value whose declared type is. `foreignIn` gives the names that a file imports from such libraries.
 * `typed` has the only variables whose type is worth a question.
 */
export async function isForeign(
  server: Server,
  question: Question,
  foreignIn: (file: string) => ReadonlySet<string>,
  typed?: ReadonlySet<string>,
): Promise<boolean> {
  const { file, name, line, column, member } = question;
  if (!member) return foreignIn(file).has(name);
  const before = server.linesOf(file)[line - 1]?.slice(Math.max(0, column - LOOK_BACK), column) ?? "";
  const [, head] = QUALIFIER.exec(before) ?? [];
  if (head === undefined) return false;
  const mayBeTyped = before.endsWith(".") && (typed?.has(/(\w+)\.$/.exec(before)?.[1] ?? "") ?? true);
  const shadowed = mayBeTyped ? await definitionsAt(server, { ...question, column: column - 2 }) : "unknown";
  const [variable] = Array.isArray(shadowed) ? shadowed : [];
  const after =
    variable && server.linesOf(variable.file)[variable.line - 1]?.slice((variable.column ?? 0) + variable.name.length);
  const type = DECLARED_TYPE.exec(after ?? "")?.[1];
  return variable && type !== undefined ? foreignIn(variable.file).has(type) : foreignIn(file).has(head);
}
