import { resolve } from "node:path";
import { z } from "zod";
import type { CommandMaker } from "../launch.js";
import { excerpt, jsonOf, parseOutput, stdoutOf } from "../parsing.js";
import { ANSWER_STATUSES, QUESTION_KINDS, type Question, type QuestionKind, type Reply } from "../question.js";
import type { Channel, Command, Driver, Output, ToolFacts, Workspace } from "../tool.js";
import { graphFrom } from "../workspace/graph.js";

/** The kinds that the first version of the protocol lacked. */
const LATER_KINDS: QuestionKind[] = ["tests", "unused"];
const MADE_UP = { kind: "no-such-question", symbol: "", file: "" };

/** Most languages print an absent value as null. */
const optional = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);

const itemSchema = z
  .object({
    file: optional(z.string()),
    symbol: optional(z.string()),
    id: optional(z.string()),
    line: optional(z.int().nonnegative()),
    depth: optional(z.int().nonnegative()),
    text: optional(z.string()),
  })
  .refine(({ file, symbol, id }) => file || symbol || id, "an item needs a file, a symbol or an id")
  .transform((item) => ({ ...item, file: item.file ?? "" }));

const replySchema = z.object({
  status: z.enum(ANSWER_STATUSES),
  items: optional(z.array(itemSchema)),
  truncated: optional(z.boolean()),
  degraded: optional(z.boolean()),
  message: optional(z.string().transform(excerpt)),
});

const jobReplySchema = replySchema.extend({ file: optional(z.string()) });

/** Drives a program that reads one question as JSON on stdin and prints one reply as JSON. */
export function jsonProtocol(
  command: CommandMaker,
  { abilities: { cli: kinds }, role }: ToolFacts,
): Pick<Driver, "commands" | "cli" | "didIndex" | "graph" | "parallel"> {
  const put = (workspace: Workspace, question: Question | { kind: string }): Command =>
    command(workspace, [], `${JSON.stringify(question)}\n`);
  const index = (workspace: Workspace): Command => put(workspace, { kind: "index" });
  const handler = async (question: Question, { run, workspace }: Channel): Promise<Reply> =>
    readReply(await run(put(workspace, question)));
  const known = new Set<QuestionKind>();
  // A program may answer whatever it does not know with an empty list, which must not be scored as its finding.
  const warily = async (question: Question, channel: Channel): Promise<Reply> => {
    const reply = await handler(question, channel);
    if (reply.status !== "answered" || known.has(question.kind)) return reply;
    const control = reply.items?.length ? undefined : await channel.run(put(channel.workspace, MADE_UP));
    if (control && jobReplyIn(control.stdout)?.status === "answered") return doubtOf(question.kind);
    known.add(question.kind);
    return reply;
  };
  const query: Driver["commands"]["query"] = (workspace, text) => ({
    ...put(workspace, { kind: "retrieve", text }),
    hasResults(stdout) {
      const { status, items = [] } = replySchema.safeParse(jsonOf(stdout)).data ?? {};
      return status === "answered" && items.length > 0;
    },
  });
  // A program that has never heard of these two questions may crash on them, or answer with an empty list.
  const trySync: Driver["commands"]["trySync"] = (workspace) => ({
    ...put(workspace, { kind: "sync" }),
    isKnown({ stdout }) {
      const reply = jobReplyIn(stdout);
      return reply?.status === "failed" || (reply?.status === "answered" && reply.items === undefined);
    },
  });
  const graph = graphFrom(async ({ run, workspace }) => {
    const output = await run({ ...put(workspace, { kind: "edges" }), printsPath: true });
    const { status, file, message } = jobReplyIn(output.stdout) ?? {};
    if (status === "failed") throw new Error(message ?? "The tool reported that it could not write its edges.");
    if (status !== "answered" || file === undefined) return null;
    stdoutOf(output);
    return resolve(workspace.dir, file);
  });
  const isOwn = role === "custom";
  const isGuess = (kind: QuestionKind): boolean => LATER_KINDS.includes(kind) && kinds.length === QUESTION_KINDS.length;
  return {
    commands: {
      init: index,
      reindex: index,
      sync: index,
      ...(isOwn && { trySync }),
      ...(kinds.includes("retrieve") && { query }),
    },
    cli: Object.fromEntries(kinds.map((kind) => [kind, isGuess(kind) ? warily : handler])),
    ...(isOwn ? { graph } : { parallel: true }),
    didIndex({ stdout }: Output): boolean {
      const { status, message } = jobReplyIn(stdout) ?? {};
      if (status === "failed") throw new Error(message ?? "The tool reported that indexing failed.");
      return status !== "unsupported";
    },
  };
}

/** An empty list of tests may be a real miss, which must not leave the score as an unsupported case would. */
function doubtOf(kind: QuestionKind): Reply {
  const message = `The tool named nothing, and it also answers a made-up kind of question, so it may not know "${kind}". Have it reply "unsupported" to a kind that it does not know.`;
  return { status: kind === "unused" ? "unsupported" : "failed", message };
}

/** Indexers print progress, so the reply may be the last line. */
function jobReplyIn(stdout: string): z.infer<typeof jobReplySchema> | undefined {
  const text = stdout.trimEnd();
  const said = jsonOf(text) ?? jsonOf(text.slice(Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1));
  return jobReplySchema.safeParse(said).data;
}

/** A miss may come with any exit status. An answer from a program that then failed may be incomplete. */
export function readReply(output: Output): Reply {
  const said = output.exitCode === 0 ? undefined : replySchema.safeParse(jsonOf(output.stdout)).data;
  const reply = said && said.status !== "answered" ? said : parseOutput(replySchema, stdoutOf(output));
  const { error } = jsonOf(output.stdout) as { error?: unknown };
  if (reply.status === "answered" && error) return { status: "failed", message: excerpt(JSON.stringify(error)) };
  if (reply.status === "answered" && reply.items === undefined) refuseStrayFindings(output.stdout);
  return reply;
}

/** Findings under another key would be scored as an empty answer, or as a right "no path". */
function refuseStrayFindings(stdout: string): void {
  for (const [key, value] of Object.entries(jsonOf(stdout) ?? {})) {
    if (key !== "file" && (typeof value !== "object" || value === null)) continue;
    throw new Error(
      `Unrecognised output: the reply has "${excerpt(key)}" and no "items". List the findings under "items".`,
    );
  }
}
