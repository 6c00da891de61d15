import type { Edge, EdgeKind, Endpoint, Graph } from "@plumbline/canonical-graph";
import type { Package } from "@plumbline/installer";
import type { AuditControls } from "@plumbline/telemetry";
import type { QuestionKind, QuestionOf, Reply, Via } from "./question.js";

export type { Edge, EdgeKind, Endpoint, Via };

/** Changes to an environment. `undefined` removes a variable. */
export type EnvChanges = Record<string, string | undefined>;

export interface Progress {
  message: string;
}

/** Where a tool works. Both folders are absolute, exist, and are the tool's to write in. */
export interface Workspace {
  dir: string;
  home: string;
  /** Sets the tool's thread variables. */
  threads?: number | undefined;
  /** Applied last. */
  env?: EnvChanges | undefined;
}

/** A process to start. `env` is complete: nothing more is to be inherited. */
export interface Command {
  file: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  input?: string | undefined;
  /** Its stdout goes through a file, because the program drops whatever a pipe does not take at once. */
  needsFile?: boolean | undefined;
  /** It answers a request for the graph with a path, and so has the output limit of any other reply. */
  printsPath?: boolean | undefined;
  /** The same request as an agent would make it, where this one asks for a wordier form that is easier to parse. */
  plain?: Command | undefined;
}

export interface Output {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export interface McpCall {
  name: string;
  arguments: Record<string, unknown>;
}

/** How an adapter reaches its tool. A timeout, a signal or too much output throws, and the answer is `failed`. */
export interface Channel {
  workspace: Workspace;
  signal?: AbortSignal | undefined;
  run(command: Command): Promise<Output>;
  call(call: McpCall): Promise<{ text: string; isError: boolean }>;
}

export interface Reading extends Reply {
  /** What an agent reads to get this answer, where that is not all that the tool printed. It stands in for the output. */
  read?: string | undefined;
}

/** A kind without a handler is `unsupported`. A handler throws on output that it does not recognise. */
export type Handlers = {
  [Kind in QuestionKind]?: (question: QuestionOf<Kind>, channel: Channel) => Promise<Reading>;
};

/** What is known of a tool without installing it. */
export interface ToolFacts {
  name: string;
  /** The pinned version in an adapter; the real one in an installed tool. */
  version: string;
  licence: string;
  /** A baseline has no graph: it is what a graph tool has to beat. */
  role: "graph" | "baseline" | "custom";
  /** Whether the adapter has met the real tool over each transport. */
  verified: Record<Via, boolean>;
  /** Empty for a transport that the tool lacks. */
  abilities: Record<Via, QuestionKind[]>;
  /** To be shown whenever the tool is used, such as the terms of its licence. */
  notice?: string | undefined;
  /** By job, such as `impact` or `reach`, what a reader must know of its answers. To be shown beside the score. */
  notes?: Partial<Record<string, string>> | undefined;
}

export interface Adapter extends ToolFacts {
  /** Why the tool is left out unless it is named. */
  onlyWhenNamed?: string;
  /** It can answer from `PrepareRequest.graph`. */
  takesGraph?: boolean;
  install?: Package;
  /** What the index is made of, relative to the corpus, where that is known without an install. */
  indexFolders?: string[];
  /** What keeps the tool from phoning home, updating itself or staying resident. */
  quietEnv?: Record<string, string>;
  /** Never inherited: each would move the tool's index or state out of its workspace. */
  stateVariables?: string[];
  /** The cache folder of a version. Absent for a tool that comes with this package. */
  installDir?(version: string): string;
  /** Installs the tool if need be. */
  prepare(request: PrepareRequest): Promise<Driver>;
}

export interface PrepareRequest {
  version: string;
  /** The user's own build, to use in place of an install. Absolute. */
  path?: string | undefined;
  /** A Node for a tool that needs a newer one than ours. */
  node?: string | undefined;
  /** A ready-made graph file, for a tool that answers from one. Nothing is indexed then. */
  graph?: string | undefined;
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** An installed tool. `spec` is as the user typed it. */
export interface Tool extends ToolFacts, Omit<Driver, "version"> {
  spec: string;
}

export interface Identity {
  path: string;
  /** Of the build, not of its launcher. */
  sha256: string;
  /** Of the files that were hashed. */
  size_bytes: number;
  version_line: string;
  /** False if the program may start or import code that was not hashed. Two such builds can share a `sha256`. */
  certain: boolean;
}

/** How to drive one installed build. */
export interface Driver {
  /** The build's own version, where it can differ from the one asked for. */
  version?: string;
  /** Reads the whole build, so ask between timed runs. */
  identify(): Promise<Identity>;
  /** Null for a build that was not installed by us. */
  installBytes(): Promise<number | null>;
  /** What the index is made of, relative to the corpus. */
  indexFolders: string[];
  threadVariables: string[];
  /** What every command's environment sets beyond HOME and the threads. */
  envOverrides: Record<string, string>;
  /** Writes the settings that the tool needs in a new workspace, before `init`. */
  configure?(workspace: Workspace): Promise<void>;
  /**
   * Files with which a repository could make the tool run or download something. With `keys` they are JSON, and only the
   * keys that match, at any depth, are taken out of the tool's copy. Without, the whole files are.
   */
  unsafeFiles?: { files: string[]; keys?: RegExp };
  commands: Commands;
  cli: Handlers;
  /** Its command line can answer several questions at once from one index. */
  parallel?: boolean;
  mcp?: McpDriver;
  /** The names under which a shell could reach the tool. */
  cliNames: string[];
  graph?: GraphAccess;
  /** Absent when the tool's telemetry cannot be redirected, or it is not known to have any. */
  telemetry?: AuditControls;
  /** Reads what `init` printed on exit 0. False if the tool says that it keeps no index; throws if it says it failed. */
  didIndex?(init: Output): boolean;
  /** What the tool says of its own index, given what `init` printed. */
  selfReport?(init: Output, channel: Channel): Promise<SelfReport>;
  /** Ways to look at one symbol, for comparing the size of their output. */
  lookups?(target: { symbol: string; file: string }, workspace: Workspace): Lookup[];
  documentedGaps?: DocumentedGap[];
}

/** For callers that time a tool themselves. A job that the tool lacks is absent. */
export interface Commands {
  /** Builds an index where there is none. */
  init?(workspace: Workspace): Command;
  /** Rebuilds an index in full. */
  reindex?(workspace: Workspace): Command;
  /** Brings an index up to date. It is incremental unless it is the same function as `init`. */
  sync?(workspace: Workspace): Command;
  /** For a tool that may or may not have a sync of its own. `sync` is run if it has not. */
  trySync?(workspace: Workspace): Command & { isKnown(output: Output): boolean };
  parseOnly?(workspace: Workspace): Command;
  query?(workspace: Workspace, text: string): SearchCommand;
  explore?(workspace: Workspace, text: string): SearchCommand;
}

export interface SearchCommand extends Command {
  hasResults(stdout: string): boolean;
}

export interface McpDriver {
  /** The server as an agent would get it, over stdio. */
  server(workspace: Workspace): Command;
  /** What the server needs in its environment and arguments to offer the tools that `handlers` call. */
  handlerEnv?: EnvChanges;
  handlerArgs?: string[];
  handlers: Handlers;
  /** The kinds of question that go to the command line by default, because it answers them better. */
  worseAt?: QuestionKind[];
  /** The call that answers a question in prose. */
  prose(text: string, workspace: Workspace): McpCall;
  /** Makes the server leave out lines that it has already sent. */
  dedupEnv?: EnvChanges;
}

/** `graphAt` and `graphFrom` make one of these from a file or from a stream of edges. */
export interface GraphAccess {
  /** A graph that `canonical-graph` can open. Absent when the tool's store is of another kind. */
  path?(workspace: Workspace): string;
  /** Null if the tool, when it is asked, has no graph to give. */
  open?(channel: Channel): Promise<Graph | null>;
  edges(channel: Channel): Promise<Edge[]>;
}

export interface SelfReport {
  index_ms: number | null;
  files: number | null;
  nodes: number | null;
  edges: number | null;
}

export interface Lookup {
  label: string;
  scope: "broad" | "focused";
  command: Command;
}

/** A true relation that the tool leaves out by its own documented rule. A control refers to it by `id`. */
export interface DocumentedGap {
  id: string;
  description: string;
}
