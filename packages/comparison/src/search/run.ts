import { describeRepository } from "@plumbline/corpus-registry";
import { describeEnvironment, type SearchResult } from "@plumbline/results";
import { withScratchDir } from "@plumbline/safe-files";
import { DEFAULT_QUERY_TIMEOUT_MS, type EngineOptions, prepareSearchCorpus } from "@plumbline/tool-adapters";
import { concludeSearch, searchCaveats } from "./findings.js";
import { planEngines, withEngines } from "./lineup.js";
import { executeCalls, planCalls, type Sample } from "./measure.js";
import { scoreSearch } from "./score.js";
import { chooseSuite, type SuiteOptions } from "./suite.js";

export interface SearchOptions extends Omit<EngineOptions, "onProgress">, SuiteOptions {
  root: string;
  engines?: readonly string[] | undefined;
  /** Files per answer. The default is 10. */
  limit?: number | undefined;
  /** Measured runs of each query. The default is 5. */
  runs?: number | undefined;
  /** Unmeasured runs before them. The default is 1. */
  warmup?: number | undefined;
  /** The content of a larger file is not searched. The default is 1 MiB. */
  grepMaxBytes?: number | undefined;
  /** Reports show a table for each category. */
  byCategory?: boolean | undefined;
}

/** Puts the same queries to several search engines, on one file set. An engine's failure is recorded, not thrown. */
export async function runSearch(options: SearchOptions): Promise<SearchResult> {
  const { root, limit = 10, runs = 5, warmup = 1, seed = 1, signal, onProgress } = options;
  if (!(limit >= 1 && runs >= 1 && warmup >= 0))
    throw new RangeError("limit and runs must be at least 1, and warmup at least 0.");
  const wanted = await planEngines(options.engines, signal);
  const { dir, commit } = await describeRepository(root);
  const { files, cases, caveats } = await chooseSuite(dir, options);

  return withScratchDir("search", async (scratch) => {
    const started = performance.now();
    const corpus = await prepareSearchCorpus({ root: dir, files, maxBytes: options.grepMaxBytes, signal }, scratch);
    const corpus_preparation_ms = performance.now() - started;

    return withEngines(wanted, corpus, options, async ({ engines, infos, caveats: leftOut }) => {
      const samples = cases.map(() => engines.map((): Sample[] => []));
      const calls = [...planCalls(cases.length, engines.length, warmup, runs)];
      const { timeoutMs = DEFAULT_QUERY_TIMEOUT_MS } = options;
      await executeCalls(calls, { cases, engines, files: new Set(files), limit, timeoutMs, signal }, (sample) => {
        samples[sample.case]?.[sample.engine]?.push(sample);
        onProgress?.({ message: "Searching", done: sample.case, total: cases.length });
      });
      const scores = scoreSearch(cases, infos, samples, seed);
      return {
        kind: "search",
        schema_version: 1,
        report_version: 2,
        when: new Date().toISOString(),
        conclusion: concludeSearch(scores),
        caveats: [...leftOut, ...searchCaveats(infos, scores), ...caveats],
        root,
        commit,
        environment: describeEnvironment(),
        methodology: {
          case_file: options.cases ?? null,
          split: options.cases === undefined ? (options.split ?? "development") : null,
          seed,
          limit,
          runs,
          warmup,
          grep_max_bytes: corpus.maxBytes,
          files: files.length,
          content_files: corpus.contentFiles.length,
          by_category: options.byCategory ?? false,
        },
        engines: infos,
        cases,
        ...scores,
        index_load_ms: infos.reduce((sum, { setup_ms }) => sum + (setup_ms ?? 0), 0),
        corpus_preparation_ms,
      };
    });
  });
}
