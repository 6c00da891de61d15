import type { TruthOf } from "@plumbline/cases";
import { memberName, type Truth } from "@plumbline/results";
import { type AnswerItem, bearing } from "@plumbline/retrieval-scoring";
import { finderOf } from "../callers/function-suite.js";

interface Claims {
  right: Set<string>;
  /** Each with the place of a use. */
  wrong: Map<string, { file: string; line: number }>;
  unjudged: Set<string>;
}

/** Sorts the functions that a tool calls unused. A claim about anything else, such as a file or a variable, is unjudged. */
export function judgeClaims(truth: TruthOf<"unused">, whole: Truth, items: readonly AnswerItem[]): Claims {
  const claims: Claims = { right: new Set(), wrong: new Map(), unjudged: new Set() };
  const find = finderOf(whole);
  for (const item of items) {
    const { file, symbol, line } = item;
    const around = find(item) ?? [];
    // An unused variable lies in a function that may well be used.
    const meant = symbol === undefined ? around : bearing(symbol, around);
    const verdicts = meant.map(({ index }) => truth.verdicts[file]?.split(" ")[index] ?? "?");
    const [first] = meant;
    const member = memberName(file, first?.label ?? symbol ?? `line ${line ?? 1}`);
    if (first && verdicts.every((verdict) => verdict === "-")) claims.right.add(member);
    else if (first && verdicts.every((verdict) => verdict.includes(":"))) {
      const [user = 0, at = 1] = (verdicts[0] ?? "").split(":").map(Number);
      claims.wrong.set(member, { file: truth.using_files[user] ?? file, line: at });
    } else claims.unjudged.add(member);
  }
  return claims;
}
