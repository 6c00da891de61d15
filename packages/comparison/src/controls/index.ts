export { compareControls } from "./compare-controls.js";
export { evaluateTool } from "./evaluation/evaluate.js";
export { runControls } from "./run-controls.js";
export { controlsAllErred, controlsChecks, controlsGateFailures } from "./summarize-controls.js";
