import type { TimingCell, TimingCorpus, TimingResult, TimingRun } from "@plumbline/results";
import type { PerArm } from "./arms.js";

// What was asked and observed, and nothing derived from it. A stored result has these shapes too,
// so verifying and merging are just summarizing again.

export type CellEvidence = Pick<TimingCell, "threads" | "shard" | "busy_cores_before"> & PerArm<{ runs: TimingRun[] }>;

export type GraphEvidence = Pick<TimingCorpus["graph"], "baseline" | "candidate" | "schema_diff" | "diff">;

export interface CorpusEvidence extends Omit<TimingCorpus, "graph" | "cells"> {
  graph: GraphEvidence;
  cells: CellEvidence[];
}

export interface TimingEvidence
  extends Pick<TimingResult, "kind" | "shards" | "diff_description" | "settings" | "baseline" | "candidate"> {
  corpora: CorpusEvidence[];
}

export type Design = Pick<TimingEvidence, "kind" | "settings">;

export function isPipeline({ kind }: Pick<TimingEvidence, "kind">): boolean {
  return kind === "codegraph-pipeline";
}
