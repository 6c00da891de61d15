import { comparedToolSchema, comparisonAnswerSchema } from "@plumbline/results";
import type { Journal, Schema } from "@plumbline/safe-files";
import { type Identity, type QuestionKind, transportOf } from "@plumbline/tool-adapters";
import { NO_GRAPH } from "../census/read-graph.js";
import type { ToolEvidence } from "../scoring/evidence.js";
import { answerStore } from "./answer-store.js";
import { notAsked } from "./ask.js";
import { execute, type SessionRecord, type ToolPlan } from "./execute.js";
import type { SourceWatch } from "./watch-source.js";

const NO_SESSION: SessionRecord = {
  index: { status: "unsupported", message: null, wall_ms: null, peak_rss_kb: null, size_bytes: null },
  probe: null,
  left_behind: { files: [], processes: [] },
};
const sessionSchema = comparedToolSchema.pick({ index: true, probe: true, left_behind: true, graph: true });

export interface ObserveOptions {
  identity: Identity;
  /** Null for a build that cannot be told from another. */
  journal: Journal | null;
  /** Ask again what the journal holds. */
  fresh: boolean;
  /** This tool's share of the replies that one result can hold. */
  maxBytes: number;
  source: SourceWatch;
}

/** Gets one tool's answers: from its journal as far as that goes, and from the tool for the rest. */
export async function observe(plan: ToolPlan, options: ObserveOptions): Promise<ToolEvidence> {
  const { tool } = plan;
  const { identity, journal, fresh } = options;
  const via = transportOf(tool, plan.via);
  const abilities = plan.via === undefined ? Object.values(tool.abilities).flat() : tool.abilities[via];
  const can = (kind: QuestionKind): boolean => abilities.includes(kind);
  // An entry that cannot be read is only asked again.
  const earlier = async <Entry>(name: string, schema: Schema<Entry>): Promise<Entry | undefined> =>
    !fresh && journal?.has(name) ? journal.read(name, schema).catch(() => undefined) : undefined;

  const { answers, keep } = answerStore(plan.questions.length, options.maxBytes);
  let resumed = 0;
  for (const { id, key, question } of plan.questions) {
    const answer = await earlier(key, comparisonAnswerSchema);
    if (answer) resumed += 1;
    if (answer) keep(id, answer);
    else if (!can(question.kind)) keep(id, notAsked("unsupported", `${tool.name} has no ${question.kind} query`));
  }
  let session: SessionRecord | undefined = await earlier("session", sessionSchema);
  const questions = plan.questions.filter(({ id }) => !answers.has(id));
  const census = plan.census && tool.graph !== undefined && !session?.graph;
  if (questions.length > 0 || census || (!session && resumed > 0)) {
    await options.source.check();
    plan.onStep(resumed > 0 ? `indexing, to add to ${resumed} earlier answers` : "indexing");
    const probe = can("retrieve") ? plan.probe : null;
    const seen = await execute({ ...plan, questions, census, probe }, async ({ id, key, condense }, whole) => {
      const answer = condense(whole);
      keep(id, answer);
      // A failure may be the machine's, so the next run tries again.
      if (answer.status !== "failed") await journal?.save(key, answer);
    });
    session = { ...session, ...seen };
    if (seen.index.status !== "failed" && seen.graph?.status !== "failed") await journal?.save("session", session);
  }

  const { name, version, licence, role, notice = null, notes } = tool;
  const build = { sha256: identity.sha256, ...(!identity.certain && { build_uncertain: true }) };
  const facts = { name, version, ...build, licence, notice, ...(notes && { notes }), role, via };
  const { graph = NO_GRAPH, ...rest } = session ?? NO_SESSION;
  const record = { ...facts, verified: tool.verified[via], ...rest, ...(plan.census && { graph }), resumed };
  return { spec: tool.spec, record, answers };
}
