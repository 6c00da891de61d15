import type { ComparisonAnswer } from "@plumbline/results";
import { nameParts } from "@plumbline/safe-files";
import type { Answer, Question, Session } from "@plumbline/tool-adapters";
import { tokensIn } from "./tokens.js";

export interface PlannedQuestion {
  question: Question;
  /** The same question at depth 1, for when the answer does not show which of its items are direct. */
  direct?: Question | undefined;
}

/** Asks one question, and counts what an agent would read of the reply. */
export async function ask(
  session: Pick<Session, "ask">,
  { question, direct: directQuestion }: PlannedQuestion,
  readSize: boolean = false,
): Promise<ComparisonAnswer> {
  const { read_text, ...reply } = await askEitherWay(session, question, readSize);
  // A tool that prints nothing for an agent still costs it the items.
  const text = read_text === "" && reply.items.length > 0 ? JSON.stringify(reply.items) : read_text;
  const answer = { ...reply, ...(text !== undefined && (await tokensIn(text))) };
  const showsDirect = !answer.truncated && answer.items.every(({ depth }) => depth !== undefined);
  if (!directQuestion || showsDirect) return answer;
  const direct = await session.ask(directQuestion);
  const invocations = [...answer.invocations, ...direct.invocations];
  if (direct.status === "unsupported") return answer;
  const message = `asked again at depth 1: ${direct.message}`;
  if (direct.status === "failed") return { ...answer, status: "failed", items: [], message, invocations };
  // Only the direct answer decides, so a cut in the deeper one is not charged to it.
  return { ...answer, direct_items: direct.items, truncated: direct.truncated, invocations };
}

/** A tool that takes no qualified names can still be asked for callers by plain name and file. */
async function askEitherWay(session: Pick<Session, "ask">, question: Question, readSize: boolean): Promise<Answer> {
  const answer = await session.ask(question, { readSize });
  if (answer.status !== "unsupported" || question.kind !== "callers") return answer;
  const symbol = nameParts(question.symbol).at(-1) ?? question.symbol;
  return symbol === question.symbol ? answer : session.ask({ ...question, symbol }, { readSize });
}

/** The answer to a question that was never put. */
export function notAsked(status: "failed" | "unsupported", message: string): ComparisonAnswer {
  const nothing = { items: [], raw: "", bytes: 0, wall_ms: null, invocations: [] };
  return { status, truncated: false, degraded: false, message, ...nothing };
}
