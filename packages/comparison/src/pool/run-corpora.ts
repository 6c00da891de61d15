import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { TRUTH_VERSION } from "@plumbline/cases";
import { fetchCorpora, type RegistryOptions, readRegistry, resolveCorpora } from "@plumbline/corpus-registry";
import { type Caveat, type ComparisonResult, type PoolResult, readResult } from "@plumbline/results";
import { SCORER_VERSION } from "@plumbline/retrieval-scoring";
import { cacheDir, checkOutputPaths, InputError, writeFileAtomic } from "@plumbline/safe-files";
import { resolveTools } from "@plumbline/tool-adapters";
import { hashOf } from "../hash.js";
import { type ComparisonOptions, runComparison } from "../run/run-comparison.js";
import type { PooledResult } from "./entries.js";
import { poolResults } from "./pool.js";

/** The options that change a result, besides the tools and the id families. */
const KEYED_OPTIONS = [
  "via",
  "baseline",
  "impactDepth",
  "suites",
  "sizes",
  "quick",
  "seed",
  "basis",
  "readers",
  "resolvers",
  "stripPrefix",
  "timeoutMs",
  "indexTimeoutMs",
  "aggregatesOnly",
] as const;

type OneRepository = "repo" | "cases" | "blast" | "truth" | "scip" | "graph";

export interface CorporaOptions extends Omit<ComparisonOptions, OneRepository>, RegistryOptions {
  /** Registry names, or `all`. Those that are missing are fetched. */
  corpora: readonly string[];
  /** A folder of records of the tests, each as `NAME.json`. A corpus that has none runs without. */
  observed?: string | undefined;
  /** Keeps each repository's result as `NAME.json`. One that is there, from the same tools and options, is reused. */
  outDir?: string | undefined;
}

/** Compares the tools on each corpus in turn, and pools the results. A corpus that fails is left out, with a caveat. */
export async function runCorpora(options: CorporaOptions): Promise<PoolResult> {
  const { corpora, outDir, signal, onProgress } = options;
  const names = corpora.includes("all")
    ? (await readRegistry(options.registry)).map(({ name }) => name)
    : [...new Set(corpora)];
  const records = await recordsIn(options.observed, names);
  const settings = await settingsKey(options);
  // Without a folder of the user's, finished repositories wait in the cache, so that an interrupted run resumes.
  const folder = outDir ?? cacheDir("pools", hashOf([settings, names]));
  const pathOf = (name: string): string => join(folder, `${name}.json`);
  await mkdir(folder, { recursive: true, mode: outDir === undefined ? 0o700 : 0o777 });
  await checkOutputPaths({ files: names.map(pathOf), inputs: [options.registry, ...records.values()] });

  const resultOf = async (name: string): Promise<ComparisonResult> => {
    await fetchCorpora({ ...options, names: [name] });
    const [corpus] = await resolveCorpora({ ...options, names: [name] });
    if (!corpus) throw new Error(`The registry has no corpus ${name}.`);
    const observed = records.get(name);
    const record = observed === undefined ? [] : [await readFile(observed, "base64")];
    const run_key = hashOf([settings, corpus.commit, corpus.integrity, corpus.subdir, ...record]);
    const stored = options.fresh ? null : await readResult(pathOf(name), "three-graphs").catch(() => null);
    if (stored?.run_key === run_key) return stored;
    const named: typeof onProgress = (progress) =>
      onProgress?.({ ...progress, message: `${name}: ${progress.message}` });
    const result = { ...(await runComparison({ ...options, repo: corpus.dir, observed, onProgress: named })), run_key };
    await writeFileAtomic(pathOf(name), `${JSON.stringify(result, null, 2)}\n`);
    return result;
  };
  const results: PooledResult[] = [];
  const failures: Caveat[] = [];
  for (const name of names) {
    try {
      results.push({ name, result: figuresOf(await resultOf(name)) });
    } catch (error) {
      signal?.throwIfAborted();
      failures.push({ code: "corpus_failed", message: `${name} is left out. ${(error as Error).message}` });
    }
  }
  if (results.length === 0) throw new Error(failures.map(({ message }) => message).join("\n"));
  const pool = poolResults(results);
  if (outDir === undefined && failures.length === 0) await rm(folder, { recursive: true });
  return { ...pool, caveats: [...failures, ...pool.caveats] };
}

async function recordsIn(folder: string | undefined, names: string[]): Promise<Map<string, string>> {
  if (folder === undefined) return new Map();
  const files = await readdir(folder).catch((): string[] => []);
  const recorded = names.filter((name) => files.includes(`${name}.json`));
  if (recorded.length === 0)
    throw new InputError(folder, undefined, `with --corpora, give a folder of records, such as ${names[0]}.json.`);
  return new Map(recorded.map((name) => [name, join(folder, `${name}.json`)]));
}

/** Drops what a pool does not read, so that memory does not grow with the number of repositories. */
function figuresOf({ uses: _, excerpts: __, ...result }: ComparisonResult): ComparisonResult {
  const tools = Object.entries(result.tools).map(([spec, { graph: _graph, faults: _faults, ...tool }]) => [
    spec,
    { ...tool, rows: [] },
  ]);
  return { ...result, tools: Object.fromEntries(tools), truth: result.truth && { ...result.truth, cases: [] } };
}

async function settingsKey(options: CorporaOptions): Promise<unknown> {
  const { tools: specs, toolPaths: paths, node, signal, onProgress } = options;
  const { tools } = await resolveTools(specs, { paths, node, signal, onProgress });
  const builds = await Promise.all(
    tools.map(async (tool) => {
      const { sha256, certain } = await tool.identify();
      // A build that cannot be told from another matches no earlier result.
      return [tool.spec, certain ? sha256 : randomUUID()];
    }),
  );
  const asked = KEYED_OPTIONS.map((name) => options[name] ?? null);
  return [SCORER_VERSION, TRUTH_VERSION, builds, asked, ...(options.idFamilies ?? [])];
}
