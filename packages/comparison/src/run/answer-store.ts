import type { ComparisonAnswer } from "@plumbline/results";

export interface AnswerStore {
  answers: Map<string, ComparisonAnswer>;
  keep(id: string, answer: ComparisonAnswer): void;
}

/**
 * Holds one tool's answers. If their replies pass `maxBytes`, every reply is cut to the same length, so what is kept does
 * not depend on the order in which they came. The parsed items, from which the scores come, are not cut here.
 */
export function answerStore(questions: number, maxBytes: number): AnswerStore {
  const answers = new Map<string, ComparisonAnswer>();
  // Escapes make a reply longer as JSON, and the items need room too.
  const length = Math.floor(maxBytes / 4 / questions);
  let size = 0;
  return {
    answers,
    keep(id, answer) {
      const wasFull = size > maxBytes;
      size += JSON.stringify(answer).length;
      answers.set(id, wasFull ? shortened(answer, length) : answer);
      if (!wasFull && size > maxBytes) for (const [each, kept] of answers) answers.set(each, shortened(kept, length));
    },
  };
}

function shortened(answer: ComparisonAnswer, length: number): ComparisonAnswer {
  if (answer.raw.length <= length) return answer;
  // A copy, because a slice would keep the whole text in memory.
  return { ...answer, raw: structuredClone(answer.raw.slice(0, length)), raw_cut: true };
}
