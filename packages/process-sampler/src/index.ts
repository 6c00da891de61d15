export { describeOutcome, type Measurement, type SamplingMethod, succeeded } from "./measurement.js";
export { evictFromPageCache } from "./page-cache.js";
export { type ProcessSample, type SampleOptions, sampleProcess } from "./sample-process.js";
export { type RunningProcess, startProcess } from "./start-process.js";
export { samplingMethod } from "./supervise.js";
