import { append } from "@plumbline/safe-files";
import type { FileFacts } from "../facts.js";
import { traitsOf } from "../reading/select.js";
import type { FoundUse } from "../uses/resolver.js";

export type Syntax = Pick<FoundUse, "role" | "member" | "chained">;

/** How far back a receiver is looked for. */
const LOOK_BACK = 200;

/** For a compiler that says only where a name leads: how the name is used, from the reader's facts and the text. */
export function syntaxOf(facts: FileFacts, lines: string[]): (name: string, line: number, column: number) => Syntax {
  const calls = new Map<string, (number | undefined)[]>();
  for (const [index, { callee, line }] of facts.calls.entries()) {
    append(calls, `${line} ${callee}`, facts.columns?.calls[index]);
  }
  const imports = new Set(facts.imports.map(({ line }) => line));
  const hasArrows = traitsOf(facts.language).arrows;
  return (name, line, column) => {
    const text = lines[line - 1] ?? "";
    const exact = text.startsWith(name, column);
    const covers = (at: number | undefined): boolean =>
      at === undefined || !exact || (at >= column && at < column + name.length);
    const called = calls.get(`${line} ${name}`)?.some(covers);
    const own = text.slice(Math.max(0, column - LOOK_BACK), column).trim();
    // A chain may go on from the line before, with the dot first.
    const before = /^(?:\??\.|->)$/.test(own) ? `${lines[line - 2]?.trimEnd().slice(-2)}${own}` : own;
    const tail = hasArrows ? before.slice(-4).replace(/->$/, ".") : before.slice(-4);
    return {
      role: called ? "call" : imports.has(line) ? "import" : "reference",
      member: /(?:[^.]\.|::)$/.test(tail),
      chained: /\)[?!]?\.$/.test(tail),
    };
  };
}
