import type { Place } from "../../uses/resolver.js";
import { definitionsAt } from "../lsp/definitions.js";
import type { Question } from "../lsp/questions.js";
import type { Server } from "../lsp/server.js";
import type { Project } from "./project.js";

/** How many modules a name is followed through. */
const MAX_HOPS = 8;

/** Where the module that an import names is. */
export function moduleAt(
  server: Server,
  file: string,
  specifier: string,
  line: number,
): ReturnType<typeof definitionsAt> {
  const text = server.linesOf(file)[line - 1] ?? "";
  const column = text.indexOf(specifier, /^\s*(?:from|import)\b/.exec(text)?.[0].length) + specifier.length - 1;
  return definitionsAt(server, { file, name: specifier, line, column });
}

/**
 * The server lists every binding that a module's name has had. Those that a later definition or import always
 * replaces are dropped. Bindings in the branches of an `if` or a `try` are twins, and stay.
 */
export async function lastBindings(
  server: Server,
  project: Project,
  asked: Question,
  places: Place[],
): Promise<Place[]> {
  const isGlobal = (place: Place): boolean => project.declarationAt(place)?.container === null;
  if (places.length < 2 || !places.every(isGlobal)) return places;

  async function boundIn(file: string, name: string, before: number, hops: number): Promise<Place[]> {
    const { imports, declared } = project.moduleOf(file);
    const lines = server.linesOf(file);
    const definitions = (declared.get(name) ?? []).filter(({ container }) => container === null);
    const bindings = [
      ...definitions.map(({ line }) => ({ line, nested: /^\s/.test(lines[line - 1] ?? ""), from: undefined, name })),
      ...imports.filter(({ alias, from }) => from !== undefined && (alias === name || alias === "*")),
    ].filter(({ line }) => line < before);
    const found: Place[] = [];
    for (const binding of bindings.sort((a, b) => b.line - a.line)) {
      const module =
        binding.from !== undefined && hops > 0 ? await moduleAt(server, file, binding.from, binding.line) : [];
      const [source] = Array.isArray(module) ? module : [];
      const own = source
        ? await boundIn(source.file, binding.name === "*" ? name : binding.name, Infinity, hops - 1)
        : places.filter((place) => place.file === file && place.line === binding.line);
      found.push(...own);
      if (own.length > 0 && !binding.nested) break;
    }
    return found;
  }

  const runsLater = project
    .moduleOf(asked.file)
    .facts.declarations.some(
      ({ kind, line, endLine }) =>
        /function|method|constructor/.test(kind) && line <= asked.line && asked.line <= endLine,
    );
  const receiver = asked.member ? await definitionsAt(server, { ...asked, column: asked.column - 2 }) : [];
  const module = Array.isArray(receiver) ? receiver.find(({ name }) => name === "") : undefined;
  if (asked.member && !module) return places;
  const bound = await boundIn(
    module?.file ?? asked.file,
    asked.name,
    module || runsLater ? Infinity : asked.line,
    MAX_HOPS,
  );
  return bound.length > 0 ? [...new Set(bound)] : places;
}
