import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError, namingFile } from "@plumbline/safe-files";
import { isScript, startsWithShebang } from "./launch.js";

const EXACT_VERSION = /^\d+\.\d+\.\d+(-[\w.]+)?$/;
const NAMED = /^([a-z][\w-]*)(?:([@=])(.*))?$/is;

export type ToolSpec =
  { kind: "named"; name: string; version?: string; path?: string } | { kind: "exec" | "module"; path: string };

export interface SpecOptions {
  /** The tools that can be named. */
  names: string[];
  /** The tool of which a bare path is a build. Without it, a bare path must be a module. */
  bare?: string | undefined;
}

/** Reads a tool spec. Its paths come back absolute, and exist. */
export function parseSpec(typed: string, { names, bare }: SpecOptions): ToolSpec {
  const spec = typed.trim();
  if (/^exec:/i.test(spec)) return { kind: "exec", path: existingFile(spec, spec.slice("exec:".length)) };
  const [, word, separator, value = ""] = NAMED.exec(spec) ?? [];
  const name = word?.toLowerCase();
  if (name !== undefined && names.includes(name)) {
    if (separator === "=") return { kind: "named", name, path: existingFile(spec, value) };
    if (separator === undefined) return { kind: "named", name };
    const version = value.replace(/^v/i, "");
    if (EXACT_VERSION.test(version)) return { kind: "named", name, version };
    throw new Error(`"${spec}" does not give an exact version. Write ${name}@X.Y.Z, or ${name} for the pinned one.`);
  }
  if (spec === "" || (word !== undefined && !statSync(spec, { throwIfNoEntry: false })?.isFile())) {
    const forms = "NAME, NAME@VERSION, NAME=PATH, exec:PATH or the path of a module";
    throw new Error(`There is no tool named "${word ?? ""}". The names are ${names.join(", ")}. A spec is ${forms}.`);
  }
  const path = existingFile(spec, spec);
  if (bare !== undefined && (!isScript(path) || startsWithShebang(path))) return { kind: "named", name: bare, path };
  if (isScript(path)) return { kind: "module", path };
  throw new InputError(spec, undefined, `not a JavaScript module. For a program write exec:${spec} or NAME=${spec}.`);
}

/** A shell leaves `~` alone after `=` or `:`, so it is expanded here. */
export function existingFile(spec: string, typed: string): string {
  if (typed.trim() === "") throw new Error(`"${spec}" needs a path after it.`);
  const path = resolve(/^~[\\/]/.test(typed) ? join(homedir(), typed.slice(2)) : typed.trim());
  if (!namingFile(typed, () => statSync(path)).isDirectory()) return path;
  throw new InputError(typed, undefined, "this is a folder. Give the path of the file itself.");
}
