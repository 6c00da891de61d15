import { type CommandMaker, launch, programArgv } from "../../launch.js";
import type { Item, QuestionOf, Reply } from "../../question.js";
import type { Adapter, Channel, Handlers } from "../../tool.js";
import { TEST_DEPTH, testsAmong } from "../test-files.js";
import { countCommand, readCounts } from "./search.js";
import { filesNaming, walkCallers } from "./walk.js";

const MAX_WORDS = 16;
const MAX_FILES = 10;

/** What an agent does without a graph: search for the name, or for the words of the question. */
export const ripgrep: Adapter = {
  name: "ripgrep",
  version: "15.0.0",
  licence: "MIT OR Unlicense",
  role: "baseline",
  verified: { cli: true, mcp: false },
  abilities: { cli: ["retrieve", "impact", "callers", "tests"], mcp: [] },
  async prepare({ path, signal }) {
    const build = path ?? (await import("@vscode/ripgrep")).rgPath;
    const { command, basics, version } = launch({ argv: programArgv(build), build, signal });
    return {
      ...basics,
      version: await version(),
      indexFolders: [],
      cliNames: ["rg"],
      commands: {
        query: (workspace, text) => ({
          ...countCommand(command, workspace, text),
          hasResults: (stdout) => stdout !== "",
        }),
      },
      cli: handlers(command),
      parallel: true,
    };
  },
};

function handlers(command: CommandMaker): Handlers {
  return {
    retrieve: (question, channel) => retrieve(command, question, channel),
    impact: (question, channel) =>
      question.depth === 1
        ? filesNaming(command, question, channel)
        : walkCallers(command, question, { depth: question.depth, everyFile: true }, channel),
    callers: (question, channel) => walkCallers(command, question, { depth: 1 }, channel),
    tests: async (question, channel) =>
      testsAmong(await walkCallers(command, question, { depth: TEST_DEPTH }, channel)),
  };
}

async function retrieve(command: CommandMaker, { text }: QuestionOf<"retrieve">, channel: Channel): Promise<Reply> {
  const words = new Set(text.toLowerCase().match(/[\p{L}\p{N}_][\p{L}\p{N}_-]+/gu));
  const scores = new Map<string, number>();
  for (const word of [...words].slice(0, MAX_WORDS)) {
    const counts = readCounts(await channel.run(countCommand(command, channel.workspace, word)));
    // A word that few files hold says more; repeats of it in one file add little.
    const weight = 1 / Math.log2(1 + counts.size);
    for (const [file, n] of counts) scores.set(file, (scores.get(file) ?? 0) + (weight * n) / (n + 0.5));
  }
  return { status: "answered", items: bestFirst(scores).slice(0, MAX_FILES) };
}

/** Ties go by path, because ripgrep's threads print files in any order. */
function bestFirst(scores: Map<string, number>): Item[] {
  return [...scores].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1)).map(([file]) => ({ file }));
}
