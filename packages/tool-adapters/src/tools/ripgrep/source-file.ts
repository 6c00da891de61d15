import { readFile, stat } from "node:fs/promises";
import { decodeText } from "@plumbline/safe-files";
import type { Syntax } from "./syntax.js";

/** A larger file is generated, and nobody reads it to find a function. */
const MAX_FILE_BYTES = 2 * 2 ** 20;
/** A definition is recognised by the start of its line. The bound keeps each pattern's cost fixed. */
const MAX_HEADER_LENGTH = 200;
const TYPE =
  /(?:^|\s)(?:class|interface|struct|enum|record|object|trait|extension|mixin|protocol)(?:\s+([\w$]+)|\s*\{)/;
const GROUPING = /^\s*((inline\s+)?namespace|extern)\b/;
/** These lines finish a header that began further up, at the same indentation. */
const CONTINUES = /^\s*([)\]{}>:]|(where|throws|extends|implements|begin|as)\b)/i;
/** Labels and directives stand to the left of the block that they are in. */
const OUTDENTED = /^\s*(#\s*(if|el|endif|pragma|undef|region|endregion)|(?!(else|try|finally|except)\b)\w+:\s*$)/;
const GETTER_DECORATOR = /^\s*@[\w.]*(property|setter)\b/;
/** Starts a line that begins inside a string, and so has no place in the indentation of the code. */
const IN_STRING = "\0";

/** A function, as its defining line shows it. Lines count from 1. */
export interface Definition {
  name: string;
  line: number;
  /** It is used without brackets. */
  isGetter: boolean;
}

/** A file as it looks to a reader who has no parser: lines, indentation, and the patterns that define a function. */
export class SourceFile {
  readonly syntax: Syntax;
  readonly #lines: string[];
  /** The same lines with their comments and strings blanked. */
  readonly #code: string[];
  /** The index of the line that opens each line's block, or -1. */
  readonly #parents: number[];
  readonly #definitions = new Map<number, Definition | undefined>();

  constructor(text: string, syntax: Syntax) {
    this.syntax = syntax;
    this.#lines = text.split("\n");
    this.#code = withoutProse(text, syntax).split("\n");
    this.#parents = parentsOf(this.#code);
  }

  /** Undefined for a file that is too large to read. */
  static async read(path: string, syntax: Syntax): Promise<SourceFile | undefined> {
    if ((await stat(path)).size > MAX_FILE_BYTES) return undefined;
    const bytes = await readFile(path);
    return new SourceFile(decodeText(bytes) ?? bytes.toString(), syntax);
  }

  text(line: number): string {
    return (this.#lines[line - 1] ?? "").trimEnd();
  }

  code(line: number): string {
    return this.#code[line - 1] ?? "";
  }

  /** The line itself, then each line that opens a block around it. */
  *outwards(line: number): Generator<number> {
    for (let at = line; at > 0; at = this.#parentOf(at)) yield at;
  }

  isImport(line: number): boolean {
    return [line, this.#parentOf(line)].some((at) => this.syntax.imports?.test(this.code(at)));
  }

  definitionAt(line: number): Definition | undefined {
    if (!this.#definitions.has(line)) this.#definitions.set(line, this.#readDefinition(line));
    return this.#definitions.get(line);
  }

  /** The name of the nearest type around a line. */
  typeAround(line: number): { name: string; line: number } | undefined {
    for (const at of this.outwards(this.#parentOf(line))) {
      const name = TYPE.exec(this.#header(at))?.[1];
      if (name !== undefined) return { name, line: at };
    }
    return undefined;
  }

  /** The lines that define a function. */
  *outline(): Generator<number> {
    for (let line = 1; line <= this.#code.length; line += 1) if (this.definitionAt(line)) yield line;
  }

  #parentOf(line: number): number {
    return (this.#parents[line - 1] ?? -1) + 1;
  }

  #header(line: number): string {
    return this.code(line).trimEnd().slice(0, MAX_HEADER_LENGTH).replace(/\s+/g, " ");
  }

  #readDefinition(line: number): Definition | undefined {
    const { definitions, members = [], declaresAtTop } = this.syntax;
    const [header, parent] = [this.#header(line), this.#parentOf(line)];
    const around = this.#header(parent);
    const isInType = TYPE.test(around) && !this.definitionAt(parent);
    const isMember = isInType || (declaresAtTop && (parent === 0 || GROUPING.test(around)));
    const opensType = TYPE.test(header.split("(", 1)[0] ?? "") && !(declaresAtTop && header.includes("("));
    for (const pattern of isMember && !opensType ? [...definitions, ...members] : definitions) {
      const { name, getter } = pattern.exec(header)?.groups ?? {};
      if (name) return { name, line, isGetter: getter !== undefined || GETTER_DECORATOR.test(this.code(line - 1)) };
    }
    return undefined;
  }
}

/** Lines stay where they are. A string keeps its opening quote, and the code that it interpolates. */
function withoutProse(text: string, { prose, interpolation }: Syntax): string {
  const blank = (part: string): string => part.replace(/[^\n]+/g, (run) => " ".repeat(run.length));
  return text.replace(prose, (match: string, comment: string | undefined) => {
    if (comment !== undefined) return blank(match);
    let kept = match.slice(0, 1);
    for (const { 0: code, index } of interpolation ? match.matchAll(interpolation) : []) {
      kept += blank(match.slice(kept.length, index)) + code;
    }
    return (kept + blank(match.slice(kept.length))).replaceAll("\n", `\n${IN_STRING}`);
  });
}

function parentsOf(lines: string[]): number[] {
  const open: { at: number; indent: number }[] = [];
  return lines.map((text, at) => {
    const indent = text.search(/\S/);
    if (indent === -1 || text.startsWith(IN_STRING) || OUTDENTED.test(text)) return open.at(-1)?.at ?? -1;
    const continues = CONTINUES.test(text);
    while ((open.at(-1)?.indent ?? -1) >= indent + (continues ? 1 : 0)) open.pop();
    const parent = open.at(-1)?.at ?? -1;
    if (!continues) open.push({ at, indent });
    return parent;
  });
}
