import { append } from "@plumbline/safe-files";
import type { Declaration, FileFacts } from "../../facts.js";
import type { Place, Sources } from "../../uses/resolver.js";
import { namesWorthAsking } from "../lsp/questions.js";
import { moduleNames } from "./roots.js";
import { codeOf, type Imported, importsIn } from "./text.js";

const BASES = /^[ \t]*class[ \t]+\w+(?:\[[^\]]*\])?[ \t]*\(([^)]*)\)/gm;
const ANNOTATION = /(\w+)[ \t]*:[ \t]*(\w+)/g;

export interface Module {
  facts: FileFacts;
  /** The text without its comments and strings. */
  code: string;
  imports: Imported[];
  /** The lines of the import statements. */
  importLines: Set<number>;
  /** The names that come from modules which are not in the repository. */
  foreign: Set<string>;
  declared: Map<string, Declaration[]>;
  bases: Set<string>;
}

/** What is known of the whole repository before any question is asked. */
export interface Project {
  worth: Set<string>;
  methodNames: Set<string>;
  moduleNames: Set<string>;
  /** The names of the variables that are somewhere declared to have a library's type. */
  foreignVariables: Set<string>;
  moduleOf(file: string): Module;
  declarationAt(place: Place): Declaration | undefined;
}

export function readProject(sources: Sources, texts: Map<string, string>): Project {
  const names = moduleNames([...texts.keys()]);
  const modules = new Map(
    [...texts].map(([file, text]) => [file, readModule(text, sources.facts.get(file) as FileFacts, names)]),
  );
  const [foreignVariables, methodNames] = [new Set<string>(), new Set<string>()];
  for (const { code, foreign, facts } of modules.values()) {
    for (const [, name = "", type = ""] of code.matchAll(ANNOTATION)) if (foreign.has(type)) foreignVariables.add(name);
    for (const { name, kind } of facts.declarations) if (kind === "method") methodNames.add(name);
  }
  return {
    worth: namesWorthAsking(sources, texts, BASES),
    ...{ methodNames, foreignVariables, moduleNames: names },
    moduleOf: (file) => modules.get(file) as Module,
    declarationAt: ({ file, name, line }) =>
      modules
        .get(file)
        ?.declared.get(name)
        ?.find((own) => own.line === line),
  };
}

function readModule(text: string, facts: FileFacts, moduleNames: Set<string>): Module {
  const code = codeOf(text);
  const imports = importsIn(code);
  const bases = new Set([...code.matchAll(BASES)].flatMap(([, list = ""]) => list.match(/\w+/g) ?? []));
  const module: Module = {
    facts,
    code,
    imports,
    bases,
    importLines: new Set(),
    foreign: new Set(),
    declared: new Map(),
  };
  for (const { name, alias, from, line, endLine } of imports) {
    for (let at = line; at <= endLine; at += 1) module.importLines.add(at);
    if (!moduleNames.has(from?.split(".")[0] ?? name)) module.foreign.add(name).add(alias);
  }
  for (const declaration of facts.declarations) append(module.declared, declaration.name, declaration);
  return module;
}
