import type { Caveat } from "@plumbline/results";
import type { Command, EnvChanges, McpCall } from "@plumbline/tool-adapters";

export const REFERENCE_SPEC = "serve";

export interface OpenOptions {
  repo: string;
  /** Added to the server's environment. */
  env: EnvChanges;
  signal: AbortSignal | undefined;
}

/** An MCP server under test: a tool's, the reference one, or any command. */
export interface Server {
  /** As the user typed it. */
  spec: string;
  /** What an agent knows it by. */
  name: string;
  version: string | null;
  cliNames: string[];
  indexFolders: string[];
  /** Makes the server leave out the lines that it has already sent, where that is a switch. */
  dedupEnv?: EnvChanges | undefined;
  caveats: Caveat[];
  /** Makes a fresh copy of a repository and indexes it. Throws if that fails. */
  open(options: OpenOptions): Promise<OpenServer>;
}

export interface Copy {
  dir: string;
  close(): Promise<unknown>;
}

/** A server that is ready to be started. */
export interface OpenServer extends Copy {
  command: Command;
  indexMs: number | null;
  /** The call that asks a question in prose, where an adapter knows it. */
  prose?(text: string): McpCall;
}
