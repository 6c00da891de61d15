import { join } from "node:path";
import { casesOf } from "@plumbline/cases";
import { type ComparisonResult, type ComparisonRow, readResult, type SearchResult } from "@plumbline/results";
import { formatQrels, formatRun } from "@plumbline/retrieval-scoring";
import { checkOutputPaths, InputError, writeFileAtomic } from "@plumbline/safe-files";
import { rowsIn } from "../scoring/score-tool.js";
import { prefixStripper } from "../scoring/strip-prefix.js";

export interface ExportTrecOptions {
  /** The path of a stored search or comparison. */
  result: string;
  outDir: string;
  /** Files kept for each query. By default, all. */
  limit?: number | undefined;
  onProgress?: ((progress: { message: string }) => void) | undefined;
}

type Lists = [query: string, files: string[]][];

interface Retrieval {
  relevant: Lists;
  runs: [tool: string, rankings: Lists][];
}

/** Writes `qrels.txt` and a run for each engine or tool, with files as the documents. Returns the paths. */
export async function exportTrec({ result: path, outDir, limit, onProgress }: ExportTrecOptions): Promise<string[]> {
  const result = await readResult(path, "search", "three-graphs");
  const { relevant, runs } = result.kind === "search" ? ofSearch(result) : ofComparison(result);
  if (relevant.length === 0)
    throw new InputError(path, undefined, "there are no retrieval cases in it. Give a full result that ran them.");
  const files = new Map([[join(outDir, "qrels.txt"), formatQrels(relevant)]]);
  for (const [tag, rankings] of runs) {
    const empty = rankings.filter(([, ranking]) => ranking.length === 0).length;
    if (empty === rankings.length) {
      onProgress?.({ message: `${tag} returned no file for any query, so it has no run.` });
      continue;
    }
    if (empty > 0)
      onProgress?.({
        message: `${tag} returned no file for ${empty} of ${rankings.length} queries: score it with --complete.`,
      });
    let name = tag
      .toLowerCase()
      .replace(/[^\w@.-]+/g, "_")
      .replace(/^[._-]+/, "")
      .slice(-100);
    while (files.has(join(outDir, `${name}.run`))) name += "_";
    files.set(join(outDir, `${name}.run`), formatRun(rankings, { tag, cutoff: limit }));
  }
  await checkOutputPaths({ files: [...files.keys()], inputs: [path, outDir] });
  for (const [file, text] of files) await writeFileAtomic(file, text);
  return [...files.keys()];
}

function ofSearch({ cases, engines, results }: SearchResult): Retrieval {
  return {
    relevant: cases.map(({ expect_any }, index) => [`q${index + 1}`, expect_any]),
    runs: engines.map(({ engine_name }, at) => [
      engine_name,
      results.map((rows, index) => [`q${index + 1}`, rows[at]?.paths ?? []]),
    ]),
  };
}

function ofComparison({ truth, tools, strip_prefix }: ComparisonResult): Retrieval {
  if (truth === null) return { relevant: [], runs: [] };
  const strip = prefixStripper(strip_prefix, truth);
  const filesOf = (row: ComparisonRow): string[] => strip(row).items.flatMap(({ file }) => file || []);
  return {
    relevant: casesOf(truth, "retrieval").map(({ id, files }) => [id, files]),
    runs: Object.entries(tools).map(([spec, tool]) => [
      spec,
      rowsIn(tool, "retrieval").map((row) => [row.case, filesOf(row)]),
    ]),
  };
}
