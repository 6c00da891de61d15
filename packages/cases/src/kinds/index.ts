import { createHash } from "node:crypto";
import type { ScoredTruthCase, Truth, TruthCase } from "@plumbline/results";
import type { z } from "zod";
import type { Case } from "../case-files/fields.js";
import { callers } from "./callers/index.js";
import { changes } from "./changes/index.js";
import { impact } from "./impact/index.js";
import type { Kind } from "./kind.js";
import { reach } from "./reach/index.js";
import { retrieval } from "./retrieval/index.js";
import { KIND_NAMES, type KindName } from "./table.js";
import { tests } from "./tests/index.js";
import { trace } from "./trace/index.js";
import { unused } from "./unused/index.js";

const KINDS = { impact, callers, reach, tests, unused, trace, changes, retrieval } satisfies Record<KindName, Kind>;

/** A scored case of one kind. */
export type TruthOf<Name extends KindName> = ScoredTruthCase & z.infer<(typeof KINDS)[Name]["truthSchema"]>;

/** A truth whose cases narrow by their `kind`. */
export type TypedTruth = Omit<Truth, "cases"> & {
  cases: (Exclude<TruthCase, ScoredTruthCase> | { [Name in KindName]: TruthOf<Name> & { kind: Name } }[KindName])[];
};

export function kindNamed(name: KindName): Kind {
  return KINDS[name];
}

export function kindOf({ kind }: Case): KindName {
  return KIND_NAMES.find((name) => kindNamed(name).caseSchema.shape.kind.values.has(kind)) as KindName;
}

export function caseId(asked: Case): string {
  const name = kindOf(asked);
  const question = JSON.stringify(kindNamed(name).identity(asked));
  return `${name}-${createHash("sha256").update(question).digest("hex").slice(0, 10)}`;
}

/** The cases of one kind that are asked: all but the stale ones. */
export function casesOf<Name extends KindName>({ cases }: Pick<Truth, "cases">, name: Name): TruthOf<Name>[] {
  return cases.filter(({ state, kind }) => state === "scored" && kind === name) as TruthOf<Name>[];
}

/** Says what is wrong with the first stored case that does not have the shape of its kind. */
export function malformedCase({ cases }: Truth): string | undefined {
  for (const each of cases.filter(({ state }) => state === "scored")) {
    const name = KIND_NAMES.find((known) => known === each.kind);
    if (!name) return `case ${each.id} is of kind "${each.kind}", which this release does not know.`;
    const [issue] = kindNamed(name).truthSchema.safeParse(each).error?.issues ?? [];
    if (issue) return `case ${each.id} is damaged at ${issue.path.join(".")}: ${issue.message}.`;
  }
  return undefined;
}
