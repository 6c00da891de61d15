import { memoize } from "@plumbline/safe-files";
import type { Place, Sources } from "../../uses/resolver.js";
import { HEADER } from "./commands.js";
import { targetsIn } from "./targets.js";

const SYSTEM =
  /(?<![a-z])(?:posix|unix|linux|win(?:32|64|dows)?|darwin|mac(?:os)?|osx|(?:free|open|net)?bsd|solaris|android)(?![a-z])/gi;

/** The bodies that a file's call of a function may run, or undefined if that cannot be told. */
export type Linker = (caller: string, prototype: string | undefined, bodies: Place[]) => Place[] | undefined;

/**
 * Chooses among the files that each define one external function, as several programs in a repository may. The build
 * files decide, or else the header that declares it. `prototypes` has the file that first declares each body.
 */
export function linkerFor(sources: Sources, prototypes: Map<Place, string | undefined>): Linker {
  const targets = memoize((_: null) => targetsIn(sources));
  const targetsOf = memoize((file: string) => targets(null).filter((target) => target.has(file)));
  const isProgram = memoize((file: string) =>
    sources.facts.get(file)?.declarations.some(({ name, container }) => name === "main" && container === null),
  );
  const isOneFile = (places: Place[]): boolean => new Set(places.map(({ file }) => file.replace(SYSTEM, ""))).size <= 1;
  return (caller, prototype, bodies) => {
    if (isOneFile(bodies)) return bodies;
    const built = bodies.filter(({ file }) => targetsOf(caller).some((target) => target.has(file)));
    if (built.length > 0) return built;
    const possible = bodies.filter(({ file }) => !(isProgram(caller) && isProgram(file)));
    // Bodies that one target lists together cannot be linked together, so they are twins for different systems.
    const areTwins = targetsOf(possible[0]?.file ?? "").some((target) =>
      possible.every(({ file }) => target.has(file)),
    );
    if (possible.length > 0 && (areTwins || isOneFile(possible))) return possible;
    // A body that has no header of its own may stand in for the one that the header belongs to, as in a test.
    const isHeaded = (body: Place): boolean => HEADER.test(prototypes.get(body) ?? "");
    const declared = possible.filter((body) => prototypes.get(body) === prototype);
    return declared.length > 0 && isOneFile(declared) && possible.every(isHeaded) ? declared : undefined;
  };
}
