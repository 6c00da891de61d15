import type { ObservedPlace } from "@plumbline/results";
import {
  InputError,
  loadedSqlite,
  namingFile,
  parseJson,
  readHead,
  readTextFile,
  validate,
} from "@plumbline/safe-files";
import { z } from "zod";

const MAX_BYTES: number = 500 * 1024 * 1024;
const SQLITE_HEADER = "SQLite format 3";

/** `test` is the name that the runner gave, and is empty outside any test. `file` is as the runner wrote it. */
export type Hit = ObservedPlace & { test: string };

export interface Coverage {
  format: string;
  hits: Iterable<Hit>;
}

/** Tells the format by the content. */
export async function readCoverage(path: string): Promise<Coverage> {
  const head = namingFile(path, () => readHead(path, SQLITE_HEADER.length));
  if (head.toString() === SQLITE_HEADER) return { format: "coverage.py", hits: await fromDatabase(path) };
  const text = await readTextFile(path, MAX_BYTES);
  if (text.trimStart().startsWith("{")) return { format: "coverage.py", hits: fromJson(text, path) };
  if (/^\s*SF:/m.test(text)) return { format: "LCOV", hits: await fromLcov(text) };
  throw new InputError(path, undefined, "this is neither LCOV, nor coverage.py's data file or JSON report.");
}

async function fromLcov(text: string): Promise<Hit[]> {
  const { lcovParser } = await import("@friedemannsommer/lcov-parser/sync");
  // A test's name holds until the next one, and the parser gives it to one section only.
  return text
    .replace(/^[ \t]+|[ \t\r]+$/gm, "")
    .split(/^(?=TN:)/m)
    .flatMap((part) => {
      const test = /^TN:(.*)/.exec(part)?.[1]?.trim() ?? "";
      return lcovParser({ from: `${part}\n` }).flatMap(({ path: file, functions, lines }): Hit[] => {
        // A function's own count tells a call from a declaration. Its line will do where its name is mangled.
        const [counts, sort] = functions.details.length > 0 ? [functions, "block" as const] : [lines, "line" as const];
        return counts.details.filter(({ hit }) => hit > 0).map(({ line }) => ({ test, file, line, sort }));
      });
    });
}

const reportSchema = z.object({
  files: z.record(z.string(), z.object({ contexts: z.record(z.string(), z.array(z.string())).optional() })),
});

function* fromJson(text: string, path: string): Generator<Hit> {
  for (const [file, { contexts = {} }] of Object.entries(
    validate(reportSchema, parseJson(text, path), path, text).files,
  ))
    for (const [line, tests] of Object.entries(contexts))
      for (const test of tests) yield { test, file, line: Number(line), sort: "line" };
}

async function fromDatabase(path: string): Promise<Hit[]> {
  const Database = loadedSqlite((await import("better-sqlite3")).default);
  const database = new Database(path, { readonly: true });
  const select = <Row>(columns: string, table: string): (Row & { test: string; file: string })[] =>
    database
      .prepare<[], Row & { test: string; file: string }>(
        `SELECT DISTINCT context AS test, path AS file, ${columns} FROM ${table}
         JOIN file ON file.id = file_id JOIN context ON context.id = context_id`,
      )
      .all();
  try {
    // With branch coverage it keeps pairs of lines, and otherwise one bit for each line.
    const fromArcs = select<{ line: number }>("tono AS line", "arc").filter(({ line }) => line > 0);
    const fromBits = select<{ numbits: Buffer }>("numbits", "line_bits").flatMap(({ numbits, ...row }) =>
      [...numbits].flatMap((byte, at) =>
        [0, 1, 2, 3, 4, 5, 6, 7].filter((bit) => byte & (1 << bit)).map((bit) => ({ ...row, line: at * 8 + bit })),
      ),
    );
    return [...fromArcs, ...fromBits].map((row) => ({ ...row, sort: "line" }));
  } catch (error) {
    throw new InputError(path, undefined, `this is no data file of coverage.py: ${(error as Error).message}.`);
  } finally {
    database.close();
  }
}
