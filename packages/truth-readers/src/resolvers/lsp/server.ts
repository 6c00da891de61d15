import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import pLimit from "p-limit";
import {
  createMessageConnection,
  type InitializeResult,
  type Location,
  type ServerCapabilities,
  StreamMessageReader,
} from "vscode-languageserver-protocol/node";
import type { Place } from "../../uses/resolver.js";
import { type Command, start } from "../processes.js";
import type { SourceCopy } from "../source-copy.js";
import { BatchingWriter } from "./batching-writer.js";

/** With no limit, ty hangs. */
const REQUESTS_AT_ONCE = 16;
/** The protocol's codes for "the content changed" and "cancelled by the server". Such a request may be sent again. */
const TRY_AGAIN = [-32801, -32802];
const MAX_TRIES = 5;
/** The codes for a place where there is nothing to ask about, and clangd's for a file that it cannot parse. */
const NO_ANSWER = [-32602, -32001];

export interface ServerOptions {
  command: Command;
  copy: SourceCopy;
  initializationOptions: object;
  capabilities?: object;
  /** Handlers of the server's notifications, by method. */
  notifications?: Record<string, (parameters: never) => void>;
  /** Settles when the server has loaded the project. */
  ready?: Promise<void>;
  signal: AbortSignal | undefined;
}

export interface Server {
  /** What the server said that it can do. */
  offers: ServerCapabilities;
  /** Runs `work` while the file is open. */
  withFile<T>(file: string, languageId: string, work: () => Promise<T>): Promise<T>;
  /** Asks about a place. Null if the server has no answer there. */
  ask<T>(method: string, at: { file: string; line: number; column?: number | undefined }): Promise<T | null>;
  /** The file of the copy that a URI names. */
  fileOf(uri: string): string | undefined;
  /** Undefined for a location outside the copy. The name is empty where the location is a whole file. */
  placeOf(location: Location): Place | undefined;
  linesOf(file: string): string[];
}

/** Runs a language server on a copy of the sources, with an empty `PATH` and a home folder of its own. */
export async function* withServer<T>(
  options: ServerOptions,
  work: (server: Server) => AsyncIterable<T>,
): AsyncGenerator<T> {
  const { command, copy, initializationOptions, capabilities = {}, notifications = {}, ready, signal } = options;
  const home = dirname(copy.root);
  const cleared = Object.fromEntries(
    Object.keys(process.env)
      .filter(isSetting)
      .map((name) => [name, undefined]),
  );
  const env = { ...cleared, PATH: "", HOME: home, USERPROFILE: home, TMPDIR: home, ...command.env };
  const running = start({ ...command, env, cwd: copy.root }, signal);
  const { stdout, stdin } = running.child;
  const connection = createMessageConnection(new StreamMessageReader(stdout), new BatchingWriter(stdin));
  const gone = running.ended.then(() => Promise.reject(new Error("the server ended before it had answered")));
  // Closing the connection fails the questions that still wait for an answer.
  gone.catch(() => connection.dispose());
  const uris = new Map<string, string>();
  const uriOf = (file: string): string => {
    if (!uris.has(file)) uris.set(file, pathToFileURL(join(copy.root, file)).href);
    return uris.get(file) ?? "";
  };
  const limit = pLimit(REQUESTS_AT_ONCE);
  const send = async <R>(method: string, parameters: object, tries = 1): Promise<R | null> => {
    try {
      return await connection.sendRequest<R>(method, parameters);
    } catch (error) {
      const { code = 0, message } = error as { code?: number; message: string };
      if (TRY_AGAIN.includes(code) && tries < MAX_TRIES) return send(method, parameters, tries + 1);
      // A broken connection is explained by how the process ended.
      if (!running.child.stdout.readable || (code >= -32099 && code <= -32096) || code === 0) return gone;
      if (NO_ANSWER.includes(code)) return null;
      throw new Error(`the server answered with an error (${message.split("\n")[0]?.slice(0, 200)})`);
    }
  };
  const notify = (method: string, parameters: object): Promise<void> =>
    connection.sendNotification(method, parameters).catch(() => gone);
  const lines = new Map<string, string[]>();
  const files = new Map<string, string | undefined>();
  const server: Server = {
    offers: {},
    async withFile(file, languageId, inFile) {
      const uri = uriOf(file);
      await notify("textDocument/didOpen", {
        textDocument: { uri, languageId, version: 1, text: copy.texts.get(file) },
      });
      files.set(uri, file);
      const result = await Promise.race([inFile(), gone]);
      await notify("textDocument/didClose", { textDocument: { uri } });
      return result;
    },
    ask: (method, { file, line, column = 0 }) =>
      limit(() =>
        send(method, { textDocument: { uri: uriOf(file) }, position: { line: line - 1, character: column } }),
      ),
    fileOf(uri) {
      if (!files.has(uri)) {
        const file = uri.startsWith("file:") ? relative(copy.root, fileURLToPath(uri)).replaceAll(sep, "/") : "";
        files.set(uri, copy.texts.has(file) ? file : undefined);
      }
      return files.get(uri);
    },
    placeOf({ uri, range: { start: from, end } }) {
      const file = server.fileOf(uri);
      if (file === undefined) return undefined;
      const name = from.line === end.line ? server.linesOf(file)[from.line]?.slice(from.character, end.character) : "";
      return { file, line: from.line + 1, column: from.character, name: name?.replace(/^r#/, "") ?? "" };
    },
    linesOf(file) {
      if (!lines.has(file)) lines.set(file, copy.texts.get(file)?.split("\n") ?? []);
      return lines.get(file) ?? [];
    },
  };
  try {
    for (const [method, handler] of Object.entries(notifications))
      connection.onNotification(method, handler as () => void);
    connection.onRequest(() => null);
    connection.listen();
    stdout.resume();
    const workspaceFolders = [{ uri: uriOf("."), name: "source" }];
    const greeting = {
      processId: process.pid,
      rootUri: uriOf("."),
      workspaceFolders,
      capabilities,
      initializationOptions,
    };
    const reply = await Promise.race([send<InitializeResult>("initialize", greeting), gone]);
    if (reply === null) throw new Error("the server refused to start");
    server.offers = reply.capabilities;
    await notify("initialized", {});
    await Promise.race([ready, gone]);
    yield* work(server);
  } finally {
    limit.clearQueue();
    connection.dispose();
    await running.stop();
  }
}

/** Variables through which a server would find the user's settings, packages or toolchain. */
function isSetting(name: string): boolean {
  return /^(?:XDG_|CARGO|RUST|RA_|PYTHON|CONDA|VIRTUAL_ENV|TY_|UV_|CLANGD|CPATH|C(?:PLUS)?_INCLUDE_PATH)/.test(name);
}
