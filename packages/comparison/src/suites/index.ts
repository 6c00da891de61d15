import type { KindName } from "@plumbline/cases";
import type { ScoredTruthCase, Truth } from "@plumbline/results";
import { callers } from "./callers/index.js";
import { changes } from "./changes/index.js";
import { impact } from "./impact/index.js";
import { reach } from "./reach/index.js";
import { retrieval } from "./retrieval/index.js";
import type { Suite } from "./suite.js";
import { tests } from "./tests/index.js";
import { trace } from "./trace/index.js";
import { unused } from "./unused/index.js";

const SUITES: Record<KindName, Suite> = { impact, callers, reach, tests, unused, trace, changes, retrieval };

export function suiteNamed(name: string): Suite {
  if (!Object.hasOwn(SUITES, name)) throw new Error(`This release does not know the suite "${name}". Upgrade it.`);
  return SUITES[name as KindName];
}

/** The cases that are asked: all but the stale ones. */
export function casesToAsk({ cases }: Truth): ScoredTruthCase[] {
  return cases.filter((truth) => truth.state === "scored");
}
