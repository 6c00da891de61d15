export { runDrift } from "./run-drift.js";
