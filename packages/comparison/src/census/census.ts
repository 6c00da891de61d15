import type { EdgesSummary, Rate, StoredFaults, StoredGraph } from "@plumbline/results";
import { pooledRateOf, type ToolScores } from "@plumbline/retrieval-scoring";
import { languageOf } from "@plumbline/truth-readers";
import { type Counts, EdgeTally, SHARES, withOverloadsMerged } from "./counts.js";
import { FaultList } from "./faults.js";
import { type ToolGraph, unpackGraph } from "./graph.js";
import { judgeFiles } from "./judge.js";
import type { CallTruth } from "./judged-edge.js";
import { LineMismatchError } from "./places.js";

export interface Census {
  summary: EdgesSummary;
  faults?: StoredFaults;
  /** The calls of each file that a compiler read, in the truth's order. Empty unless the census was measured. */
  files: Counts[];
}

/** Scores a stored graph. `relocate` changes the path of each node first. */
export function takeCensus(truth: CallTruth, stored: StoredGraph, relocate?: (file: string) => string): Census {
  if (stored.packed === null) return unmeasured(stored.status === "failed" ? "failed" : "unsupported", stored.message);
  const graph = unpackGraph(stored.packed);
  if (relocate) for (const node of graph.nodes) node.file = relocate(node.file);
  try {
    return count(truth, graph);
  } catch (error) {
    if (error instanceof LineMismatchError) return unmeasured("failed", error.message);
    throw error;
  }
}

/** A census as scores for the paired tests, with the file as the unit. */
export function censusScores(tool: string, { files }: Census, measure: keyof typeof SHARES): ToolScores[] {
  const shares = sharesOf(files, measure);
  const scores = shares.map(([hits, total]) => (total === 0 ? null : hits / total));
  const name = measure === "f1" ? "edges" : `edges_${measure}`;
  return files.length === 0 ? [] : [{ measure: name, tool, scores, weights: shares.map(([, total]) => total) }];
}

function sharesOf(files: Counts[], measure: keyof typeof SHARES): [hits: number, total: number][] {
  const sum = (key: keyof Counts): number => files.reduce((total, counts) => total + counts[key], 0);
  const whole = { ...new EdgeTally().counts, right: sum("right"), observed: sum("observed") };
  return files.map((counts) => SHARES[measure](counts, whole));
}

function count(truth: CallTruth, graph: ToolGraph): Census {
  const [calls, merged, faults] = [new EdgeTally(), new EdgeTally(), new FaultList()];
  const [byKind, byLanguage]: [Tallies, Tallies] = [new Map(), new Map()];
  const byFile = new Map<string, Counts>();
  const ranByFile: { found: number; want: number }[] = [];
  for (const { file, edges: all } of judgeFiles(truth, graph)) {
    const ran = all.filter(({ observed, kind }) => observed && kind === "calls");
    if (ran.length > 0)
      ranByFile.push({ found: ran.filter(({ verdict }) => verdict === "right").length, want: ran.length });
    const edges = all.filter(({ observed, verdict }) => !observed || verdict === "right");
    const own = edges.filter(({ kind }) => kind === "calls");
    const inFile = new EdgeTally();
    const wider = own.length > 0 ? [calls, inFile, tallyIn(byLanguage, languageOf(file) ?? "other")] : [];
    for (const edge of edges) {
      faults.add(edge);
      for (const tally of edge.kind === "calls" ? wider : [tallyIn(byKind, edge.kind)]) tally.add(edge);
    }
    for (const family of withOverloadsMerged(own)) merged.add({ ...family, cause: null });
    byFile.set(file, inFile.counts);
  }
  calls.add({ verdict: "unjudged", cause: "unplaced" }, graph.unplaced);
  const isJudged = ({ counts }: EdgeTally): boolean => counts.right + counts.wrong + counts.missing > 0;
  if (![calls, ...byKind.values()].some(isJudged)) {
    const why =
      truth.files.length === 0
        ? "No compiler read this source, and names cannot judge a call"
        : "The compiler found no call inside the repository";
    return unmeasured("unjudged", `${why}.`, calls.counts.unjudged);
  }
  const files = truth.files.flatMap(({ file }) => byFile.get(file) ?? []);
  const rate = (measure: keyof typeof SHARES): Rate =>
    pooledRateOf(sharesOf(files, measure).flatMap(([found, want]) => (want > 0 ? { found, want } : [])));
  const summary: EdgesSummary = {
    state: "measured",
    message: null,
    ...calls.figures(),
    rates: { precision: rate("precision"), recall: rate("recall"), f1: rate("f1") },
    causes: calls.commonest(),
    overloads_merged: merged.figures(),
    by_kind: sortedRecord(byKind, (tally) => ({ ...tally.figures(), causes: tally.commonest() })),
    by_language: sortedRecord(byLanguage, (tally) => tally.figures()),
    ...(truth.ran && {
      observed: {
        calls: ranByFile.reduce((sum, { want }) => sum + want, 0),
        found: calls.counts.observed,
        recall: pooledRateOf(ranByFile),
      },
    }),
  };
  return { summary, faults: faults.stored(), files };
}

type Tallies = Map<string, EdgeTally>;

function tallyIn(tallies: Tallies, key: string): EdgeTally {
  const tally = tallies.get(key) ?? new EdgeTally();
  tallies.set(key, tally);
  return tally;
}

function sortedRecord<Value>(tallies: Tallies, value: (tally: EdgeTally) => Value): Record<string, Value> {
  return Object.fromEntries([...tallies.keys()].sort().map((key) => [key, value(tallyIn(tallies, key))]));
}

function unmeasured(state: EdgesSummary["state"], message: string | null, unjudged: number | null = null): Census {
  const none = { right: null, wrong: null, missing: null, unjudged, precision: null, recall: null, f1: null };
  const rate = { n: 0, value: null, interval: null };
  const rates = { precision: rate, recall: rate, f1: rate };
  const parts = { causes: new EdgeTally().commonest(), overloads_merged: none, by_kind: {}, by_language: {} };
  return { summary: { state, message, ...none, rates, ...parts }, files: [] };
}
