import { countAtMost, lineStarts } from "../parsing/lines.js";
import type { FoundUse, Place, ResolvedFile } from "../uses/resolver.js";
import { type Command, start } from "./processes.js";
import type { SourceCopy } from "./source-copy.js";

/*
 * The programs for Go, Java, Kotlin and C# read and write lines of fields with tabs between. The first line of input has
 * the files, which are numbered from 0. After any lines of the language's own, each further line is a unit to compile:
 * the numbers of its files, and what the language needs besides. The output has these lines:
 *
 *   file      NUMBER
 *   use       ROLE MARKS NAME OFFSET (library [METHOD] | unknown | local | PLACE…)
 *   override  PLACE (library METHOD | PLACE)
 *   inactive  OFFSET OFFSET
 *
 * A place is NUMBER OFFSET NAME, where the name is the next such word from the offset. An empty role is a reference.
 * The marks are m for a member, c for a chained call, x for a call that no override can answer, and t for a conversion.
 */

export interface Unit {
  files: string[];
  fields: string[];
}

export interface ProgramJob {
  command: Command;
  copy: SourceCopy;
  /** Lines of input that hold for every unit. */
  head?: string[][];
  units: Unit[];
  /** Takes the lines of output that only this program has. */
  onOther?(kind: string, fields: string[], placesIn: (fields: string[]) => Place[]): void;
  /** The program counts offsets in bytes, and not in UTF-16 units. */
  countsBytes?: boolean;
  signal: AbortSignal | undefined;
}

/** Runs a program, and gives each file that it reports. A file that the compiler leaves out is wholly inactive. */
export async function* runProgram(job: ProgramJob): AsyncGenerator<ResolvedFile> {
  const { command, copy, head = [], units, signal } = job;
  const files = [...copy.texts.keys()];
  const numbers = new Map(files.map((file, number) => [file, number]));
  const rows = units.map((unit) => [unit.files.map((file) => numbers.get(file)).join(" "), ...unit.fields]);
  const running = start({ ...command, cwd: copy.root }, signal);
  running.child.stdin.end([files, ...head, ...rows].map((fields) => fields.join("\t")).join("\n"));
  const { positionAt, placesIn } = locator(files, job);
  const unreported = new Set(files);
  let current: (ResolvedFile & { inactive: [number, number][] }) | undefined;
  let overrides: [Place, Place][] = [];
  let libraryOverrides: [Place, string][] = [];
  let uses: FoundUse[] = [];
  try {
    for await (const line of linesOf(running.child.stdout, running.ended)) {
      const [kind = "", ...fields] = line.split("\t");
      if (kind === "file") {
        if (current) yield current;
        [uses, overrides, libraryOverrides] = [[], [], []];
        current = { file: files[Number(fields[0])] ?? "", uses, overrides, libraryOverrides, inactive: [] };
        unreported.delete(current.file);
      } else if (kind === "use" && current) {
        const [role, marks = "", name = "", offset, ...to] = fields;
        uses.push({
          name,
          ...positionAt(current.file, Number(offset)),
          role: (role || "reference") as FoundUse["role"],
          to: to[0] === "library" || to[0] === "unknown" ? to[0] : placesIn(to),
          libraryMethod: to[0] === "library" ? to[1] : undefined,
          member: marks.includes("m"),
          chained: marks.includes("c"),
          exact: marks.includes("x"),
          form: marks.includes("t") ? "conversion" : "direct",
        });
      } else if (kind === "override" && fields[0] !== "library") {
        const [member, base] = placesIn(fields);
        if (member && base) overrides.push([member, base]);
        else if (member && fields[4]) libraryOverrides.push([member, fields[4]]);
      } else if (kind === "inactive" && current) {
        const [first = 0, last = 0] = fields.map((offset) => positionAt(current?.file ?? "", Number(offset)).line);
        current.inactive.push([first, last]);
      } else if (kind !== "override") job.onOther?.(kind, fields, placesIn);
    }
  } finally {
    await running.stop();
  }
  if (current) yield current;
  for (const file of unreported)
    yield { file, uses: [], inactive: [[1, lineStarts(copy.texts.get(file) ?? "").length]] };
}

async function* linesOf(output: NodeJS.ReadableStream, ended: Promise<void>): AsyncGenerator<string> {
  let rest = "";
  try {
    for await (const chunk of output.setEncoding("utf8")) {
      const lines = (rest + chunk).split(/\r?\n/);
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } catch {
    // The stream breaks off only when the process is stopped, and its end says why.
  }
  await ended;
}

interface Locator {
  positionAt(file: string, offset: number): { line: number; column: number };
  placesIn(fields: string[]): Place[];
}

function locator(files: string[], { copy, countsBytes }: ProgramJob): Locator {
  const layouts = new Map<string, { text: string; starts: number[]; isWide: boolean }>();
  const layoutOf = (file: string): { text: string; starts: number[]; isWide: boolean } => {
    let layout = layouts.get(file);
    if (!layout) {
      const source = copy.texts.get(file) ?? "";
      const isWide = countsBytes === true && Buffer.byteLength(source) !== source.length;
      const text = isWide ? Buffer.from(source).toString("latin1") : source;
      layout = { text, starts: lineStarts(text), isWide };
      layouts.set(file, layout);
    }
    return layout;
  };
  const positionAt: Locator["positionAt"] = (file, offset) => {
    const { text, starts, isWide } = layoutOf(file);
    const line = countAtMost(starts, offset);
    const start = starts[line - 1] ?? 0;
    return {
      line,
      column: isWide ? Buffer.from(text.slice(start, offset), "latin1").toString().length : offset - start,
    };
  };
  const placesIn: Locator["placesIn"] = (fields) => {
    const places: Place[] = [];
    for (let at = 0; at + 2 < fields.length; at += 3) {
      const [file = "", from, name = ""] = [files[Number(fields[at])], Number(fields[at + 1]), fields[at + 2]];
      const { text, isWide } = layoutOf(file);
      places.push({ file, name, ...positionAt(file, isWide ? from : wordFrom(text, name, from)) });
    }
    return places;
  };
  return { positionAt, placesIn };
}

function wordFrom(text: string, word: string, from: number): number {
  // An operator's name may be spaced in any way, so its offset is exact.
  if (/^(?:$|~|this\[|operator\W)/.test(word)) return from;
  for (let at = text.indexOf(word, from); at >= 0; at = text.indexOf(word, at + 1)) {
    if (!/[\w$]/.test((text[at - 1] ?? "") + (text[at + word.length] ?? ""))) return at;
  }
  return from;
}
