import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const PROBE_MS = 150;

export interface Watched {
  /** The CPU time of the whole machine, less this process. */
  usedMs: number | null;
  watched_ms: number;
}

/** Call the result later for what the machine has used since. */
export function watchMachine(): () => Watched {
  const [started, start] = [performance.now(), othersCpuMs()];
  return () => {
    const end = othersCpuMs();
    return {
      usedMs: start === null || end === null ? null : end - start,
      watched_ms: Math.round(performance.now() - started),
    };
  };
}

/** How many cores are busy while we do nothing. */
export async function probeBusyCores(signal: AbortSignal | undefined): Promise<number | null> {
  const watch = watchMachine();
  await sleep(PROBE_MS, undefined, { signal });
  const { usedMs, watched_ms } = watch();
  return usedMs === null ? null : Math.max(0, Math.round((100 * usedMs) / watched_ms) / 100);
}

function othersCpuMs(): number | null {
  const machine = cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);
  const { user, system } = process.cpuUsage();
  // Some sandboxes report no CPU times at all.
  return machine === 0 ? null : machine - (user + system) / 1000;
}
