export { buildCallerCases, type CallerCases } from "./callers.js";
export type { CallersRule, Control, ControlEndpoint, EdgeRule } from "./control.js";
export { readControls } from "./read-controls.js";
