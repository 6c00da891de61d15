import type { StoredResult } from "@plumbline/results";
import type { Extent, View, Views } from "../document.js";
import { withoutEmpty } from "../tidy.js";
import { contextAuditView } from "./agents/context-audit.js";
import { transcriptsView } from "./agents/transcripts.js";
import { trialsView } from "./agents/trials.js";
import { comparisonView } from "./comparison/comparison.js";
import { deltaView } from "./comparison/delta.js";
import { poolView } from "./comparison/pool.js";
import { controlsView } from "./controls/controls.js";
import { evaluationView } from "./controls/evaluation.js";
import { shrinkView } from "./controls/shrink.js";
import { driftView } from "./drift.js";
import { bisectView } from "./gate/bisect.js";
import { checkView } from "./gate/check.js";
import { diffView, fingerprintView } from "./graphs/graphs.js";
import { corporaView } from "./sampling/corpora.js";
import { sampleView } from "./sampling/sample.js";
import { searchView } from "./search/search.js";
import { trecView } from "./search/trec.js";
import { auditView } from "./telemetry.js";
import { timingView } from "./timing/experiment.js";
import { verificationView } from "./timing/verification.js";
import { toolsView } from "./tools.js";
import { observationView } from "./truth/observation.js";
import { truthView } from "./truth/truth.js";

const VIEWS: Views = {
  "agent-transcripts": transcriptsView,
  "agent-trials": trialsView,
  bisect: bisectView,
  check: checkView,
  "codegraph-ab": timingView,
  "codegraph-pipeline": timingView,
  "context-audit": contextAuditView,
  controls: controlsView,
  corpora: corporaView,
  evaluation: evaluationView,
  "graph-diff": diffView,
  "graph-fingerprint": fingerprintView,
  observation: observationView,
  sample: sampleView,
  search: searchView,
  shrink: shrinkView,
  "sync-drift": driftView,
  "telemetry-audit": auditView,
  "three-graphs": comparisonView,
  "three-graphs-delta": deltaView,
  "three-graphs-pool": poolView,
  "timing-verification": verificationView,
  tools: toolsView,
  trec: trecView,
  truth: truthView,
};

export function viewOf(result: StoredResult, extent: Extent = "page"): View {
  const view = (VIEWS[result.kind] as (result: StoredResult, extent: Extent) => View)(result, extent);
  return { ...view, blocks: withoutEmpty(view.blocks) };
}
