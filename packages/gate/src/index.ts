export { runBisect } from "./bisect/run-bisect.js";
export { addKnownLosses } from "./check/accept.js";
export { mergeChecks } from "./check/merge.js";
export type { CheckOptions } from "./check/options.js";
export { runCheck } from "./check/run-check.js";
export { doubtAbout } from "./check/summarize.js";
export { judgedDiffResult } from "./judged/result.js";
