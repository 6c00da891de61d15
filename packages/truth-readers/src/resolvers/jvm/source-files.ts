import { posix } from "node:path";
import type { Declaration, FileFacts } from "../../facts.js";
import type { Sources } from "../../uses/resolver.js";

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const MAX_HEADER_LINES = 40;

/** A Java or Kotlin file, and what it offers to others. */
export interface JvmFile {
  file: string;
  package: string;
  /** The folder below which its package's folders lie. */
  root: string;
  /** Its top-level declarations. Two with the same key cannot be compiled together. */
  offers: { key: string; startLine: number; endLine: number }[];
}

/** A script is not compiled with the rest, and a module's descriptor would make javac refuse every file outside it. */
export function isCompiled(file: string, { language }: FileFacts): boolean {
  return (language === "java" || language === "kotlin") && !/\.kts$|(?:^|\/)module-info\.java$/i.test(file);
}

export function describeFiles({ facts, read }: Pick<Sources, "facts" | "read">): JvmFile[] {
  return [...facts].flatMap(([file, found]) => {
    const text = isCompiled(file, found) ? read(file) : undefined;
    if (text === undefined) return [];
    const name = /^\s*package\s+([\p{L}\p{N}_$.`]+)/mu.exec(text.replace(COMMENT, ""))?.[1]?.replaceAll("`", "") ?? "";
    const lines = found.language === "kotlin" ? text.split("\n") : [];
    const offers = found.declarations.flatMap((declaration) => {
      const { container, local, exported, startLine, endLine } = declaration;
      if (container !== null || local || exported === false || declaration.name === "main") return [];
      if (platformMarkOf(declaration, lines) === "expect") return [];
      return { key: `${name}.${signatureOf(declaration, lines)}`, startLine, endLine };
    });
    return { file, package: name, root: rootOf(posix.dirname(file), name), offers };
  });
}

/** Kotlin's folders need not follow its packages, so there a source set's own folder is looked for. */
function rootOf(folder: string, name: string): string {
  const path = name.replaceAll(".", "/");
  if (path !== "" && `/${folder}`.endsWith(`/${path}`)) return folder.slice(0, -path.length - 1) || ".";
  return /^(?:.*\/)?src\/[^/]+\/(?:kotlin|java)(?=\/|$)/.exec(folder)?.[0] ?? folder;
}

/** Kotlin's common code declares with `expect` what each platform defines with `actual`. */
export function platformMarkOf({ startLine, line, name }: Declaration, lines: string[]): string | undefined {
  const header = lines.slice(startLine - 1, line).join(" ");
  return /\b(expect|actual)\s+(?:\w+\s+)*(?:fun|va[lr]|class|interface|object|typealias|constructor)\b/.exec(
    header.slice(0, header.lastIndexOf(name) + name.length),
  )?.[1];
}

/** What tells a Kotlin declaration from its overloads: its receiver, name and parameters, without their defaults. */
export function signatureOf({ name, kind, line }: Declaration, lines: string[]): string {
  if (!["function", "method", "variable", "field"].includes(kind)) return name;
  const header = lines.slice(line - 1, line + MAX_HEADER_LINES).join(" ");
  const start = /\b(?:fun|va[lr])\b/.exec(header)?.index ?? 0;
  let end = header.indexOf(name, start + 3) + name.length;
  for (let depth = 0; end < header.length && (depth > 0 || header[end] === "("); end += 1) {
    depth += header[end] === "(" ? 1 : header[end] === ")" ? -1 : 0;
  }
  return header.slice(start, end).replace(/=[^,()]*(?:\([^()]*\))?|,\s*(?=\)$)|\s/g, "");
}
