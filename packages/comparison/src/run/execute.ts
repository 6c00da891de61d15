import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { ComparisonAnswer } from "@plumbline/results";
import { type OpenSession, type Tool, type Via, withSession } from "@plumbline/tool-adapters";
import { readGraph } from "../census/read-graph.js";
import type { ToolRecord } from "../scoring/evidence.js";
import type { Probe } from "../suites/suite.js";
import { ask, notAsked } from "./ask.js";
import { askAll } from "./ask-all.js";
import type { PlannedCase } from "./plan.js";

/** What one tool is to be asked. The tool is sent the questions alone. */
export interface ToolPlan {
  tool: Tool;
  /** By default, the best for each question. */
  via: Via | undefined;
  repo: string;
  /** Files to remove from the tool's copy before it starts. */
  withheld: string[];
  timeoutMs: number;
  indexTimeoutMs: number | undefined;
  jobs: number;
  probe: Probe | null;
  questions: PlannedCase[];
  /** Whether to read its graph for the census. */
  census: boolean;
  signal: AbortSignal | undefined;
  onIndexed?: ((session: OpenSession, tool: Tool) => Promise<void>) | undefined;
  onStep(step: string, done?: number, total?: number): void;
}

export type SessionRecord = Pick<ToolRecord, "index" | "probe" | "left_behind" | "graph">;

type OnAnswer = (planned: PlannedCase, answer: ComparisonAnswer) => Promise<void>;

/** Gives each answer as it comes, and then what else was seen, once the tool's copy has been removed. */
export function execute(plan: ToolPlan, onAnswer: OnAnswer): Promise<SessionRecord> {
  const { tool, withheld, onStep } = plan;
  return withSession(tool, { ...plan, onProgress: ({ message }) => onStep(message) }, async (session) => {
    for (const file of withheld) await rm(join(session.workspace.dir, file), { force: true });
    const seen = await indexAndAsk(session, plan, onAnswer);
    const { files, processes } = await session.close();
    const isWithheld = (entry: string): boolean => withheld.some((file) => `${entry} `.startsWith(`${file} `));
    return { ...seen, left_behind: { files: files.filter((entry) => !isWithheld(entry)), processes } };
  });
}

async function indexAndAsk(
  session: OpenSession,
  plan: ToolPlan,
  onAnswer: OnAnswer,
): Promise<Omit<SessionRecord, "left_behind">> {
  const { tool, questions, census, onStep } = plan;
  const { status, message, wall_ms, peak_rss_kb, size_bytes } = await session.index();
  const index = { status, message, wall_ms, peak_rss_kb, size_bytes };
  if (status === "failed") {
    const answer = notAsked("failed", `indexing failed: ${message}`);
    for (const planned of questions) await onAnswer(planned, answer);
    return { index, probe: null, ...(census && { graph: { status, message: answer.message, packed: null } }) };
  }
  await plan.onIndexed?.(session, tool);
  const probe = plan.probe && {
    ...plan.probe,
    answer: await ask(session, { question: { kind: "retrieve", text: plan.probe.text } }),
  };
  let done = 0;
  await askAll(questions, {
    timeoutMs: plan.timeoutMs,
    jobs: session.parallel ? plan.jobs : 1,
    ask: (planned, timed) => ask(session, planned, timed),
    async onAnswer(planned, answer) {
      // A question that the interruption itself cut short must not be remembered as the tool's failure.
      plan.signal?.throwIfAborted();
      await onAnswer(planned, answer);
      onStep(`asking ${planned.lane}`, ++done, questions.length);
    },
  });
  if (census && tool.graph) onStep("reading its graph");
  return { index, probe, ...(census && { graph: await readGraph(session, plan.signal) }) };
}
