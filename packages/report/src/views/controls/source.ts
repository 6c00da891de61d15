import { code } from "../../blocks.js";
import type { Block } from "../../document.js";

/** A file under its name, with the line numbers that a control's rules speak of. */
export function sourceBlock({ file, text }: { file: string; text: string }): Block {
  const lines = text.trimEnd().split("\n");
  return code([file, ...lines.map((line, at) => `${String(at + 1).padStart(3)}  ${line}`)].join("\n"));
}
