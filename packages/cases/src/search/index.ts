export { formatSearchCases, readSearchCases } from "./case-file.js";
export { mineSearchCases } from "./mine.js";
export { saveSearchCases } from "./save.js";
