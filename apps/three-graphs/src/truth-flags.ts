import type { MineOptions, TruthOptions } from "@plumbline/cases";
import { KIND_NAMES, KIND_TABLE, type KindName } from "@plumbline/cases/kinds";
import {
  choiceFlag,
  choiceListFlag,
  type Flag,
  integerFlag,
  listFlag,
  repeatedFlag,
  switchFlag,
  textFlag,
} from "@plumbline/command-line";

/** The flags of every command that reads a repository's source. */
export const sourceFlags = {
  repo: { ...textFlag("repo", "The repository, or a folder in it; it is only read"), demandOption: true },
  basis: choiceFlag("basis", "What the truth rests on (default: auto, a compiler where one can see)", [
    "auto",
    "name",
    "compiler",
  ]),
  scip: textFlag("scip", "A SCIP index of the repository, for compiler truth in any language"),
  observed: textFlag("observed", "A run of the tests, as `three-graphs observe` recorded it"),
  reader: repeatedFlag("A module that reads another language; may be repeated"),
  resolver: repeatedFlag("A module that says where the names of a language lead; may be repeated"),
} as const;

export const SUITES = [...KIND_NAMES, "blast"] as const;

/** A kind that has one case at most needs no size. */
const sizeFlags = Object.fromEntries(
  KIND_NAMES.filter((name) => KIND_TABLE[name].sizes.default > 1).map((name) => {
    const { sizes } = KIND_TABLE[name];
    const about = `How many ${name} cases to mine (default: up to ${sizes.default}, or ${sizes.quick} with --quick)`;
    return [`${name}-cases`, integerFlag(`${name}-cases`, about)];
  }),
) as Record<`${KindName}-cases`, Flag<number>>;

/** The flags of every command that mines cases. */
export const mineFlags = {
  ...sourceFlags,
  suites: choiceListFlag("suites", "The suites to use; blast is all but retrieval (default: all)", SUITES),
  seed: integerFlag("seed", "The seed for mining (default: 1)"),
  quick: switchFlag("Mine few cases of each kind, for a first look"),
  ...sizeFlags,
} as const;

/** The flags of every command that needs truth. */
export const truthFlags = {
  ...mineFlags,
  cases: textFlag("cases", "Retrieval cases (cases.jsonl). With no case file, both suites are mined"),
  blast: textFlag("blast", "Cases of every other kind (blast.jsonl)"),
  "id-families": listFlag(
    "id-families",
    "The id prefixes that compete for a rank (default: those of the expected ids)",
  ),
} as const;

type Values<Flags> = {
  [Name in keyof Flags]?: (Flags[Name] extends { coerce(value: unknown): infer Value } ? Value : boolean) | undefined;
} & { repo: string };

export function mineOptions(flags: Values<typeof mineFlags>): MineOptions {
  const { repo, suites, basis, scip, observed, reader: readers, resolver: resolvers, seed, quick } = flags;
  const sizes = Object.fromEntries(KIND_NAMES.map((name) => [name, flags[`${name}-cases`]]));
  return { repo, suites, basis, scip, observed, readers, resolvers, seed, quick, sizes };
}

export function truthOptions(flags: Values<typeof truthFlags>): TruthOptions {
  return { ...mineOptions(flags), cases: flags.cases, blast: flags.blast, idFamilies: flags["id-families"] };
}
