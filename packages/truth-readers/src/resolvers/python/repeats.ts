import type { Question } from "../lsp/questions.js";
import type { Module } from "./project.js";

/** A name that stands alone, and so may be a parameter or the target of an assignment. */
const MAY_BE_BOUND = /(?<![\w.])\w+(?![\w(.])/g;
const AFTER_SELF = /(?<![\w.])self\.$/;

/**
 * Gives one key to the questions of a file that must have one answer, so that only the first is sent: those about a
 * global that nothing in the file can shadow, and those about one member of `self` in one class.
 */
export function repeatKeys({
  code,
  facts,
  imports,
  importLines,
  declared,
}: Module): (asked: Question) => string | undefined {
  const lines = code.split("\n");
  const unsteady = new Set(
    lines.flatMap((text, at) => (importLines.has(at + 1) ? [] : (text.match(MAY_BE_BOUND) ?? []))),
  );
  for (const { alias, nested } of imports) if (nested || declared.has(alias)) unsteady.add(alias);
  for (const [name, own] of declared) if (own.length > 1 || own[0]?.container !== null) unsteady.add(name);
  const classes = facts.declarations.filter(({ kind }) => kind === "class");
  const narrowsSelf = /isinstance\(self\b/.test(code);
  return ({ name, line, column, member, role }) => {
    const text = lines[line - 1] ?? "";
    // A word in a string or a comment has no answer, and a name in an f-string is blanked like one.
    if (role === "import" || !text.startsWith(name, column) || /\W/.test(name)) return undefined;
    if (!member) return unsteady.has(name) ? undefined : `${role} ${name}`;
    if (narrowsSelf || !AFTER_SELF.test(text.slice(Math.max(0, column - 6), column))) return undefined;
    const holder = classes.findLast(({ startLine, endLine }) => startLine <= line && line <= endLine);
    // A read and a write of a property lead to different functions.
    return holder && `${role} ${holder.line} ${name} ${/^\s*\S{0,2}=/.test(text.slice(column + name.length))}`;
  };
}
