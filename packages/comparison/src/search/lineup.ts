import type { Caveat, SearchEngineInfo } from "@plumbline/results";
import {
  allEngines,
  DEFAULT_ENGINES,
  type Engine,
  type EngineOptions,
  type EnginePlan,
  planEngine,
  type SearchCorpus,
} from "@plumbline/tool-adapters";

export interface Wanted {
  spec: string;
  plan: EnginePlan;
  /** A named engine that cannot be had is an error on every case. Any other is left out. */
  named: boolean;
}

export interface Lineup {
  engines: (Engine | Error)[];
  infos: SearchEngineInfo[];
  caveats: Caveat[];
}

/** Checks every spec before anything is installed. `all` stands for every engine that can be had. */
export async function planEngines(
  specs: readonly string[] | undefined,
  signal: AbortSignal | undefined,
): Promise<Wanted[]> {
  const expanded = specs?.flatMap((spec) => (spec.toLowerCase() === "all" ? allEngines() : [spec])) ?? DEFAULT_ENGINES;
  const wanted: Wanted[] = [];
  for (const spec of new Set(expanded))
    wanted.push({ spec, plan: await planEngine(spec, signal), named: specs?.includes(spec) ?? false });
  return wanted;
}

/** Sets the engines up one at a time, lends them to `work`, and closes them. */
export async function withEngines<T>(
  wanted: Wanted[],
  corpus: SearchCorpus,
  options: EngineOptions,
  work: (lineup: Lineup) => Promise<T>,
): Promise<T> {
  const lineup: Lineup = { engines: [], infos: [], caveats: [] };
  try {
    for (const [done, { spec, plan, named }] of wanted.entries()) {
      options.onProgress?.({ message: `Setting up ${spec} (${done + 1} of ${wanted.length})` });
      const info = { engine_name: spec, ordering: null, execution: null, version: null, verified: plan.verified };
      try {
        await plan.install(options);
        const started = performance.now();
        const engine = await plan.open(corpus, options);
        const { ordering, execution, version } = engine;
        lineup.engines.push(engine);
        lineup.infos.push({ ...info, ordering, execution, version, setup_ms: performance.now() - started });
      } catch (error) {
        options.signal?.throwIfAborted();
        if (named) {
          lineup.engines.push(error as Error);
          lineup.infos.push({ ...info, setup_ms: null });
        } else {
          const message = `${spec} was left out: ${(error as Error).message}`;
          lineup.caveats.push({ code: "engine_left_out", message });
        }
      }
    }
    return await work(lineup);
  } finally {
    for (const engine of lineup.engines) if (!(engine instanceof Error)) await engine.close?.();
  }
}
