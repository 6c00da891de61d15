import { countAtMost, lineStarts } from "../../parsing/lines.js";
import type { FoundUse } from "../../uses/resolver.js";
import { COMPUTED } from "../../uses/use-list.js";

const FORMS = /[)\]]\(|(?<![\w.])getattr\(|\b(?:async +)?with\b/g;
/** The second argument of `getattr`, where it is a plain string. */
const LITERAL_NAME = /^getattr\([^,]*,\s*["'](\w+)["']\s*[,)]/;
const LOOK_AHEAD = 200;

/** The uses that have no name to ask about: a call of what an expression gives, `getattr`, and the methods of `with`. */
export function unnamedUses(text: string, code: string): FoundUse[] {
  const starts = lineStarts(code);
  return [...code.matchAll(FORMS)].flatMap(({ 0: form, index }): FoundUse[] => {
    const line = countAtMost(starts, index);
    const place = { line, column: index - (starts[line - 1] ?? 0) };
    const member = (name: string): FoundUse => ({ ...place, name, role: "reference", to: "unknown", member: true });
    if (form.endsWith("with"))
      return (form === "with" ? ["__enter__", "__exit__"] : ["__aenter__", "__aexit__"]).map(member);
    const literal = LITERAL_NAME.exec(text.slice(index, index + LOOK_AHEAD))?.[1];
    return [
      literal ? member(literal) : { ...place, name: COMPUTED, role: "call", to: [], member: form === "getattr(" },
    ];
  });
}
