export { renderComment } from "./comment.js";
export { GLOSSARY } from "./glossary.js";
export { renderHtml } from "./html/page.js";
export { renderMarkdown } from "./markdown.js";
export { formatOfPath, render } from "./render.js";
export { renderTerminal } from "./terminal.js";
