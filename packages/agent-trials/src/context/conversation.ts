import type { ContextQuestion } from "@plumbline/results";
import { groupBy } from "@plumbline/safe-files";
import { createRandom } from "@plumbline/stats";
import type { Declaration, FileFacts } from "@plumbline/truth-readers";
import { worthOf } from "../source/worth.js";

const QUESTIONS_PER_TOPIC = 4;
/** Long enough to need reading, and short enough for any server's budget. */
const BODY_LINES = { least: 4, most: 60 };

type Subject = ContextQuestion["wanted"][number];

/**
 * Plans a conversation as an agent might hold it: a function, its neighbour in the same file, the two together, and
 * the first again; then on to another file. Only functions whose name, with its container, is unique are asked about.
 */
export function planConversation(facts: Map<string, FileFacts>, length: number, seed: number): ContextQuestion[] {
  // A server may fairly pass over tests and generated code, and a compiled copy does not make a name ambiguous.
  const files = [...facts.keys()].filter((file) => worthOf(file) === 1).sort();
  const declaredIn = (file: string): Declaration[] => facts.get(file)?.declarations ?? [];
  const namesakes = groupBy(files.flatMap(declaredIn), symbolOf);
  const topics = files.flatMap((file) => {
    const subjects = declaredIn(file)
      .filter((declaration) => isAskable(declaration) && namesakes.get(symbolOf(declaration))?.length === 1)
      .map((found): Subject => ({ symbol: symbolOf(found), file, start: found.startLine, end: found.endLine }));
    return subjects.length >= 2 ? [subjects] : [];
  });
  const random = createRandom(seed);
  const questions = random.sample(topics, Math.ceil(length / QUESTIONS_PER_TOPIC)).flatMap((subjects, index) => {
    const [first, second] = random.sample(subjects, 2);
    return first && second ? questionsAbout(index + 1, first, second) : [];
  });
  return questions.slice(0, length);
}

function questionsAbout(topic: number, first: Subject, second: Subject): ContextQuestion[] {
  const opening = `How does ${first.symbol} work?`;
  return [
    { topic, kind: "opening", text: opening, wanted: [first] },
    { topic, kind: "neighbour", text: `What does ${second.symbol} do?`, wanted: [second] },
    { topic, kind: "both", text: `How are ${first.symbol} and ${second.symbol} related?`, wanted: [first, second] },
    { topic, kind: "again", text: opening, wanted: [first] },
  ];
}

function isAskable({ kind, local, name, startLine, endLine }: Declaration): boolean {
  const lines = endLine - startLine + 1;
  const isFunction = (kind === "function" || kind === "method") && !local && /^\w{4,}$/.test(name);
  return isFunction && lines >= BODY_LINES.least && lines <= BODY_LINES.most;
}

function symbolOf({ name, container }: Declaration): string {
  return container === null ? name : `${container}.${name}`;
}
