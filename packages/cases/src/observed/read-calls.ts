import type { UseList } from "@plumbline/truth-readers";
import { openRepository } from "../repository/open.js";
import { readUses, type UsesOptions } from "../uses/read-uses.js";
import type { RanCall } from "../uses/true-calls.js";
import { type ObservedOptions, openTestRun } from "./open.js";
import { ranCalls } from "./ran-calls.js";

export interface KnownCalls extends UseList {
  /** Absent without a record that shows calls. */
  ran?: RanCall[];
}

/** What the compilers say of a repository's calls, and what a run of its tests adds. */
export async function readCalls(options: UsesOptions & ObservedOptions): Promise<KnownCalls> {
  const snapshot = await openRepository(options);
  const testRun = await openTestRun(snapshot, options);
  const list = await readUses({ ...options, snapshot });
  return testRun?.record.calls.length ? { ...list, ran: ranCalls(list, testRun.record) } : list;
}
