export { toBenchmarkEntries } from "./benchmark-export.js";
export * from "./drift/index.js";
export { failedChecks, gateFailures, timingChecks } from "./gate.js";
export { checkSameExperiment, mergeShards } from "./merge.js";
export { type AbOptions, checkPipelineOptions, type PipelineOptions } from "./options.js";
export { runAb, runPipeline } from "./run/experiment.js";
export { UnsupportedError } from "./run/step.js";
export * from "./sampling/index.js";
export { verifyTiming } from "./verify/verify.js";
