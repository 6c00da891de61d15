import { posix } from "node:path";
import { groupBy } from "@plumbline/safe-files";
import { type Declared, type UseList, usesIn } from "@plumbline/truth-readers";
import { isCallable } from "../repository/symbols.js";

/** A distinct pair of functions of which one entered the other while the tests ran. */
export interface RanCall {
  /** The file and the line of the call. */
  file: string;
  line: number;
  /** The ids of declarations. A null caller is the file's top-level code. */
  caller: number | null;
  callee: number;
  /** False where something unseen may stand between the two, as `sorted` does before its key. */
  sure: boolean;
}

interface End {
  file: string;
  name: string;
  line: number;
  end_line: number | null;
  is_file: boolean;
}

/** An edge in the shape that `canonical-graph` reads and writes. */
export interface TrueCall {
  from: End;
  to: End;
  kind: "calls" | "instantiates";
  native_kind: string;
  /** The first place where the caller makes this call. */
  site: { line: number };
}

/**
 * The function whose code a declaration is part of. Null for what runs outside any, which counts as the file's.
 * A nested function and a method of an anonymous class are callers of their own.
 */
export function callerOf(declarations: readonly Declared[], within: Declared | null): Declared | null {
  return within && !isCallable(within) ? callerOf(declarations, declarations[within.parent ?? -1] ?? null) : within;
}

/**
 * Each distinct pair of a caller and a callee in the repository, one file at a time. A construction leads to its type.
 * A call that only a run of the tests shows has the `native_kind` "observed".
 */
export function* trueCalls(list: UseList & { ran?: RanCall[] }): Generator<TrueCall> {
  const ran = groupBy(list.ran?.filter(({ sure }) => sure) ?? [], ({ file }) => file);
  for (const entry of list.files) {
    const seen = new Set<string>();
    const top = { file: entry.file, name: posix.basename(entry.file), line: 1, end_line: null, is_file: true };
    for (const use of usesIn(list, entry)) {
      const callee = use.to.in === "repository" && use.form === "direct" ? use.to.targets[0] : undefined;
      if (!callee || (use.role !== "call" && use.role !== "new")) continue;
      const caller = callerOf(list.declarations, use.within);
      const kind = use.role === "call" ? "calls" : "instantiates";
      const pair = `${caller?.id} ${callee.id} ${kind}`;
      if (seen.has(pair)) continue;
      seen.add(pair);
      yield {
        from: caller ? endOf(caller) : top,
        to: endOf(callee),
        kind,
        native_kind: kind,
        site: { line: use.line },
      };
    }
    for (const { caller, callee, line } of ran.get(entry.file) ?? []) {
      const [from, entered] = [list.declarations[caller ?? -1], list.declarations[callee] as Declared];
      const type = entered.kind === "constructor" ? list.declarations[entered.parent ?? -1] : undefined;
      const kind = type ? "instantiates" : "calls";
      if (seen.has(`${from?.id} ${callee} calls`) || seen.has(`${from?.id} ${(type ?? entered).id} ${kind}`)) continue;
      yield {
        from: from ? endOf(from) : top,
        to: endOf(type ?? entered),
        kind,
        native_kind: "observed",
        site: { line },
      };
    }
  }
}

function endOf({ file, name, line, endLine }: Declared): End {
  return { file, name, line, end_line: endLine, is_file: false };
}
