import { append, memoize } from "@plumbline/safe-files";
import type { Declaration, FileFacts } from "../../facts.js";
import type { FoundUse, Place, ResolvedFile, Sources, UseIndex } from "../../uses/resolver.js";
import type { ResolvedImport } from "../../uses/use-list.js";
import { definitionsAt, isForeign } from "../lsp/definitions.js";
import { namesWorthAsking, placesIn, type Question, questionsIn, withoutProse } from "../lsp/questions.js";
import { type Server, withServer } from "../lsp/server.js";
import { inSourceCopy, type SourceCopy } from "../source-copy.js";
import { buildsNeeded, merged, withUnbuiltTwins } from "./builds.js";
import { type Crates, cratesOf, type FeatureChoice } from "./crates.js";
import type { Toolchain } from "./toolchain.js";

/** Nothing is built, so no build script and no procedural macro runs. */
const SETTINGS = {
  cargo: { buildScripts: { enable: false } },
  procMacro: { enable: false },
  checkOnSave: false,
  cachePriming: { enable: false },
  diagnostics: { enable: false },
  files: { watcher: "client" },
};

const CALLABLE = /^(?:function|method)$/;

/** For these methods of the standard library, the server skips ahead to the implementation that they will call. */
const SHORT_CUTS = new Map([
  ["into", "from"],
  ["try_into", "try_from"],
  ["to_string", "fmt"],
  ["parse", "from_str"],
]);

export function open(toolchain: Toolchain, sources: Sources): UseIndex {
  return inSourceCopy(sources, async function* (copy) {
    const cratesWith = memoize((choice: FeatureChoice) =>
      cratesOf(copy.root, new Set(copy.texts.keys()), sources, choice),
    );
    if (cratesWith("all").crates.length === 0) throw new Error("it found no crate: no Cargo.toml, main.rs or lib.rs");
    const files = new Map<string, ResolvedFile>();
    for (const choice of buildsNeeded(copy.texts.values(), cratesWith("all").features)) {
      for await (const found of resolveBuild(toolchain, copy, cratesWith(choice), sources)) {
        const earlier = files.get(found.file);
        files.set(found.file, earlier ? merged(earlier, found) : found);
      }
    }
    yield* withUnbuiltTwins([...files.values()], sources);
  });
}

function resolveBuild(
  { program, library }: Toolchain,
  copy: SourceCopy,
  { crates, foreign }: Crates,
  sources: Sources,
): AsyncGenerator<ResolvedFile> {
  let loaded = (): void => undefined;
  const options = {
    command: { file: program, args: [] },
    copy,
    initializationOptions: { ...SETTINGS, linkedProjects: [{ sysroot_src: library, crates }] },
    capabilities: { experimental: { serverStatusNotification: true } },
    notifications: { "experimental/serverStatus": ({ quiescent }: { quiescent: boolean }) => quiescent && loaded() },
    ready: new Promise<void>((resolve) => {
      loaded = resolve;
    }),
    signal: sources.signal,
  };
  return withServer(options, (server) => resolveAll(server, copy.texts, foreign, sources));
}

async function* resolveAll(
  server: Server,
  texts: Map<string, string>,
  crates: Set<string>,
  sources: Sources,
): AsyncGenerator<ResolvedFile> {
  const worth = namesWorthAsking(sources, texts);
  const factsOf = (file: string): FileFacts => sources.facts.get(file) as FileFacts;
  const isOfLibrary = (path: string): boolean => crates.has(path.replace(/^::/, "").split("::")[0] ?? "");
  const foreign = new Map<string, Set<string>>();
  const declarations = new Map<string, Declaration>();
  const twins = new Map<string, Place[]>();
  const isConditional = (file: string, { startLine, line }: Declaration): boolean =>
    server
      .linesOf(file)
      .slice(startLine - 1, line)
      .some((text) => text.includes("#[cfg("));
  for (const file of texts.keys()) {
    const imported = factsOf(file).imports.filter(({ specifier }) => isOfLibrary(specifier));
    foreign.set(file, new Set([...crates, ...imported.map(({ specifier }) => specifier.split("::").at(-1) ?? "")]));
    for (const declaration of factsOf(file).declarations) {
      const { name, container, line } = declaration;
      declarations.set(`${line} ${name} ${file}`, declaration);
      if (isConditional(file, declaration)) append(twins, `${container} ${name} ${file}`, { file, name, line });
    }
  }
  const declarationAt = ({ file, line, name }: Place): Declaration | undefined =>
    declarations.get(`${line} ${name} ${file}`);
  const use = async (question: Question): Promise<FoundUse> => {
    let found = await definitionsAt(server, question);
    // `Self` leads to the name after `impl`, and that to the type.
    const [header] = question.name === "Self" && Array.isArray(found) ? found : [];
    if (header?.file === question.file) found = await definitionsAt(server, header);
    const { file, line, column, name } = question;
    const isTrait = /^(?:<.*>)? for /.test(server.linesOf(file)[line - 1]?.slice(column + name.length) ?? "");
    const role = isTrait && question.role === "reference" ? "implements" : question.role;
    if (typeof found === "string") {
      const isMissing = found === "unknown" && (await isForeign(server, question, (own) => foreign.get(own) ?? crates));
      return { ...question, role, to: isMissing ? "library" : found };
    }
    const to = found.flatMap((place) => {
      const others = twins.get(`${declarationAt(place)?.container} ${place.name} ${place.file}`) ?? [];
      return others.some((other) => other.line === place.line) ? [place, ...others] : place;
    });
    const isVariant =
      role === "call" && found.every((place) => declarationAt(place)?.kind === "constant" && /[a-z]/.test(place.name));
    return { ...question, role: isVariant ? "new" : role, to };
  };
  for (const file of texts.keys()) {
    const facts = factsOf(file);
    const resolved: Required<Pick<ResolvedFile, "overrides" | "inactive">> = { overrides: [], inactive: [] };
    let [unplaced, isBuilt] = [0, false];
    // A method's declaration is in its trait, and an item that is not built has none.
    const examine = async (place: Place): Promise<void> => {
      const declaration = declarationAt(place);
      if (!declaration || (!CALLABLE.test(declaration.kind) && !isConditional(file, declaration))) return;
      const found = await definitionsAt(server, place, "textDocument/declaration");
      if (found === "unknown") unplaced += 1;
      else isBuilt = true;
      if (found === "unknown" && isConditional(file, declaration))
        resolved.inactive?.push([declaration.startLine, declaration.endLine]);
      for (const base of Array.isArray(found) ? found : []) resolved.overrides?.push([place, base]);
    };
    const imported = async ({ specifier, line }: FileFacts["imports"][number]): Promise<ResolvedImport> => {
      const name = specifier.replace(/::\*$/, "").split("::").at(-1) ?? "";
      const column =
        server.linesOf(file)[line - 1]?.search(new RegExp(`\\b${name.replace(/\W/g, "")}\\b(?!::[\\w])`)) ?? -1;
      const found = column < 0 ? "unknown" : await definitionsAt(server, { file, name, line, column });
      const to = typeof found === "string" ? found : [...new Set(found.map((place) => place.file))];
      return { specifier, line, to: isOfLibrary(specifier) ? "library" : to };
    };
    const [uses, imports] = await server.withFile(file, "rust", () =>
      Promise.all([
        Promise.all(questionsIn(file, facts, server.linesOf(file), worth).map(use)),
        Promise.all(facts.imports.map(imported)),
        Promise.all(placesIn(file, facts).map(examine)),
      ]),
    );
    // No crate of this build holds the file.
    if (unplaced > 0 && !isBuilt && !uses.some(({ to }) => Array.isArray(to)))
      resolved.inactive = [[1, server.linesOf(file).length]];
    resolved.inactive?.sort(([a], [b]) => a - b);
    yield { file, uses: withoutProse(uses, facts).flatMap(withoutShortCut), imports, ...resolved };
  }
}

/** The call is the library's. What that calls in turn stays as a possible use, so a tool may name it or not. */
function withoutShortCut(use: FoundUse): FoundUse[] {
  const name = SHORT_CUTS.get(use.name);
  if (!use.member || typeof use.to === "string" || name === undefined || use.to[0]?.name !== name) return [use];
  return [
    { ...use, to: "library" },
    { ...use, name, role: "reference", to: "unknown" },
  ];
}
