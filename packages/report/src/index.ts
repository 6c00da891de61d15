export { renderComment } from "./comment.js";
export type { RenderOptions } from "./document.js";
export { GLOSSARY } from "./glossary.js";
export { renderHtml } from "./html/page.js";
export { renderMarkdown } from "./markdown.js";
export { formatOfPath, type ReportFormat, render } from "./render.js";
export { renderTerminal, type TerminalOptions } from "./terminal.js";
