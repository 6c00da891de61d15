export { auditContext } from "./context/audit-context.js";
export { serve } from "./serve/serve.js";
export { readTranscripts } from "./transcripts/read-transcripts.js";
export type { TrialOptions } from "./trials/options.js";
export { runTrials } from "./trials/run-trials.js";
