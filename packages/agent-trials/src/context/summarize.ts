import {
  type Caveat,
  type Conclusion,
  type ContextAnswer,
  type ContextServer,
  caveatIf,
  counted,
} from "@plumbline/results";
import { median, sum } from "@plumbline/stats";
import { percentOf } from "../wording.js";

type Figure = {
  [Key in keyof ContextAnswer]: ContextAnswer[Key] extends number | null ? Key : never;
}[keyof ContextAnswer];

export function summarizeAnswers(answers: ContextAnswer[]): ContextServer["summary"] {
  const answered = answers.filter(({ status }) => status === "answered");
  const over = (figure: Figure, combine: (values: number[]) => number): number | null =>
    answered.length === 0 ? null : combine(answered.flatMap((answer) => answer[figure] ?? []));
  const whole = answered.filter(({ wanted_delivered, wanted_lines }) => wanted_delivered === wanted_lines);
  return {
    asked: answers.length,
    failed: answers.length - answered.length,
    bytes: over("bytes", sum),
    median_bytes: over("bytes", median),
    median_latency_ms: over("latency_ms", median),
    source_lines: over("source_lines", sum),
    source_bytes: over("source_bytes", sum),
    repeated_lines: over("repeated_lines", sum),
    repeated_bytes: over("repeated_bytes", sum),
    wanted_lines: sum(answers.map(({ wanted_lines }) => wanted_lines)),
    wanted_delivered: over("wanted_delivered", sum),
    fully_delivered: answered.length === 0 ? null : whole.length,
  };
}

/** It describes and does not rank: what a byte or a missed line costs depends on the agent. */
export function concludeAudit(servers: ContextServer[]): Conclusion {
  const troubled = servers.some(({ problem, summary }) => problem !== null || summary.failed > 0);
  return { tone: troubled ? "unclear" : "neutral", text: servers.map(describeServer).join(" ") };
}

export function serverCaveats({ name, problem, answers, summary }: ContextServer): Caveat[] {
  const first = answers.find(({ status }) => status === "failed");
  return [
    ...caveatIf(problem !== null, "server_failed", `${name}: ${problem}`),
    ...caveatIf(
      first !== undefined,
      "failed_calls",
      `${name}: ${summary.failed} of ${counted(summary.asked, "call")} failed; their wanted lines count as not delivered. The first: ${first?.problem}`,
    ),
    ...caveatIf(
      summary.source_lines === 0,
      "no_source_found",
      `${name}: no answer held a line of the repository beside its file's name. A server that gives only locations leaves the reading to the agent.`,
    ),
  ];
}

function describeServer({ name, summary }: ContextServer): string {
  const {
    bytes,
    source_lines: lines,
    repeated_lines: repeated,
    wanted_lines: wanted,
    wanted_delivered: delivered,
  } = summary;
  if (bytes === null) return `${name} could not be audited.`;
  const size = `${name} sent ${counted(bytes, "byte")} in ${counted(summary.asked - summary.failed, "answer")}`;
  if (!lines) return `${size}, with no source.`;
  // Rounding must not turn a miss into 100%.
  const share = delivered === wanted ? 1 : Math.min(0.99, (delivered ?? 0) / wanted);
  return `${size}, repeated ${percentOf((repeated ?? 0) / lines)} of its source lines, and delivered ${percentOf(share)} of the lines wanted.`;
}
