import type { Definition, SourceFile } from "./source-file.js";

/** A decorator, a JSX tag, a construction and a method reference call a name without brackets after it. */
const CALL_PREFIX = /(^\s*@[\w.]*|<|\bnew\s+[\w.\\]*|[\w>]::)$/;
const MAX_LOOK = 200;

/** The names of one step of a search. Each says whether it is a function, whose mere mention is no call. */
export class Names {
  readonly list: string[];
  readonly #pattern: RegExp;
  readonly #needsCall: ReadonlyMap<string, boolean>;

  constructor(needsCall: ReadonlyMap<string, boolean>) {
    this.list = [...needsCall.keys()];
    this.#needsCall = needsCall;
    const escaped = this.list.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    this.#pattern = new RegExp(`(?<![\\p{L}\\p{N}_])(?:${escaped.join("|")})(?![\\p{L}\\p{N}_])`, "gu");
  }

  firstIn(text: string): string | undefined {
    return text.match(this.#pattern)?.[0];
  }

  /** `none` is a comment, a string, an import or a definition. `mention` is code that does not call the function. */
  useAt(source: SourceFile, line: number): "none" | "mention" | "use" {
    if (source.isImport(line)) return "none";
    const code = source.code(line);
    const { callMark } = source.syntax;
    const found = [...code.matchAll(this.#pattern)];
    const defined = found.findIndex(([name]) => name === source.definitionAt(line)?.name);
    const uses = found.filter((_, at) => at !== defined);
    const isUse = ({ 0: name, index }: RegExpExecArray): boolean => {
      const [before, end] = [code.slice(Math.max(0, index - MAX_LOOK), index), index + name.length];
      if (!callMark || !this.#needsCall.get(name)) return true;
      return callMark.test(code.slice(end, end + MAX_LOOK)) || CALL_PREFIX.test(before);
    };
    if (uses.length === 0) return "none";
    return uses.some(isUse) ? "use" : "mention";
  }
}

/** The functions around a line, the innermost first. The last is the one that other code can call. */
export function functionsAround(source: SourceFile, line: number): Definition[] {
  return [...source.outwards(line)].flatMap((at) => source.definitionAt(at) ?? []);
}
