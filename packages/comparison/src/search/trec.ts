import type { Caveat, TrecResult } from "@plumbline/results";
import { evaluateRun, parseQrels, parseRun, type TrecOptions } from "@plumbline/retrieval-scoring";
import { readTextFile } from "@plumbline/safe-files";

const MAX_FILE_BYTES: number = 256 * 1024 * 1024;
const IDS_SHOWN = 5;

export interface TrecFilesOptions extends TrecOptions {
  qrels: string;
  run: string;
}

export async function scoreTrecFiles(options: TrecFilesOptions): Promise<TrecResult> {
  const { qrels, run, level = 1, complete = false } = options;
  const { all, queries, unanswered, unjudged } = evaluateRun(
    parseQrels(await readTextFile(qrels, MAX_FILE_BYTES), qrels),
    parseRun(await readTextFile(run, MAX_FILE_BYTES), run),
    { level, complete },
  );
  const fate = complete ? "scored as 0" : "left out of the means (--complete scores them as 0)";
  const blank = Object.keys(queries).filter((id) => queries[id]?.num_ret !== 0 && queries[id]?.num_rel === 0);
  return {
    kind: "trec",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: {
      tone: "neutral",
      text: `MAP is ${all.map?.toFixed(3)} and nDCG@10 is ${all.ndcg_cut_10?.toFixed(3)} over ${all.num_q} ${all.num_q === 1 ? "query" : "queries"}.`,
    },
    caveats: [
      ...about(unanswered, "unanswered_queries", `Judged queries that the run lacks, ${fate}`),
      ...about(unjudged, "unjudged_queries", "Queries of the run without judgements, left out"),
      ...about(
        blank,
        "nothing_relevant",
        `Queries with no document of grade ${level} or more, so with nothing to find`,
      ),
    ],
    qrels,
    run,
    level,
    complete,
    all,
    queries,
  };
}

function about(ids: string[], code: string, text: string): Caveat[] {
  const more = ids.length > IDS_SHOWN ? ` and ${ids.length - IDS_SHOWN} more` : "";
  return ids.length === 0 ? [] : [{ code, message: `${text}: ${ids.slice(0, IDS_SHOWN).join(", ")}${more}.` }];
}
