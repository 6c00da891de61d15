import type { AgentTask, AgentTrial } from "@plumbline/results";
import {
  type FunctionFinder,
  functionJudge,
  scoreImpact,
  scoreItems,
  scoreSet,
  scoreTrace,
} from "@plumbline/retrieval-scoring";
import type { PathFinder } from "../source/path-finder.js";

const MAX_LIST_CHARS = 500_000;

type Expected = NonNullable<AgentTask["expected"]>;

/** A path, and then a line, a symbol or both: `a.ts: Cart.total`, `a.ts:12`, `a.ts::total`, `a.ts#L12 total`. */
const FUNCTION_ENTRY = /^(.+?\.\w+)[:#\s]+(?:L?(\d+)(?:[-:]\d+)?\b[:\s]*)?(.*)$/;

/** What a repository's answers are looked up in. */
export interface Finders {
  paths: PathFinder;
  functions: FunctionFinder;
}

/** A reply that holds no answer is wrong, not failed: it stays in the comparison and scores 0. */
export function scoreReply(
  expected: AgentTask["expected"],
  reply: string,
  finders: Finders,
): Pick<AgentTrial, "answer" | "correctness"> {
  if (expected === null) return { answer: null, correctness: null };
  const answer = expected.type === "files" ? filesIn(reply, finders.paths) : lastList(reply, expected.type);
  return { answer, correctness: answer === null ? 0 : score(expected, answer, finders) };
}

function score(expected: Expected, answer: string[], { paths, functions }: Finders): number {
  if (expected.type === "functions") {
    const items = [...new Set(answer)].map((entry) => {
      const [, path = entry, line, symbol] = FUNCTION_ENTRY.exec(entry) ?? [];
      const file = paths.exactly(path) ?? "";
      return {
        file,
        line: line ? Number(line) : undefined,
        symbol: symbol?.replace(/(?<=\w)\(.*\)$/, "") || undefined,
      };
    });
    // The judge passes over an item without a file, but a file that a model made up is a wrong answer.
    return scoreItems(functionJudge(expected, functions), items, items.filter(({ file }) => file === "").length).f1;
  }
  if (expected.type === "chain") {
    const [chain = null, ...others] = expected.chains;
    const hops = answer.map((symbol) => ({ file: "", symbol }));
    return Number(scoreTrace({ chain, other_chains: others }, hops).hit);
  }
  const { files, any, neutral, extensions } = expected;
  if (any) return scoreSet(files, answer).precision;
  const ignored = new Set(neutral);
  const items = answer.filter((file) => !ignored.has(file)).map((file) => ({ file }));
  return scoreImpact({ file: "", files, extensions: extensions ?? undefined }, { items }).direct_f1;
}

/** Without the JSON that was asked for, every file that the reply names is its answer. */
function filesIn(reply: string, paths: PathFinder): string[] | null {
  // A listed path that is no file of the repository stays in, as a wrong one.
  const listed = lastList(reply, "files")?.map((path) => paths.exactly(path) ?? path);
  const named = listed ?? paths.find(reply).map(({ file }) => file);
  return listed || named.length > 0 ? [...new Set(named)] : null;
}

/** The strings of the last `"key": [...]` in a reply. */
function lastList(reply: string, key: string): string[] | null {
  const start = reply.lastIndexOf(`"${key}"`);
  const list = /^"\w+"\s*:\s*(null|\[(?:[\s,]|"(?:[^"\\\n]|\\.)*")*\])/.exec(
    reply.slice(start, start + MAX_LIST_CHARS),
  );
  if (start === -1 || !list) return null;
  // Not JSON.parse: a trailing comma or a single backslash in a path should not cost the whole answer.
  return Array.from(list[1]?.matchAll(/"((?:[^"\\\n]|\\.)*)"/g) ?? [], ([, item = ""]) =>
    item.replace(/\\([\\/"])/g, "$1").trim(),
  );
}
