export { exportTrec } from "./export-trec.js";
export { runSearch } from "./run.js";
export { scoreTrecFiles } from "./trec.js";
