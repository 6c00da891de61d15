import { join, resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError } from "@plumbline/safe-files";
import type { FileFacts } from "../facts.js";
import { decodeSource } from "../reading/decode.js";
import { readFiles } from "../reading/read-files.js";
import { sourceBytes } from "../reading/source-file.js";
import { DeclarationTable } from "./declarations.js";
import { pack } from "./packing.js";
import { isCall, placeUses } from "./place-uses.js";
import type { ResolvedFile, Resolver, Sources } from "./resolver.js";
import { type ResolverOptions, resolversFor, stateOf } from "./resolver-states.js";
import { COMPUTED, type Fallback, type FileUses, type LanguageResolution, type UseList } from "./use-list.js";

const REMIND_EVERY_MS = 20_000;

export interface ResolveUsesOptions extends ResolverOptions {
  root: string;
  /** Every file of the repository, with settings such as `go.mod`, relative to `root` and with forward slashes. */
  files: readonly string[];
  /** The readers' facts, which are read here if they are not given. Only files that have facts are resolved. */
  facts?: ReadonlyMap<string, FileFacts> | undefined;
  /** The path of a SCIP index, which comes before every other resolver. */
  scip?: string | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: { message: string; done?: number; total?: number }) => void) | undefined;
}

interface Outcome {
  files: Map<string, { uses: FileUses; calls: number; placed: number }>;
  overrides: UseList["overrides"];
  libraryOverrides: [number, string][];
}

/** Asks each language's compiler where every name leads. A compiler that fails is reported in `languages`. */
export async function resolveUses(options: ResolveUsesOptions): Promise<UseList> {
  const { files: listed, scip, signal, onProgress } = options;
  const root = resolve(options.root);
  const facts = options.facts ?? (await readFiles({ root, files: listed, signal, onProgress })).facts;
  const table = new DeclarationTable(facts);
  const languages = languagesOf(facts);
  const consulted = new Set<string>();
  const read = (file: string): string | undefined => {
    if (!facts.has(file)) consulted.add(file);
    const bytes = sourceBytes(join(root, file));
    return typeof bytes === "string" ? undefined : decodeSource(bytes).text;
  };
  const given =
    scip === undefined ? [] : [(await import("../resolvers/scip.js")).scipResolver(scip, [...languages.keys()])];
  const resolved = new Map<string, FileUses>();
  const overrides = new Map<string, [number, number]>();
  const libraryOverrides = new Map<string, [number, string]>();
  for (const resolver of [...given, ...resolversFor(options)]) {
    const files = [...facts.keys()].filter((file) => resolver.languages.includes(facts.get(file)?.language ?? ""));
    if (files.every((file) => resolved.has(file))) continue;
    const message = `Resolving names with ${resolver.name}`;
    onProgress?.({ message });
    const { version, install = null } = await stateOf(resolver);
    const sources = { root, files, listed, facts, read, signal };
    const isOutside = options.resolvers?.includes(resolver);
    const check = isOutside ? (await import("./outside-resolver.js")).checkerFor(resolver, sources) : undefined;
    // A compiler can work for minutes before its first file is done.
    const reminder = setInterval(() => onProgress?.({ message }), REMIND_EVERY_MS);
    const onFile = (done: number): void => {
      clearInterval(reminder);
      onProgress?.({ message, done, total: files.length });
    };
    const outcome = await attempt(resolver, sources, table, onFile, check).finally(() => clearInterval(reminder));
    for (const file of files) {
      const language = languages.get(facts.get(file)?.language ?? "");
      if (!language || resolved.has(file)) continue;
      if ("reason" in outcome) language.fallback = { resolver: resolver.name, install, ...outcome };
      const found = "files" in outcome ? outcome.files.get(file) : undefined;
      if (!found) continue;
      resolved.set(file, found.uses);
      if (language.resolver === null) Object.assign(language, { resolver: resolver.name, version });
      language.resolvedFiles += 1;
      language.calls += found.calls;
      language.placed += found.placed;
    }
    if ("reason" in outcome) continue;
    for (const pair of outcome.overrides) overrides.set(String(pair), pair);
    for (const pair of outcome.libraryOverrides) libraryOverrides.set(String(pair), pair);
  }
  return {
    declarations: table.all,
    files: [...facts.keys()].flatMap((file) => resolved.get(file) ?? []),
    overrides: [...overrides.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    libraryOverrides: [...libraryOverrides].sort().map(([, pair]) => pair),
    languages: [...languages.values()],
    consulted: [...consulted].sort(),
  };
}

/** All of a resolver's answer or none of it, since half of one would read as "nothing else uses this". */
async function attempt(
  resolver: Resolver,
  sources: Sources,
  table: DeclarationTable,
  onFile: (done: number) => void,
  check: ((found: ResolvedFile) => void) | undefined,
): Promise<Outcome | Pick<Fallback, "reason" | "transient">> {
  const outcome: Outcome = { files: new Map(), overrides: [], libraryOverrides: [] };
  try {
    const index = await resolver.open(sources);
    if ("unavailable" in index) return { reason: index.unavailable, transient: false };
    for await (const found of index) {
      check?.(found);
      const { file, imports = [], inactive = [], overrides = [], libraryOverrides = [] } = found;
      const facts = sources.facts.get(file);
      if (!facts) continue;
      const placed = placeUses(found, facts, table);
      const calls = placed.filter((use) => isCall(use) && use.form !== "conversion" && use.name !== COMPUTED);
      const dispatches = found.uses.flatMap(({ line, libraryMethod }): [number, string][] =>
        libraryMethod ? [[line, libraryMethod]] : [],
      );
      outcome.files.set(file, {
        uses: { file, resolver: resolver.name, packed: pack(placed), imports, inactive, dispatches },
        calls: calls.length,
        placed: calls.filter(({ to }) => to.in !== "unknown").length,
      });
      for (const pair of overrides) {
        const [member, base] = pair.map((place) => table.at(place));
        if (member && base && member !== base) outcome.overrides.push([member.id, base.id]);
      }
      for (const [place, method] of libraryOverrides) {
        const member = table.at(place);
        if (member) outcome.libraryOverrides.push([member.id, method]);
      }
      onFile(outcome.files.size);
      await nextTurn();
      sources.signal?.throwIfAborted();
    }
    return outcome;
  } catch (error) {
    sources.signal?.throwIfAborted();
    if (error instanceof InputError) throw error;
    const cause = (error instanceof Error ? error.message : String(error)).trim().replace(/\.$/, "");
    return { reason: `The resolver ${resolver.name} failed: ${cause}.`, transient: true };
  }
}

function languagesOf(facts: ReadonlyMap<string, FileFacts>): Map<string, LanguageResolution> {
  const languages = new Map<string, LanguageResolution>();
  const nothing = { resolver: null, version: null, files: 0, resolvedFiles: 0, calls: 0, placed: 0, fallback: null };
  for (const { language } of facts.values()) {
    const entry = languages.get(language) ?? { language, ...nothing };
    entry.files += 1;
    languages.set(language, entry);
  }
  return languages;
}
