export { allocate } from "./allocate.js";
export { type Excerpt, Ledger } from "./ledger.js";
export { mergeSpans, type Span, subtractSpans } from "./spans.js";
