import { availableParallelism } from "node:os";
import { ARMS } from "../arms.js";
import { isBusy } from "../busy.js";
import { probeBusyCores } from "./machine-load.js";
import type { Experiment } from "./setup.js";

export interface Watcher {
  /** Returns how many cores are busy, and warns of a busy machine once. */
  beforeCell(): Promise<number | null>;
  /** `until` is how many runs the cell is now known to need. */
  beforeTrial(message: string, until: number): void;
}

/** Tells the user how far the experiment is. Its total grows when a cell gets more rounds. */
export function watchExperiment({ settings, options }: Experiment, cellCount: number): Watcher {
  let total = cellCount * settings.runs * ARMS.length;
  let done = 0;
  let planned = settings.runs;
  let warned = false;
  return {
    async beforeCell(): Promise<number | null> {
      planned = settings.runs;
      const cores = await probeBusyCores(options.signal);
      if (!warned && cores !== null && isBusy(cores, availableParallelism())) {
        warned = true;
        options.onProgress?.({
          message: `Warning: the machine is busy (${cores.toFixed(1)} cores), so times will be noisy.`,
        });
      }
      return cores;
    },
    beforeTrial(message: string, until: number): void {
      total += (until - planned) * ARMS.length;
      planned = until;
      options.onProgress?.({ message, done: done++, total });
    },
  };
}
