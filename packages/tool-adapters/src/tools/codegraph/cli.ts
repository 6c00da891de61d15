import { z } from "zod";
import type { CommandMaker } from "../../launch.js";
import {
  excerpt,
  jsonOf,
  notDeclaredThere,
  operand,
  parseOutput,
  plainWords,
  simpleName,
  stdoutOf,
} from "../../parsing.js";
import type { Item, QuestionOf, Reply } from "../../question.js";
import type { Channel, Handlers, Output, SelfReport } from "../../tool.js";
import { isName, readExploration, readFlow } from "./explore.js";
import { aboutTarget, dependentsOf, UNKNOWN_SYMBOL } from "./target.js";

const CALLER_LIMIT = 10_000;
const MS_PER_UNIT: Record<string, number> = { ms: 1, s: 1000, m: 60_000 };

const nodeSchema = z
  .object({ name: z.string(), kind: z.string(), filePath: z.string(), startLine: z.number().optional() })
  .transform(({ name, kind, filePath: file, startLine: line }): Item => {
    return kind === "file" || kind === "import" ? { file } : { file, symbol: name, line };
  });
const querySchema = z.array(z.object({ node: nodeSchema }));
const definition = z.object({ filePath: z.string(), qualifiedName: z.string().optional() });
const answerSchema = <T extends z.ZodRawShape>(shape: T) =>
  z.object({
    ...shape,
    filteredOut: z.boolean().optional(),
    definitions: z.array(z.object({ ...shape, definition })).optional(),
  });
const impactSchema = answerSchema({ affected: z.array(nodeSchema) });
const callersSchema = answerSchema({ callers: z.array(nodeSchema), truncated: z.boolean().optional() });
const affectedSchema = z.object({ affectedTests: z.array(z.string()) });
const statusSchema = z.object({ fileCount: z.number(), nodeCount: z.number(), edgeCount: z.number() });

export type CliHandlers = Required<Pick<Handlers, "retrieve" | "impact" | "callers" | "trace" | "tests">>;

/** `takesFile` is for releases from 1.6.1, which can be told which of several declarations is meant. */
export function cliHandlers(command: CommandMaker, takesFile: boolean): CliHandlers {
  const run = async ({ run, workspace }: Channel, args: string[]): Promise<string> => {
    const words = [...args, "-p", workspace.dir];
    const plain = words.includes("--json")
      ? command(
          workspace,
          words.filter((word) => word !== "--json"),
        )
      : undefined;
    return stdoutOf(await run({ ...command(workspace, words), plain }));
  };
  const about = (symbol: string, file: string): string[] => [
    operand(symbol),
    "--json",
    ...(takesFile && file !== "" ? [`--file=${file}`] : []),
  ];
  return {
    async retrieve({ text }, channel) {
      const words = plainWords(text).trim();
      if (!isName(words)) return readExploration(await run(channel, ["explore", words]));
      const hits = parseOutput(querySchema, await run(channel, ["query", words, "--json", "--limit", "10"]));
      return { status: "answered", items: hits.map(({ node }) => node) };
    },
    async impact(question, channel) {
      const { symbol, file, depth } = question;
      const walk = async (name: string): Promise<Reply> =>
        readImpact(await run(channel, ["impact", ...about(name, file), "--depth", String(depth)]), question);
      const asTyped = await walk(symbol);
      // For `Owner.name`, 1.6.0 takes its top search hit, which can be anything. The plain name does better then.
      return asTyped.status === "answered" || simpleName(symbol) === symbol ? asTyped : walk(simpleName(symbol));
    },
    async callers(question, channel) {
      const args = ["callers", ...about(question.symbol, question.file), "--limit", String(CALLER_LIMIT)];
      return readCallers(await run(channel, args), question);
    },
    async tests({ file }, channel) {
      const { affectedTests } = parseOutput(affectedSchema, await run(channel, ["affected", `./${file}`, "--json"]));
      return { status: "answered", items: affectedTests.map((test) => ({ file: test })) };
    },
    async trace(question, channel) {
      return readFlow(await run(channel, ["explore", plainWords(`${question.from} ${question.to}`)]), question);
    },
  };
}

export function readImpact(text: string, question: QuestionOf<"impact">): Reply {
  if (isMiss(text)) return { status: "not_found", message: excerpt(text) };
  const { filteredOut, definitions, ...whole } = parseOutput(impactSchema, text);
  const own = definitions ? aboutTarget(definitions, question) : [whole];
  return filteredOut || own.length === 0
    ? notDeclaredThere(question)
    : dependentsOf(
        question,
        own.flatMap(({ affected }) => affected),
      );
}

export function readCallers(text: string, question: QuestionOf<"callers">): Reply {
  if (isMiss(text)) return { status: "not_found", message: excerpt(text) };
  const { filteredOut, definitions, ...whole } = parseOutput(callersSchema, text);
  const own = definitions ? aboutTarget(definitions, question) : [whole];
  if (filteredOut || own.length === 0) return notDeclaredThere(question);
  const items = own.flatMap(({ callers }) => callers);
  return {
    status: "answered",
    items,
    truncated: own.some(({ truncated }) => truncated ?? items.length >= CALLER_LIMIT),
  };
}

export function hasQueryResults(stdout: string): boolean {
  const hits = jsonOf(stdout);
  return Array.isArray(hits) && hits.length > 0;
}

export async function selfReport(command: CommandMaker, init: Output, channel: Channel): Promise<SelfReport> {
  const status = await channel.run(command(channel.workspace, ["status", channel.workspace.dir, "--json"]));
  const counts = statusSchema.safeParse(jsonOf(status.stdout)).data;
  const spent = [...(/ edges in (.{1,20})/.exec(init.stdout)?.[1] ?? "").matchAll(/([\d.]+)(ms|s|m)/g)];
  const index_ms = spent.reduce((total, [, amount, unit = ""]) => total + Number(amount) * (MS_PER_UNIT[unit] ?? 0), 0);
  return {
    index_ms: spent.length > 0 ? index_ms : null,
    files: counts?.fileCount ?? null,
    nodes: counts?.nodeCount ?? null,
    edges: counts?.edgeCount ?? null,
  };
}

/** An unknown symbol exits 0 with a sentence, in spite of `--json`. */
function isMiss(text: string): boolean {
  return UNKNOWN_SYMBOL.test(excerpt(text));
}
