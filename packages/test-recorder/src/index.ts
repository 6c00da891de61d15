export { observeTests } from "./observe.js";
export { readObservation } from "./source.js";
