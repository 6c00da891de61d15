import { type Observation, unpackPositions } from "@plumbline/results";
import { type Declared, languageOf } from "@plumbline/truth-readers";
import { functionAt } from "../../observed/places.js";
import type { Functions } from "../../truth/functions.js";

/** The test files that ran a function, and those that ran only something written inside it. */
export interface Runners {
  sure: Set<string>;
  possible: Set<string>;
  /** It also ran outside any test, so a change to it can break every test that imports its way to it. */
  atImport: boolean;
}

export interface Runs {
  of(declarations: Declared[]): Runners;
  /** The test files whose run is known. */
  tests: string[];
  /** Whether the record could have shown this file's functions running. */
  sees(file: string): boolean;
}

const indexes = new WeakMap<Observation, Runs>();

export function runsOf(record: Observation, { byFile }: Functions): Runs {
  const runs = indexes.get(record) ?? indexRuns(record, byFile);
  indexes.set(record, runs);
  return runs;
}

function indexRuns({ places, tests, at_import }: Observation, byFile: Functions["byFile"]): Runs {
  const runners = new Map<Declared, Runners>();
  const runnersOf = (declared: Declared): Runners => {
    if (!runners.has(declared)) runners.set(declared, { sure: new Set(), possible: new Set(), atImport: false });
    return runners.get(declared) as Runners;
  };
  const found = places.map((place) => functionAt(byFile.get(place.file) ?? [], place));
  const foundIn = (packed: string) => unpackPositions(packed).flatMap((at) => found[at] ?? []);
  for (const { file, ran } of tests)
    for (const { declared, sure } of foundIn(ran)) runnersOf(declared)[sure ? "sure" : "possible"].add(file);
  for (const { declared, sure } of foundIn(at_import))
    if (sure || declared.line === declared.endLine) runnersOf(declared).atImport = true;
  const known = tests.filter(({ outcome }) => outcome !== "crashed").map(({ file }) => file);
  const covered = new Set(places.map(({ file }) => file));
  const languages = new Set([...covered].map((file) => languageOf(file)));
  return {
    tests: known,
    // Coverage often leaves the test files out.
    sees: (file) => covered.has(file) || (languages.has(languageOf(file)) && !tests.some((test) => test.file === file)),
    of(declarations) {
      const own = declarations.map(runnersOf);
      const nested = declarations.flatMap(({ file, startLine, endLine }) =>
        (byFile.get(file) ?? []).filter((each) => each.local && startLine <= each.line && each.line <= endLine),
      );
      const sure = new Set(own.flatMap((each) => [...each.sure]));
      const inside = [...own, ...nested.map(runnersOf)].flatMap((each) => [...each.sure, ...each.possible]);
      const possible = new Set(inside.filter((file) => !sure.has(file)));
      return { sure, possible, atImport: own.some(({ atImport }) => atImport) };
    },
  };
}
