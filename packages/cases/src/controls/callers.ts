import { groupBy } from "@plumbline/safe-files";
import type { Case } from "../case-files/fields.js";
import { casesOf, type TruthOf } from "../kinds/index.js";
import type { Code } from "../repository/code.js";
import { openRepository } from "../repository/open.js";
import { labelOf } from "../repository/symbols.js";
import { buildTruth } from "../truth/build.js";
import type { UsesOptions } from "../uses/read-uses.js";

export interface CallerCasesOptions extends UsesOptions {
  /** Names to ask about, such as `Alarm.Ring`. By default some are mined. */
  symbols?: readonly string[] | undefined;
  /** How many to mine. */
  count?: number | undefined;
  /** Default 1. */
  seed?: number | undefined;
}

export interface CallerCases {
  commit: string | null;
  dirty: boolean;
  /** Source files by language, the most common first. */
  languages: { name: string; files: number }[];
  cases: TruthOf<"callers">[];
}

/** The cases of the `callers` suite with their answers: for some names, or else mined. */
export async function buildCallerCases(options: CallerCasesOptions): Promise<CallerCases> {
  const snapshot = await openRepository(options);
  const code = await snapshot.code();
  const given = options.symbols?.map((spelling) => caseFor(spelling, code));
  const truth = await buildTruth({
    ...options,
    snapshot,
    given,
    suites: ["callers"],
    sizes: { callers: options.count },
  });
  for (const each of truth.cases) if (each.state === "stale") throw new Error(`${each.reason} Check --symbols.`);
  const languages = [...groupBy([...code.facts.values()], ({ language }) => language)]
    .map(([name, files]) => ({ name, files: files.length }))
    .sort((a, b) => b.files - a.files);
  return { commit: snapshot.commit, dirty: snapshot.dirty, languages, cases: casesOf(truth, "callers") };
}

function caseFor(spelling: string, { symbols }: Code): Case {
  const found = symbols.find(spelling);
  const [symbol] = found;
  if (symbol && found.length === 1) return { kind: "callers", target: spelling, file: symbol.file };
  if (!symbol) throw new Error(`"${spelling}" is not declared in the repository. Check --symbols.`);
  const places = found.slice(0, 5).map((other) => `${labelOf(other)} in ${other.file}`);
  throw new Error(`"${spelling}" names ${found.length} symbols (${places.join(", ")}). Qualify it, or choose another.`);
}
