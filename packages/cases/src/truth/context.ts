import type { LanguageTruth } from "@plumbline/results";
import type { UseList } from "@plumbline/truth-readers";
import type { Case } from "../case-files/fields.js";
import { type Caveats, collectCaveats } from "../caveats.js";
import { once } from "../collections.js";
import type { TestRun } from "../observed/open.js";
import type { Code } from "../repository/code.js";
import type { Repository } from "../repository/open.js";
import { type Basis, type BasisOptions, describeResolution, usesOf } from "../uses/read-uses.js";
import { indexReferences, type References } from "../uses/references.js";
import { findUsers, type Users } from "../uses/sites.js";
import { type CallGraph, callGraph } from "./call-graph.js";
import { type Functions, indexFunctions } from "./functions.js";
import { proseMentions } from "./prose.js";

/** Everything that the truth of a case is read from. Mining reads the same, so the two cannot disagree. */
export interface TruthContext {
  repository: Repository;
  code: Code;
  /** Every case whose truth is being read. Empty while cases are mined. */
  asked: readonly Case[];
  basis: Basis;
  languages: LanguageTruth[];
  /** The paths besides the sources that the compilers read or looked for. */
  consulted: string[];
  /** Null unless the user gave a record. */
  testRun: TestRun | null;
  references: References;
  users: Users;
  graph(): CallGraph;
  functions(): Functions;
  /** The source files that spell a declared name only in comments and strings. */
  proseOf(name: string): string[];
  caveats: Caveats;
  /** Why a case has no answer on the basis `compiler`, and what to do. */
  unseen(name: string, language: string): Stale;
}

/** Why a case cannot be scored. `unjudged` says that the case is sound, and the source does not settle it. */
export interface Stale {
  reason: string;
  unjudged?: true;
}

/** `compilers` is from `compilersOf`. It is null when no case needs a compiler, and then none runs. */
export async function openContext(
  repository: Repository,
  options: BasisOptions,
  compilers: unknown,
  testRun: TestRun | null = null,
): Promise<TruthContext> {
  const code = await repository.code();
  const list: UseList =
    compilers === null
      ? { declarations: [], files: [], overrides: [], languages: [], consulted: [] }
      : await usesOf(repository, options, compilers);
  const references = indexReferences(list, code);
  const resolution = describeResolution(list);
  const caveats = collectCaveats();
  for (const caveat of resolution.caveats) caveats.add(caveat);
  return {
    repository,
    code,
    asked: [],
    basis: options.basis ?? "auto",
    languages: resolution.languages,
    consulted: list.consulted,
    testRun,
    references,
    users: findUsers(code, references),
    graph: once(() => callGraph(repository, code, references)),
    functions: once(() => indexFunctions(list, code)),
    proseOf: proseMentions(repository, code),
    caveats,
    unseen(name: string, language: string): Stale {
      const install = list.languages.find((each) => each.language === language)?.fallback?.install;
      const remedy = install
        ? `Use --basis auto, or install it: ${install}`
        : "Give a SCIP index with --scip, or use --basis auto.";
      return { reason: `No compiler can see ${name}. ${remedy}` };
    },
  };
}
