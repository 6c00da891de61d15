import type { Graph } from "@plumbline/canonical-graph";
import { KIND_NAMES } from "@plumbline/cases";
import { NothingToAskError, runComparison } from "@plumbline/comparison";
import type { Corpus } from "@plumbline/corpus-registry";
import type { ComparisonResult } from "@plumbline/results";
import { type OpenSession, withSession } from "@plumbline/tool-adapters";
import { answersGate } from "./answers-gate.js";
import { ARMS, type Arm, type Finding, orError, type Trial } from "./finding.js";
import { graphGate } from "./graph-gate.js";
import type { Gate } from "./options.js";

interface Seen {
  /** Undefined until the build has indexed the corpus, and null if it has no graph. */
  graph?: Graph | null;
  /** Null when the corpus gives no question to ask. */
  answers?: ComparisonResult | null;
}

/** The graph and answers gates on one corpus. Each build indexes it once for both. */
export async function corpusGates(trial: Trial, corpus: Corpus, gates: Gate[]): Promise<Finding[]> {
  const seen: Record<Arm, Seen> = { baseline: {}, candidate: {} };
  const named = (gate: Gate): [Gate, string] => [gate, `${gate}: ${corpus.name}`];
  try {
    return await orError(trial, gates.map(named), async () => {
      for (const arm of ARMS) await observe(trial, arm, corpus, gates, seen[arm]);
      const graphs = { baseline: seen.baseline.graph ?? null, candidate: seen.candidate.graph ?? null };
      const answers = { baseline: seen.baseline.answers, candidate: seen.candidate.answers };
      return [
        ...(gates.includes("graph")
          ? await orError(trial, [named("graph")], () => graphGate(trial, corpus, graphs))
          : []),
        ...(gates.includes("answers") ? answersGate(trial, corpus.name, answers) : []),
      ];
    });
  } finally {
    for (const arm of ARMS) await seen[arm].graph?.close();
  }
}

async function observe(
  { tools, options }: Trial,
  arm: Arm,
  { name, dir: repo }: Corpus,
  gates: Gate[],
  seen: Seen,
): Promise<void> {
  const { signal, onProgress, timeoutSeconds, quick } = options;
  const indexTimeoutMs = timeoutSeconds && timeoutSeconds * 1000;
  const onIndexed = async (session: OpenSession): Promise<void> => {
    if (gates.includes("graph")) seen.graph = await session.graph();
  };
  const checkIndex = (index: { status: string; message: string | null } | undefined): void => {
    if (index?.status === "failed") throw new Error(`The ${arm} could not index ${name}: ${index.message}`);
  };
  if (gates.includes("answers")) {
    // The census is left out, since the graph gate judges the same calls one by one.
    const cases = { repo, suites: KIND_NAMES, quick };
    const run = {
      tools: [tools[arm].spec],
      baseline: false,
      fresh: true,
      indexTimeoutMs,
      onIndexed,
      signal,
      onProgress,
    };
    seen.answers = await runComparison({ ...run, ...cases }).catch((error: unknown) => {
      if (error instanceof NothingToAskError) return null;
      throw error;
    });
    checkIndex(seen.answers?.tools[tools[arm].spec]?.index);
  }
  if (!gates.includes("graph") || seen.graph !== undefined || !tools[arm].graph) return;
  onProgress?.({ message: `Indexing ${name} with the ${arm}` });
  await withSession(tools[arm], { repo, indexTimeoutMs, signal }, async (session) => {
    checkIndex(await session.index());
    await onIndexed(session);
  });
}
