import { statSync } from "node:fs";
import { join } from "node:path";
import { createScratchDir, InputError, loadedSqlite, type ScratchDir } from "@plumbline/safe-files";
import Database from "better-sqlite3";
import type { Edges } from "./edge-list/write.js";
import type { RowSurface } from "./form/surfaces.js";
import { type Connection, connect } from "./read/connection.js";
import type { Digest } from "./read/digest.js";
import { problemOf } from "./read/fault.js";
import { type Job, runJob } from "./read/jobs.js";
import { placeFinder } from "./read/places.js";
import type { GraphFormat, NodePlace, Store } from "./read/store.js";
import { runJobInThread } from "./read/thread.js";
import { loadEdges } from "./sources/edge-list.js";
import { loadStore } from "./sources/load.js";

// Below this size, starting threads costs more than they save, and a whole surface fits in memory.
const THREADED_FROM_BYTES: number = 16 * 1024 * 1024;

/** A private snapshot of a graph: its source may change or vanish while it is open. */
export interface Graph {
  /** The path that was opened. */
  readonly source: string;
  readonly format: GraphFormat;
  /** The normalised schema text. */
  readonly schema: string;
  /** Each canonical row of a surface, as JSON text, in canonical order. */
  rows(surface: RowSurface): AsyncIterable<string>;
  /** The same rows many at a time, which is much faster: each chunk is whole rows joined by newlines. */
  chunks(surface: RowSurface): AsyncIterable<string>;
  /** Hashes a surface where it is read, which saves passing its rows between threads. */
  digest(surface: RowSurface): Promise<Digest>;
  /** The symbol behind a node id, or null if the graph has no such node. */
  place(id: string): NodePlace | null;
  /** Deletes the snapshot. */
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Stops the opening, and any later reading. */
  signal?: AbortSignal | undefined;
}

/**
 * Opens a CodeGraph database, a golden folder, graphify's `graph.json` or an edge list. A large database is checked
 * while it is read: no surface of one that fails `quick_check` can be read to its end.
 */
export function openGraph(source: string, { signal }: OpenOptions = {}): Promise<Graph> {
  return open(source, (file) => loadStore(source, file, signal), signal);
}

/** Opens edges as the graph that their edge list would be. `source` names it in messages. */
export function openEdges(edges: Edges, source: string, { signal }: OpenOptions = {}): Promise<Graph> {
  return open(source, (file) => loadEdges(edges, source, file), signal);
}

async function open(source: string, load: (file: string) => Promise<Store>, signal?: AbortSignal): Promise<Graph> {
  loadedSqlite(Database);
  signal?.throwIfAborted();
  const scratch = createScratchDir("graph");
  try {
    return await snapshot(await load(join(scratch.path, "graph.db")), scratch, signal);
  } catch (error) {
    await scratch.remove();
    throw named(source, error);
  }
}

/** Calls `work` with an open graph. A path is opened and closed again; a graph that is open stays so. */
export async function withGraph<T>(
  source: string | Graph,
  work: (graph: Graph) => Promise<T>,
  options: OpenOptions = {},
): Promise<T> {
  if (typeof source !== "string") return work(source);
  const graph = await openGraph(source, options);
  try {
    return await work(graph);
  } finally {
    await graph.close();
  }
}

/** `withGraph` for two graphs, which are opened side by side. If both fail to open, the error is the left one's. */
export async function withGraphs<T>(
  sources: [left: string | Graph, right: string | Graph],
  work: (left: Graph, right: Graph) => Promise<T>,
  options: OpenOptions = {},
): Promise<T> {
  const opened = await Promise.allSettled(
    sources.map((source) => (typeof source === "string" ? openGraph(source, options) : source)),
  );
  try {
    const graphs = opened.map((each) => {
      if (each.status === "rejected") throw each.reason;
      return each.value;
    });
    return await work(...(graphs as [Graph, Graph]));
  } finally {
    await Promise.all(
      opened.map((each, at) => each.status === "fulfilled" && each.value !== sources[at] && each.value.close()),
    );
  }
}

async function snapshot(store: Store, scratch: ScratchDir, signal: AbortSignal | undefined): Promise<Graph> {
  const threaded = statSync(store.file).size >= THREADED_FROM_BYTES;
  const run = (job: Job): AsyncGenerator<string> =>
    threaded ? runJobInThread(store, job, signal) : runJobHere(store, job);
  const checked = (async (): Promise<unknown> => store.format === "codegraph" && run("check").next())();
  const damage = checked.then(
    () => null,
    (error: unknown) => error,
  );
  if (!threaded) await checked;
  let db: Connection | undefined;
  let findPlace: Graph["place"] | undefined;

  async function* chunks(job: Job): AsyncGenerator<string> {
    try {
      for await (const chunk of run(job)) {
        signal?.throwIfAborted();
        yield chunk;
      }
      await checked;
    } catch (error) {
      signal?.throwIfAborted();
      // Damage explains any other fault, so it is the one to report.
      throw named(store.source, (await damage) ?? error);
    }
  }

  return {
    source: store.source,
    format: store.format,
    schema: store.schema,
    chunks,
    async digest(surface: RowSurface): Promise<Digest> {
      let text = "";
      for await (text of chunks({ digest: surface }));
      return JSON.parse(text) as Digest;
    },
    async *rows(surface: RowSurface): AsyncGenerator<string> {
      for await (const chunk of chunks(surface)) yield* chunk.split("\n");
    },
    place(id: string): NodePlace | null {
      try {
        db ??= connect(store.file);
        findPlace ??= placeFinder(db, store);
        return findPlace(id);
      } catch (error) {
        throw named(store.source, error);
      }
    },
    async close(): Promise<void> {
      await damage;
      db?.close();
      await scratch.remove();
    },
  };
}

async function* runJobHere(store: Store, job: Job): AsyncGenerator<string> {
  const chunks: string[] = [];
  runJob(store, job, (chunk) => chunks.push(chunk));
  yield* chunks;
}

function named(source: string, error: unknown): unknown {
  const problem = problemOf(error);
  return problem === null ? error : new InputError(source, undefined, problem);
}
