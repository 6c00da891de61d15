import { countAtMost, lineStarts } from "../../parsing/lines.js";
import type { FoundUse } from "../../uses/resolver.js";
import { COMPUTED } from "../../uses/use-list.js";

const FORMS = /[)\]]\(|(?<![\w.])getattr\(|\b(?:async )?(?:with|for)\b|(?<=[\w)\]])\[/g;
const SPECIAL_METHODS: Record<string, string[]> = {
  with: ["__enter__", "__exit__"],
  "async with": ["__aenter__", "__aexit__"],
  for: ["__iter__", "__next__"],
  "async for": ["__aiter__", "__anext__"],
  "[": ["__getitem__", "__setitem__", "__delitem__"],
};
/** The second argument of `getattr`, where it is a plain string. */
const LITERAL_NAME = /^getattr\([^,]*,\s*["'](\w+)["']\s*[,)]/;
const LOOK_AHEAD = 200;

/** The uses that have no name to ask about: a call of what an expression gives, `getattr`, and special methods. */
export function unnamedUses(text: string, code: string): FoundUse[] {
  const starts = lineStarts(code);
  return [...code.matchAll(FORMS)].flatMap(({ 0: form, index }): FoundUse[] => {
    const line = countAtMost(starts, index);
    const place = { line, column: index - (starts[line - 1] ?? 0) };
    const member = (name: string): FoundUse => ({ ...place, name, role: "reference", to: "unknown", member: true });
    const special = SPECIAL_METHODS[form];
    if (special) return special.map(member);
    const literal = LITERAL_NAME.exec(text.slice(index, index + LOOK_AHEAD))?.[1];
    return [
      literal ? member(literal) : { ...place, name: COMPUTED, role: "call", to: [], member: form === "getattr(" },
    ];
  });
}
