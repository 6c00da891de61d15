import { append } from "@plumbline/safe-files";
import type { Location, Range } from "vscode-languageserver-protocol";
import type { FileFacts } from "../../facts.js";
import { operatorName } from "../../parsing/operators.js";
import type { FoundUse, Place, ResolvedFile, Sources, UseIndex } from "../../uses/resolver.js";
import type { ResolvedImport } from "../../uses/use-list.js";
import { definitionsAt } from "../lsp/definitions.js";
import { Inheritance } from "../lsp/inheritance.js";
import { isType, namesWorthAsking, placesIn, type Question, questionsIn, withoutProse } from "../lsp/questions.js";
import { type Server, withServer } from "../lsp/server.js";
import { inSourceCopy } from "../source-copy.js";
import { commandsFor } from "./commands.js";
import { type Linker, linkerFor } from "./linker.js";
import { isOperator, operatorsIn } from "./operators.js";

const FLAGS = [
  "--background-index=false",
  "--enable-config=false",
  "--compile_args_from=lsp",
  "--clang-tidy=false",
  "--pch-storage=memory",
  "--log=error",
];
const CAST = /^(?:(?:static|dynamic|const|reinterpret)_cast|bool|char|short|int|long|float|double|unsigned)$/;
const FUNCTION = /@FT?@/;
const C_FUNCTION = /^c:@F@\w+$/;
const TYPEDEF = /@(?:T|[SEU]A)@\w+$/;
const BASES = /\b(?:class|struct)\b[\w ]*:(?!:)([^{;()]*)\{/g;
const BEFORE_BASE = /\b(?:class|struct)\b[^{;:]*(?:::[^{;:]*)*:(?!:)(?:[^{;<>]|<[^{;]*>)*$/;

/** clangd's answer to `textDocument/symbolInfo`. The USR names a symbol alike in its header and in its body. */
interface SymbolInfo {
  name: string;
  usr: string;
  containerName?: string | null;
  declarationRange?: Location;
  definitionRange?: Location;
}

interface Answers {
  file: string;
  symbols: [Question, SymbolInfo | undefined][];
  imports: ResolvedImport[];
}

/** Resolves C and C++ with clangd, without the project's build. */
export function open(program: string, sources: Sources): UseIndex {
  return inSourceCopy(sources, (copy) => {
    const regions = new Map<string, Range[]>();
    const onRegions = (given: { textDocument: { uri: string }; regions: Range[] }): void =>
      void regions.set(given.textDocument.uri, given.regions);
    const options = {
      command: { file: program, args: FLAGS },
      copy,
      initializationOptions: { compilationDatabaseChanges: commandsFor(copy, sources) },
      capabilities: { textDocument: { inactiveRegionsCapabilities: { inactiveRegions: true } } },
      notifications: { "textDocument/inactiveRegions": onRegions },
      signal: sources.signal,
    };
    return withServer(options, (server) => resolve(server, copy.texts, regions, sources));
  });
}

async function* resolve(
  server: Server,
  texts: Map<string, string>,
  regions: Map<string, Range[]>,
  sources: Sources,
): AsyncGenerator<ResolvedFile> {
  const worth = namesWorthAsking(sources, texts, BASES);
  const factsOf = (file: string): FileFacts => sources.facts.get(file) as FileFacts;
  const symbolAt = async (place: Place): Promise<SymbolInfo | undefined> => {
    const found = (await server.ask<SymbolInfo[]>("textDocument/symbolInfo", place))?.filter(({ name }) =>
      isOperator(place.name) ? isOperator(name) : name.replace(/<.*/, "") === place.name,
    );
    // In a template, the overload is chosen only when its arguments are known.
    return new Set(found?.flatMap(({ usr }) => (FUNCTION.test(usr) ? usr : []))).size > 1 ? undefined : found?.at(-1);
  };
  const signsIn = operatorsIn(server, sources);
  const askSign = async (sign: Question): Promise<Answers["symbols"]> => {
    const symbol = await symbolAt(sign);
    const question = symbol ? { ...sign, name: operatorName(symbol.name) } : sign;
    return worth.has(question.name) || (symbol && sign.name === "operator") ? [[question, symbol]] : [];
  };
  /** For a function's body, the file that declares it first. */
  const prototypes = new Map<Place, string | undefined>();
  /** By USR. A declaration in code that is not built has none, and is kept by name as a twin of any that has. */
  const bodies = new Map<string, Place[]>();
  const answers: Answers[] = [];
  for (const file of texts.keys()) {
    const [facts, lines] = [factsOf(file), server.linesOf(file)];
    const ask = async (question: Question): Promise<Answers["symbols"][number]> => [question, await symbolAt(question)];
    const imported = async ({ specifier, line }: FileFacts["imports"][number]): Promise<ResolvedImport> => {
      const found = await definitionsAt(server, {
        file,
        name: specifier,
        line,
        column: lines[line - 1]?.indexOf(specifier),
      });
      return { specifier, line, to: typeof found === "string" ? found : found.map((place) => place.file) };
    };
    const places = placesIn(file, facts);
    const [symbols, imports, declared, signs] = await server.withFile(file, facts.language, () =>
      Promise.all([
        Promise.all(questionsIn(file, facts, lines, worth).map(ask)),
        Promise.all(facts.imports.map(imported)),
        Promise.all(places.map(symbolAt)),
        signsIn(file, facts).then((found) => Promise.all(found.map(askSign))),
      ]),
    );
    for (const [index, place] of places.entries()) {
      const { kind, container } = facts.declarations[index] ?? {};
      append(bodies, declared[index]?.usr ?? `unbuilt ${kind === "method" ? container : ""} ${place.name}`, place);
      prototypes.set(place, server.fileOf(declared[index]?.declarationRange?.uri ?? ""));
      if (isType(kind)) append(bodies, `type ${place.name}`, place);
    }
    answers.push({ file, symbols: [...symbols, ...signs.flat()], imports });
  }
  const link = linkerFor(sources, prototypes);
  const inactive = new Map(
    [...regions].map(([uri, ranges]) => [
      server.fileOf(uri),
      ranges.map(({ start, end }): [number, number] => [start.line + 1, end.line + 1]),
    ]),
  );
  const inheritance = new Inheritance(sources, true);
  for (const [index, { file, symbols, imports }] of answers.entries()) {
    // In `a(1)` and `a.operator+(b)` it is the operator that is called, and `a` is only read.
    const applied = new Set(
      symbols.flatMap(([{ name, line, column }, to]) => (to && isOperator(name) ? `${line} ${column}` : [])),
    );
    const isOperand = ({ name, line, column }: Question): boolean => {
      const end = column + name.length;
      const [gap] = /^(?:\s*(?=\()|(?:\.|->)(?=operator))/.exec(server.linesOf(file)[line - 1]?.slice(end) ?? "") ?? [];
      return gap !== undefined && !isOperator(name) && applied.has(`${line} ${end + gap.length}`);
    };
    const uses = symbols.map(([question, symbol]): FoundUse => {
      if (CAST.test(question.name)) return { ...question, to: "library", form: "conversion" };
      const to = symbol ? targetsOf(symbol, question, bodies, server, factsOf, link) : "unknown";
      if (isOperand(question)) return { ...question, role: "reference", to };
      const after = server.linesOf(file)[question.line - 1]?.slice(question.column + question.name.length) ?? "";
      if (question.role === "reference" && FUNCTION.test(symbol?.usr ?? "") && /^\s*\(/.test(after)) {
        return { ...question, to, form: "prototype" };
      }
      const [main] = Array.isArray(to) ? to : [];
      const isCast =
        question.role === "call" &&
        main &&
        factsOf(main.file).declarations.some(
          ({ line, name, kind }) => line === main.line && name === main.name && kind === "type",
        );
      return { ...question, to, form: isCast ? "conversion" : "direct" };
    });
    inheritance.add(file, server.linesOf(file), uses, (header) => BEFORE_BASE.test(header));
    const overrides = index === answers.length - 1 ? inheritance.overrides() : [];
    yield { file, uses: withoutProse(uses, factsOf(file)), imports, overrides, inactive: inactive.get(file) };
  }
}

/** The bodies of a symbol, then its prototype. A body in the same translation unit is the only one. */
function targetsOf(
  symbol: SymbolInfo,
  asked: Question,
  bodies: Map<string, Place[]>,
  server: Server,
  factsOf: (file: string) => FileFacts,
  link: Linker,
): FoundUse["to"] {
  const { usr, containerName, declarationRange, definitionRange } = symbol;
  const [declared, defined] = [declarationRange, definitionRange].map((location) => {
    const place = location && server.placeOf(location);
    // The range of an operator's name holds only its keyword.
    return place && isOperator(asked.name) ? { ...place, name: asked.name } : place;
  });
  if (declarationRange && !declared && !defined) {
    // The repository may bring its own `getopt` for the systems that lack one.
    const hasStandIn = C_FUNCTION.test(usr) && (bodies.has(usr) || bodies.has(`unbuilt  ${asked.name}`));
    return hasStandIn ? "unknown" : "library";
  }
  const known = bodies.get(usr) ?? [];
  // A typedef has no definition, and those of one name in separate files share a USR.
  const home = defined ?? (TYPEDEF.test(usr) ? declared : undefined);
  const near = known.filter(({ file }) => file === home?.file);
  const owner = /@[SU]T?[@>].*@F/.test(usr) ? (containerName?.replace(/::$/, "").split("::").at(-1) ?? "") : "";
  const isFunction = FUNCTION.test(usr) && !/^c:[^@]+@\d+@/.test(usr);
  const unbuilt = isFunction || usr.includes("@macro@") ? (bodies.get(`unbuilt ${owner} ${asked.name}`) ?? []) : [];
  const isAsked = declared?.file === asked.file && declared.line === asked.line;
  const linked = near.length > 0 ? near : isFunction ? link(asked.file, declared?.file, known) : known;
  if (!linked) return "unknown";
  const places = [...linked, ...unbuilt.filter(({ file }) => !defined || file === defined.file)];
  if (!isFunction) return places.length > 0 || declared ? places : "library";
  const type =
    owner === asked.name ? (bodies.get(`type ${owner}`) ?? []).filter(({ file }) => file === declared?.file) : [];
  // C declares a function that it does not know at its first call.
  const isPrototype =
    declared &&
    !factsOf(declared.file).calls.some(({ line, callee }) => line === declared.line && callee === declared.name);
  const kind = type.length > 0 ? "constructor" : owner ? "method" : "function";
  const all = [...type, ...places, ...(isPrototype && !isAsked ? [{ ...declared, kind } as const] : [])];
  return all.length > 0 || (isAsked && isPrototype) ? all : "library";
}
