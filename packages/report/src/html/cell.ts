import { noteOf, textOf, toneOf } from "../cells.js";
import type { Cell } from "../document.js";
import { escapeHtml } from "./escape.js";

export function cell(value: Cell): string {
  const text = escapeHtml(textOf(value));
  const toned = toneOf(value) === "neutral" ? text : `<span class="${toneOf(value)}">${text}</span>`;
  const { link, view } = typeof value === "string" ? {} : value;
  const filters = view ? ` data-view="${escapeHtml(new URLSearchParams(view).toString())}"` : "";
  const linked = link === undefined ? toned : `<a href="#${anchor(link)}"${filters}>${toned}</a>`;
  return noteOf(value) === "" ? linked : `${linked} <small>${escapeHtml(noteOf(value))}</small>`;
}

/** Ids can hold tool specs and paths, so everything but letters, digits and dashes is spelled as a code. */
export function anchor(id: string): string {
  return `at-${id.replace(/[^A-Za-z0-9-]/g, (char) => `_${char.charCodeAt(0).toString(16)}_`)}`;
}
