import { posix } from "node:path";
import { traitsOf } from "@plumbline/truth-readers";
import type { Code } from "../../repository/code.js";
import { type CodeSymbol, isMember } from "../../repository/symbols.js";
import type { TruthContext } from "../../truth/context.js";
import type { Subject } from "../../truth/subject.js";
import { type CallTargets, callTargets } from "../../uses/call-targets.js";
import type { Place, Upstream } from "./shapes.js";

const targetsIn = new WeakMap<Code, CallTargets>();

/** Without a compiler, a call is sure only where its receiver or an import settles it. Any other use of the name is unjudged. */
export function callersByName({ code, users, functions }: TruthContext, subject: Subject): Upstream {
  const targets = targetsIn.get(code) ?? callTargets(code);
  targetsIn.set(code, targets);
  const placeOf = (file: string, line: number): Place => ({ file, line, declared: functions().at(file, line) ?? null });
  const sureIn = (file: string, symbol: CodeSymbol): Place[] =>
    (code.facts.get(file)?.calls ?? []).flatMap((call) => {
      const caller = call.callee === symbol.name ? code.symbols.at(file, call.line) : undefined;
      // A bare call from another file may mean an import of a library's homonym.
      if (!caller || (call.receiver === null && !sees(code, file, symbol))) return [];
      const edge = targets.targetOf(caller, call);
      return edge?.sure && edge.to === symbol ? placeOf(file, call.line) : [];
    });
  return {
    sure: subject.flatMap((symbol) => code.usesInFamily(symbol).flatMap(({ file }) => sureIn(file, symbol))),
    unjudged: subject.flatMap((symbol) => users.named(symbol)).map(({ file, line }) => placeOf(file, line)),
  };
}

/** Whether `file` sees the symbol without a qualifier: as its own, as a neighbour in its package, or by importing its module. */
function sees({ facts }: Code, file: string, symbol: CodeSymbol): boolean {
  const declared = posix.parse(symbol.file);
  if (file === symbol.file) return true;
  if (traitsOf(symbol.language).folderModules)
    return !isMember(symbol) && posix.dirname(file) === (declared.dir || ".");
  return (facts.get(file)?.imports ?? []).some(({ specifier }) => specifier.split(/[^\w-]+/).includes(declared.name));
}
