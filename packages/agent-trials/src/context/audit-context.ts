import { basename, join } from "node:path";
import { describeRepository, listRepositoryFiles } from "@plumbline/corpus-registry";
import {
  type Caveat,
  type ContextAudit,
  type ContextServer,
  caveatIf,
  counted,
  describeEnvironment,
} from "@plumbline/results";
import { readFiles } from "@plumbline/truth-readers";
import type { RunControls } from "../controls.js";
import { commandServer } from "../servers/command-server.js";
import { parseServerEnv, resolveServers } from "../servers/resolve.js";
import type { Server } from "../servers/server.js";
import { PathFinder } from "../source/path-finder.js";
import { readSourceText } from "../source/read-source.js";
import { splitScript } from "../transcripts/shell-words.js";
import type { CallChoice } from "./choose-call.js";
import { planConversation } from "./conversation.js";
import { converse } from "./converse.js";
import type { SourceTree } from "./find-source.js";
import { concludeAudit, serverCaveats, summarizeAnswers } from "./summarize.js";

const DEFAULT_QUESTIONS = 12;
const MAX_QUESTIONS = 1000;
const REPEATS_BY_DESIGN: Caveat = {
  code: "scripted_conversation",
  message:
    "The questions name their functions exactly, return to the same files, and one in four is asked again. A real agent may be vaguer, and repeat itself less.",
};

export interface AuditOptions extends CallChoice, RunControls {
  repo: string;
  /** Tool specs, and `serve` for the reference server. */
  tools?: string[] | undefined;
  /** Any other MCP server, started in a copy of the repository. */
  command?: string[] | undefined;
  /** Run in that copy first. It is split into words as a shell would, and no shell runs it. */
  index?: string | undefined;
  /** `NAME=VALUE` settings for each server's environment. */
  serverEnv?: string[] | undefined;
  /** Audit each tool that has a switch against repeats a second time, with the switch on. */
  dedup?: boolean | undefined;
  /** Default 12. */
  questions?: number | undefined;
  /** Default 1. */
  seed?: number | undefined;
  /** For each call. Default two minutes. */
  timeoutMs?: number | undefined;
}

/** Holds one seeded conversation with each MCP server, with no model, and measures what it puts into the context. */
export async function auditContext(options: AuditOptions): Promise<ContextAudit> {
  const { questions: length = DEFAULT_QUESTIONS, seed = 1, timeoutMs, signal, onProgress } = options;
  if (length > MAX_QUESTIONS) throw new Error(`--questions takes at most ${MAX_QUESTIONS}.`);
  const serverEnv = parseServerEnv(options.serverEnv);
  const { dir: repo, commit } = await describeRepository(options.repo);
  const servers = await serversOf(options);
  const files = await listRepositoryFiles(repo);
  const questions = planConversation((await readFiles({ root: repo, files, signal })).facts, length, seed);
  if (questions.length === 0) {
    throw new Error(
      `${options.repo} has nothing to ask about: no source file outside the tests has two functions of 4 to 60 lines.`,
    );
  }

  const conversation = { ...options, repo, tree: sourceTree(repo, files), questions, timeoutMs, signal, onProgress };
  const audited: ContextServer[] = [];
  for (const server of servers) {
    for (const dedupEnv of options.dedup && server.dedupEnv ? [undefined, server.dedupEnv] : [undefined]) {
      const heard = await converse(server, { ...conversation, env: { ...serverEnv, ...dedupEnv } });
      const name = dedupEnv ? `${server.spec} (dedup)` : server.spec;
      audited.push({ name, version: server.version, ...heard, summary: summarizeAnswers(heard.answers) });
    }
  }
  const switchless = servers.every(({ dedupEnv }) => !dedupEnv);
  return {
    kind: "context-audit",
    schema_version: 1,
    when: new Date().toISOString(),
    conclusion: concludeAudit(audited),
    caveats: [
      ...audited.flatMap(serverCaveats),
      ...servers.flatMap(({ caveats }) => caveats),
      ...caveatIf(
        Boolean(options.dedup) && switchless,
        "no_dedup_switch",
        "None of these servers has a known switch against repeats.",
      ),
      ...caveatIf(
        questions.length < length,
        "few_questions",
        `The repository gives only ${counted(questions.length, "question")}.`,
      ),
      REPEATS_BY_DESIGN,
    ],
    environment: describeEnvironment(),
    corpus: basename(repo),
    commit,
    seed,
    server_env: Object.keys(serverEnv),
    questions,
    servers: audited,
  };
}

async function serversOf(options: AuditOptions): Promise<Server[]> {
  const { tools = [], command = [], index } = options;
  if (tools.length + command.length === 0) throw new Error("No server was given. Use --tools, or -- COMMAND.");
  const [indexCommand, another] = splitScript(index ?? "");
  if (indexCommand && command.length === 0)
    throw new Error("--index is for a server given after --. A tool's adapter indexes by itself.");
  if (another || indexCommand?.redirected) throw new Error("--index takes one command. For more, use sh -c '…'.");
  return [
    ...(await resolveServers(tools, options)),
    ...(command.length > 0 ? [commandServer(command, indexCommand?.words)] : []),
  ];
}

function sourceTree(root: string, files: string[]): SourceTree {
  const read = new Map<string, string[]>();
  return {
    paths: new PathFinder(files),
    linesOf(file: string): string[] {
      const lines = read.get(file) ?? (readSourceText(join(root, file))?.split("\n") ?? []).map((line) => line.trim());
      read.set(file, lines);
      return lines;
    },
  };
}
