import { isUtf8 } from "node:buffer";
import type { RowSurface } from "../form/surfaces.js";
import { type Connection, connect } from "./connection.js";
import { digester } from "./digest.js";
import { GraphFault } from "./fault.js";
import { addSqlFunctions } from "./sql-functions.js";
import type { Store } from "./store.js";

// Small enough to stay out of V8's large-object space, which is collected late.
const CHUNK_LENGTH = 48 * 1024;

/** Read one surface; or emit only its digest, as JSON; or check the whole file, which emits nothing. */
export type Job = RowSurface | { digest: RowSurface } | "check";

/** Does a job on the calling thread. A chunk is whole rows, joined by newlines. Either callback stops the job by throwing. */
export function runJob(store: Store, job: Job, emit: (chunk: string) => void, stopIfAsked = (): void => {}): void {
  const db = connect(store.file);
  try {
    if (job === "check") quickCheck(db);
    else if (typeof job === "string") readSurface(db, store, job, emit);
    else {
      const { add, finish } = digester();
      readSurface(db, store, job.digest, (chunk) => {
        add(chunk);
        stopIfAsked();
      });
      emit(JSON.stringify(finish()));
    }
  } finally {
    db.close();
  }
}

function quickCheck(db: Connection): void {
  const finding = String(db.pragma("quick_check(1)", { simple: true })).replaceAll("\n", " ");
  if (finding !== "ok") throw new GraphFault(`fails PRAGMA quick_check (${finding}). Index again.`);
}

function readSurface(db: Connection, store: Store, surface: RowSurface, emit: (chunk: string) => void): void {
  let batch: string[] = [];
  let length = 0;
  let doubtful = false;
  const flush = (): void => {
    const chunk = batch.join("\n");
    doubtful ||= chunk.includes("\uFFFD");
    batch = [];
    length = 0;
    emit(chunk);
  };
  addSqlFunctions(db);
  db.function("take", (row: unknown): null => {
    batch.push(row as string);
    length += (row as string).length;
    if (length >= CHUNK_LENGTH) flush();
    return null;
  });
  // Being called for each row costs a third of iterating. SQLite keeps a subquery's order under group_concat.
  db.prepare(`SELECT group_concat(take(row)) FROM (${store.queries[surface]})`).get();
  if (batch.length > 0) flush();
  if (doubtful) checkEncoding(db, store, surface);
}

/** Bytes that are not UTF-8 reach JavaScript as U+FFFD, so two different graphs would get one hash. */
function checkEncoding(db: Connection, store: Store, surface: RowSurface): void {
  const query = `SELECT CAST(row AS BLOB) FROM (${store.queries[surface]})`;
  for (const bytes of db.prepare<[], Buffer>(query).pluck().iterate()) {
    if (isUtf8(bytes)) continue;
    const problem = `a row of ${surface} holds text that is not UTF-8: ${bytes.toString().slice(0, 400)}. Index again.`;
    throw new GraphFault(problem);
  }
}
