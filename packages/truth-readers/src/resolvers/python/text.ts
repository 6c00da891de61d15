import { blank, lineFinder } from "../../parsing/lines.js";

const PROSE = /#.*|("""|''')(?:\\[\s\S]|[^\\])*?\1|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'/g;
const IMPORT = /^([ \t]*)(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(?:\([^)]*\)|(?:\\\n|[^\n#;])*)/gm;
const CLAUSE = /(\*|[\p{L}\p{N}_]+)[\p{L}\p{N}_.]*(?:\s+as\s+([\p{L}\p{N}_]+))?/gu;

/** One name that an import binds. `*` stands for all that its module has. */
export interface Imported {
  name: string;
  alias: string;
  /** The module after `from`. */
  from: string | undefined;
  /** The lines of the whole statement. */
  line: number;
  endLine: number;
  /** Inside a function, a branch or a `try`. */
  nested: boolean;
}

/** The text with its comments and strings blanked, so that every place stays where it is. */
export function codeOf(text: string): string {
  return text.replace(PROSE, blank);
}

export function importsIn(code: string): Imported[] {
  const lineAt = lineFinder(code);
  return [...code.matchAll(IMPORT)].flatMap(({ 0: statement, 1: indent, 2: from, index }) => {
    const place = { from, line: lineAt(index), endLine: lineAt(index + statement.length - 1), nested: indent !== "" };
    const clauses = statement.replace(/^.*?\bimport\b/, "").matchAll(CLAUSE);
    return [...clauses].map(([, name = "", alias = name]) => ({ name, alias, ...place }));
  });
}
