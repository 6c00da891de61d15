import { type Observation, unpackPositions } from "@plumbline/results";
import { groupBy } from "@plumbline/safe-files";
import { CALLABLE_KINDS, type Declared, type Use, type UseList, usesIn } from "@plumbline/truth-readers";
import { callerOf, type RanCall } from "../uses/true-calls.js";
import { functionAt } from "./places.js";

/** The language calls these without their being named. The collector calls `__del__` from anywhere. */
const SPECIAL = /^__(?!del__)\w+__$/;

/** The calls of a record that leave the files which a compiler read. A lambda's calls go to the function around it. */
export function ranCalls(list: UseList, { places, calls }: Observation): RanCall[] {
  const functions = groupBy(
    list.declarations.filter(({ kind }) => (CALLABLE_KINDS as readonly string[]).includes(kind)),
    ({ file }) => file,
  );
  const found = places.map((place) => functionAt(functions.get(place.file) ?? [], place));
  const byFile = groupBy(calls.map(unpackPositions), ([from = -1]) => places[from]?.file);
  return list.files.flatMap((entry) => {
    const leaving = byFile.get(entry.file) ?? [];
    const uses = leaving.length > 0 ? usesIn(list, entry) : [];
    const byLine = groupBy(uses, ({ line }) => line);
    const byCaller = groupBy(uses, ({ within }) => callerOf(list.declarations, within));
    const distinct = new Map<string, RanCall>();
    for (const [from = -1, to = -1, line = 0, deferred] of leaving) {
      const [caller, callee] = [found[from]?.declared ?? null, found[to]];
      if (!callee?.sure) continue;
      const sure = isOwnCall(callee.declared, deferred === 1, byLine.get(line) ?? [], byCaller.get(caller) ?? []);
      const key = `${caller?.id} ${callee.declared.id}`;
      if (!distinct.get(key)?.sure)
        distinct.set(key, { file: entry.file, line, caller: caller?.id ?? null, callee: callee.declared.id, sure });
    }
    return [...distinct.values()];
  });
}

/**
 * A profiler sees no built-in function, so it gives a callback to whoever called `sorted` or `map`, and a generator to
 * whoever advanced it. The source tells these from calls.
 */
function isOwnCall(callee: Declared, isDeferred: boolean, onLine: Use[], inCaller: Use[]): boolean {
  const isCall = ({ role }: Use): boolean => role === "call" || role === "new";
  const names = ({ name, to }: Use): boolean =>
    name === callee.name || (to.in === "repository" && to.targets.includes(callee));
  if ([...onLine, ...inCaller].some((use) => isCall(use) && names(use))) return true;
  if (SPECIAL.test(callee.name)) return true;
  if (isDeferred) return false;
  const isLibrary = ({ to, form }: Use): boolean => to.in === "library" && form === "direct";
  const calls = onLine.filter(isCall);
  if (calls.some(isLibrary) && inCaller.some(names)) return false;
  return calls.length > 0 ? !calls.every(isLibrary) : onLine.some(names);
}
