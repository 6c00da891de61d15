import { worstVerdict } from "@plumbline/budget";
import { differingSurfaces } from "@plumbline/fingerprint";
import type { TimingCorpus, TimingResult, TimingShard } from "@plumbline/results";
import type { CorpusEvidence, Design, TimingEvidence } from "../evidence.js";
import { looksOf } from "../plan.js";
import { caveatsOf } from "./caveats.js";
import { summarizeCell } from "./cell.js";
import { conclude } from "./conclusion.js";

/** Derives every figure, verdict and caveat from the raw runs. Pure. */
export function summarizeTiming(evidence: TimingEvidence): TimingResult {
  const { kind, shards, diff_description, settings, baseline, candidate } = evidence;
  const { when, argv, environment } = shards[0] as TimingShard;
  const corpora = evidence.corpora.map((corpus) => summarizeCorpus(corpus, evidence));
  const body = {
    verdict: worstVerdict(corpora.flatMap(({ cells }) => cells.map(({ budget }) => budget.verdict))),
    confidence: looksOf(settings).confidence,
    argv,
    environment,
    shards,
    diff_description,
    settings,
    baseline,
    candidate,
    corpora,
  };
  const findings = { kind, ...body };
  return { kind, schema_version: 1, when, conclusion: conclude(findings), caveats: caveatsOf(findings), ...body };
}

function summarizeCorpus({ graph, cells, ...facts }: CorpusEvidence, design: Design): TimingCorpus {
  const { baseline, candidate } = graph;
  const differing = baseline && candidate ? differingSurfaces(baseline, candidate) : null;
  return {
    ...facts,
    graph: {
      ...graph,
      identical: differing && differing.length === 0,
      schema_equal: differing && !differing.includes("schema"),
      differing_surfaces: differing ?? [],
    },
    cells: cells.map((cell) => summarizeCell(cell, graph, design)),
  };
}
