export { type BisectOptions, runBisect } from "./bisect/run-bisect.js";
export { addKnownLosses } from "./check/accept.js";
export { mergeChecks } from "./check/merge.js";
export type { CheckOptions, Gate } from "./check/options.js";
export { runCheck } from "./check/run-check.js";
export { doubtAbout } from "./check/summarize.js";
export { type JudgedDiffOptions, judgedDiffResult } from "./judged/result.js";
