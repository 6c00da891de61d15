import type { ComparisonAnswer } from "@plumbline/results";
import { inParallel } from "../in-parallel.js";
import { isReply } from "../scoring/tally.js";
import { notAsked } from "./ask.js";

/** This many questions of each lane run alone, and give its latency. */
const TIMED_QUESTIONS = 5;
/** A lane that hangs this often before its first reply is not asked the rest. */
const HANGS_TOLERATED = 3;

export interface Asking<Planned> {
  timeoutMs: number;
  /** How many questions may run at once. With 1, all run alone and in order. */
  jobs: number;
  /** `timed` asks for everything that can be measured of the answer. */
  ask(planned: Planned, timed: boolean): Promise<ComparisonAnswer>;
  onAnswer(planned: Planned, answer: ComparisonAnswer): Promise<void> | void;
}

/**
 * Asks every question of a run. A lane is one suite of one tool, or one search engine. A sample of each lane runs alone,
 * and the rest side by side. A question that fails beside others is asked again alone, so a tool that locks its index
 * loses time and no points.
 */
export async function askAll<Planned extends { lane: string }>(
  questions: Planned[],
  { timeoutMs, jobs, ask, onAnswer }: Asking<Planned>,
): Promise<void> {
  const hangs = new Map<string, number>();
  const replied = new Set<string>();
  const timed = sampleOf(questions);
  const answerTo = async (planned: Planned): Promise<ComparisonAnswer> => {
    const { lane } = planned;
    const hung = hangs.get(lane) ?? 0;
    if (hung >= HANGS_TOLERATED && !replied.has(lane)) {
      return notAsked("failed", `not asked: it timed out ${hung} times without one reply`);
    }
    const started = performance.now();
    const answer = await ask(planned, timed.has(planned));
    if (isReply(answer)) replied.add(lane);
    else if (performance.now() - started >= timeoutMs) hangs.set(lane, (hangs.get(lane) ?? 0) + 1);
    return answer;
  };
  const isAlone = (planned: Planned): boolean => jobs === 1 || timed.has(planned);
  for (const planned of questions.filter(isAlone)) await onAnswer(planned, await answerTo(planned));

  const again: Planned[] = [];
  const rest = questions.filter((planned) => !isAlone(planned));
  await inParallel(rest, jobs, async (planned) => {
    const answer = await answerTo(planned);
    if (answer.status === "failed" && replied.has(planned.lane)) again.push(planned);
    else await onAnswer(planned, { ...answer, concurrent: true });
  });
  for (const planned of again) await onAnswer(planned, await answerTo(planned));
}

/** Evenly spaced within each lane, since mined cases come in an order. */
function sampleOf<Planned extends { lane: string }>(questions: Planned[]): Set<Planned> {
  return new Set(
    [...new Set(questions.map(({ lane }) => lane))].flatMap((lane) => {
      const all = questions.filter((planned) => planned.lane === lane);
      return all.filter((_, at) => (at * TIMED_QUESTIONS) % all.length < TIMED_QUESTIONS);
    }),
  );
}
