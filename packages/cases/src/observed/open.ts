import { createHash } from "node:crypto";
import type { Observation } from "@plumbline/results";
import type { Repository } from "../repository/open.js";

export interface ObservedOptions {
  /** The path of a record that `three-graphs observe` wrote. */
  observed?: string | undefined;
}

/** A run of the tests on this very source. */
export interface TestRun {
  record: Observation;
  /** Of what the tests did, so two runs that did the same have one hash. */
  hash: string;
}

export async function openTestRun(repository: Repository, { observed }: ObservedOptions): Promise<TestRun | null> {
  if (observed === undefined) return null;
  const record = await (await import("@plumbline/test-recorder")).readObservation(observed, repository);
  const { places, tests, at_import, calls } = record;
  const done = JSON.stringify([places, tests, at_import, calls]);
  return { record, hash: createHash("sha256").update(done).digest("hex") };
}
