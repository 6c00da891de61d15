export * from "./blast-delta.js";
export { type Check, worstOutcome } from "./check.js";
export { type ArmSamples, BUDGET_TERMS, judgeBudget } from "./judge-budget.js";
export { type Judgement, worstVerdict } from "./judge-ratio.js";
export { DEFAULT_LIMITS, type Limits } from "./limits.js";
export { type Looks, planLooks } from "./looks.js";
