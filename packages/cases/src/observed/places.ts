import type { ObservedPlace } from "@plumbline/results";
import type { Declared } from "@plumbline/truth-readers";

/** `sure`: the function itself ran. Otherwise the place is only written inside it, as a lambda is. */
export interface Found {
  declared: Declared;
  sure: boolean;
}

/** The innermost of a file's functions that a place of a record lies in. */
export function functionAt(
  functions: readonly Declared[],
  { line, sort, name = "" }: ObservedPlace,
): Found | undefined {
  const around = functions
    .filter(({ startLine, endLine }) => startLine <= line && line <= endLine)
    .sort((a, b) => b.startLine - a.startLine || a.endLine - b.endLine);
  const [innermost] = around;
  if (!innermost) return undefined;
  if (sort === "block") return { declared: innermost, sure: true };
  if (sort === "line") {
    // A function's first line also runs when it is declared.
    const holding = around.find((each) => each.line < line);
    if (holding) return { declared: holding, sure: true };
    return innermost.endLine === line ? { declared: innermost, sure: false } : undefined;
  }
  const named = around.find((each) => bears(each, name));
  const isAnonymous = name === "" || name.endsWith("default__") || name.endsWith("_default");
  return { declared: named ?? innermost, sure: named !== undefined || (isAnonymous && innermost.line === line) };
}

/** V8 writes `get total` and `exports.total`, a transform may write `_total2`, and a constructor has its class's name. */
function bears({ name, kind, container }: Declared, written: string): boolean {
  const last = written.split(/[ .]/).at(-1) as string;
  const names = kind === "constructor" && container !== null ? [name, container] : [name];
  return names.some((each) => each === last || each === last.replace(/^_|\d$/g, ""));
}
