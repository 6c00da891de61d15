import type { Caveat } from "@plumbline/results";
import type { Case } from "../case-files/fields.js";
import { kindOf } from "../kinds/index.js";
import { type CaseFile, KIND_TABLE, needsCompiler } from "../kinds/table.js";
import { openTestRun } from "../observed/open.js";
import { absentSource } from "../repository/checkout.js";
import { noteUnreadCode } from "../repository/code.js";
import { openRepository } from "../repository/open.js";
import { openContext } from "../truth/context.js";
import { checkBasis, compilersOf } from "../uses/read-uses.js";
import { drawSuite } from "./draw-suite.js";
import { type MineOptions, sizesOf } from "./options.js";

type MinedCases = Record<CaseFile, Case[]>;

export interface MinedSuite extends MinedCases {
  /** Cases that no seed or size puts into the suite above. Tune on that one, and confirm on this. */
  validation: MinedCases;
  caveats: Caveat[];
}

/** Makes cases from a repository: the same ones for the same source, history and options. */
export async function mineSuite(options: MineOptions): Promise<MinedSuite> {
  checkBasis(options);
  const repository = await openRepository(options);
  const testRun = await openTestRun(repository, options);
  const compilers = needsCompiler([...sizesOf(options).keys()]) ? await compilersOf(repository, options) : null;
  const context = await openContext(repository, options, compilers, testRun);
  const development = byFile(await drawSuite(context, options, "development"));
  const validation = byFile(await drawSuite(context, options, "validation"));
  noteUnreadCode(context.code, context.caveats);
  return {
    ...development,
    validation,
    caveats: [...(await absentSource(repository)).caveats, ...context.caveats.list()],
  };
}

function byFile(cases: Case[]): MinedCases {
  const of = (file: CaseFile): Case[] => cases.filter((asked) => KIND_TABLE[kindOf(asked)].file === file);
  return { blast: of("blast"), retrieval: of("retrieval") };
}
