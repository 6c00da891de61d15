import type { ComparisonAnswer, SearchCase } from "@plumbline/results";
import type { Engine } from "@plumbline/tool-adapters";
import { notAsked } from "../run/ask.js";
import { askAll } from "../run/ask-all.js";

export interface Call {
  case: number;
  engine: number;
  warmup: boolean;
}

export type Sample = Call & ({ paths: string[]; outside: string | null; ms: number } | { error: string });

/** Every call of a run. The engine that goes first moves on with each query and each repeat. */
export function* planCalls(cases: number, engines: number, warmup: number, runs: number): Generator<Call> {
  for (let index = 0; index < cases; index += 1) {
    for (let repeat = 0; repeat < warmup + runs; repeat += 1) {
      for (let turn = 0; turn < engines; turn += 1) {
        yield { case: index, engine: (index + repeat + turn) % engines, warmup: repeat < warmup };
      }
    }
  }
}

export interface Searching {
  cases: SearchCase[];
  /** An engine that could not be set up is its error. */
  engines: (Engine | Error)[];
  files: ReadonlySet<string>;
  limit: number;
  timeoutMs: number;
  signal: AbortSignal | undefined;
}

/** Engines see the query alone. After an error, an engine's other calls for that case repeat the error without running. */
export async function executeCalls(
  calls: Call[],
  searching: Searching,
  onSample: (sample: Sample) => void,
): Promise<void> {
  const { cases, engines, files, limit, timeoutMs, signal } = searching;
  const failures = new Map<string, ComparisonAnswer>();
  const questions = calls.map((call) => ({ call, lane: String(call.engine), key: `${call.case} ${call.engine}` }));
  await askAll(questions, {
    timeoutMs,
    jobs: 1,
    async ask({ call, key }) {
      signal?.throwIfAborted();
      const engine = engines[call.engine] as Engine | Error;
      if (engine instanceof Error) return notAsked("failed", engine.message);
      return failures.get(key) ?? search(engine, (cases[call.case] as SearchCase).query, limit);
    },
    onAnswer({ call, key }, answer) {
      signal?.throwIfAborted();
      if (answer.status === "failed") {
        failures.set(key, answer);
        return onSample({ ...call, error: answer.message ?? "" });
      }
      const given = [...new Set(answer.items.map(({ file }) => file))];
      const outside = given.find((path) => path !== "" && !files.has(path)) ?? null;
      const paths = given.filter((path) => files.has(path)).slice(0, limit);
      onSample({ ...call, ms: answer.wall_ms ?? 0, paths, outside });
    },
  });
}

function search(engine: Engine, query: string, limit: number): Promise<ComparisonAnswer> {
  return engine.search(query, limit).then(
    ({ paths, ms }) => ({
      ...notAsked("failed", ""),
      status: "answered",
      items: paths.map((file) => ({ file })),
      wall_ms: ms,
    }),
    (error: Error) => notAsked("failed", error.message),
  );
}
