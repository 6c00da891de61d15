import { type Looks, planLooks } from "@plumbline/budget";
import { counted, type TimingSettings } from "@plumbline/results";
import type { Arm } from "./arms.js";

export const DEFAULT_TIMEOUT_SECONDS: number = 30 * 60;
export const WARMUP_RUNS = 1;
export const RUN_ORDER = "alternating; the baseline goes first in the warm-up";

export interface PlannedCell {
  corpus: string;
  threads: number;
  shard: number;
}

/** Every cell of the experiment, dealt to the shards in turn so that a large corpus's cells are spread out. */
export function planCells(settings: Pick<TimingSettings, "corpora" | "threads" | "shard_count">): PlannedCell[] {
  return settings.corpora
    .flatMap((corpus) => settings.threads.map((threads) => ({ corpus, threads })))
    .map((cell, index) => ({ ...cell, shard: (index % settings.shard_count) + 1 }));
}

/** Neither arm always inherits the machine from the other. `run` counts from 1. */
export function armOrder(run: number): Arm[] {
  return run % 2 === 1 ? ["baseline", "candidate"] : ["candidate", "baseline"];
}

/** After how many measured rounds a cell may stop. Without `max_runs` there is one look. */
export function looksOf({ runs, max_runs }: Pick<TimingSettings, "runs" | "max_runs">): Looks {
  return planLooks({ least: runs - WARMUP_RUNS, most: (max_runs ?? runs) - WARMUP_RUNS });
}

export function cellName(corpus: string, threads: number): string {
  return `${corpus} at ${counted(threads, "thread")}`;
}
