import { join } from "node:path";
import { MAX_ITEM_TEXT } from "../../question.js";
import type { Hit } from "./search.js";
import { type Definition, SourceFile } from "./source-file.js";
import { syntaxOf } from "./syntax.js";

/** Opens the files that one question leads to, and keeps account of every line that an agent would have read. */
export class Reader {
  readonly #dir: string;
  readonly #files = new Map<string, SourceFile | undefined>();
  readonly #hits: string[] = [];
  readonly #scrolled = new Map<string, Set<number>>();

  constructor(dir: string) {
    this.#dir = dir;
  }

  /** Undefined for a file that is not code, or is too large. */
  async open(file: string): Promise<SourceFile | undefined> {
    const syntax = syntaxOf(file);
    if (syntax && !this.#files.has(file)) this.#files.set(file, await SourceFile.read(join(this.#dir, file), syntax));
    return this.#files.get(file);
  }

  see({ file, line, text }: Hit): void {
    this.#hits.push(`${file}:${line}:${text}`);
  }

  /** Reads upwards from a line of an open file to an earlier one. */
  scroll(file: string, from: number, to: Pick<Definition, "line">): void {
    const lines = this.#scrolled.get(file) ?? new Set();
    for (let line = to.line; line < from; line += 1) lines.add(line);
    if (lines.size > 0) this.#scrolled.set(file, lines);
  }

  /** The hits, then for each file the lines that were scrolled through, or its list of definitions if that is shorter. */
  get text(): string {
    const context = [...this.#scrolled].flatMap(([file, scrolled]) => {
      const source = this.#files.get(file) as SourceFile;
      const outline: number[] = [];
      for (const line of source.outline()) if (outline.push(line) > scrolled.size) break;
      const lines =
        outline.length > 0 && outline.length < scrolled.size ? outline : [...scrolled].sort((a, b) => a - b);
      return [file, ...lines.map((line) => `${line}-${source.text(line).slice(0, MAX_ITEM_TEXT)}`)];
    });
    return [...this.#hits, ...context].join("\n");
  }
}
