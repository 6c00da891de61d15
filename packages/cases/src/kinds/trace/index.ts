import type { Kind } from "../kind.js";
import { mineTraces } from "./mine.js";
import { type TraceCase, type TraceTruth, traceCase, traceTruth } from "./shapes.js";
import { findChain } from "./truth.js";

export const trace: Kind<TraceCase, TraceTruth> = {
  caseSchema: traceCase,
  truthSchema: traceTruth,
  identity: ({ from, to, from_file, to_file }) => [from, to, from_file, to_file],
  subject: ({ from, to }) => `${from} to ${to}`,
  mine: mineTraces,
  truth: findChain,
  describe: ({ from, to, chain }) => ({
    title: `Trace ${from} → ${to}`,
    summary: chain?.join(" → ") ?? "There is no path.",
  }),
  lists: { other_chains: "Other true chains" },
};
