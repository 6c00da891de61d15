import { InputError, type Schema } from "@plumbline/safe-files";
import { kindNamed, kindOf } from "../kinds/index.js";
import { type CaseFile, KIND_TABLE, kindsOf, type SuiteChoice } from "../kinds/table.js";
import type { Case } from "./fields.js";
import { keyword } from "./fields.js";
import { readCaseFile } from "./records.js";

export interface CaseFiles {
  /** The path of a `cases.jsonl`. */
  cases?: string | undefined;
  /** The path of a `blast.jsonl`. */
  blast?: string | undefined;
  /** Cases that are in no file, each as a line of a case file would have it. */
  given?: readonly Case[] | undefined;
  /** All by default. */
  suites?: readonly SuiteChoice[] | undefined;
}

/** Reads a `cases.jsonl`. */
export function readRetrievalCases(path: string): Promise<Case[]> {
  return readCaseFile(path, schemaOf("retrieval"));
}

/** Reads a `blast.jsonl`. */
export function readBlastCases(path: string): Promise<Case[]> {
  return readCaseFile(path, schemaOf("blast"));
}

/** The cases of the chosen suites, or null when no file is given. */
export async function readGivenCases({ cases, blast, given, suites }: CaseFiles): Promise<Case[] | null> {
  if (given) return [...given];
  const named = blast ?? cases;
  if (named === undefined) return null;
  const kinds = kindsOf(suites);
  const read = (path: string | undefined, file: CaseFile): Promise<Case[]> | [] =>
    path !== undefined && kinds.some((kind) => KIND_TABLE[kind].file === file)
      ? readCaseFile(path, schemaOf(file))
      : [];
  const ends = await Promise.allSettled([read(blast, "blast"), read(cases, "retrieval")]);
  const errors = ends.flatMap((end): Error[] => (end.status === "rejected" ? [end.reason] : []));
  if (errors.length > 0)
    throw errors.length === 1 ? errors[0] : new AggregateError(errors, errors.map(({ message }) => message).join("\n"));
  const all = ends.flatMap((end) => (end.status === "fulfilled" ? end.value : []));
  const chosen = all.filter((asked) => kinds.includes(kindOf(asked)));
  if (chosen.length > 0) return chosen;
  const remedy = "Add cases, check --suites, or give no case file to have them mined.";
  throw new InputError(
    named,
    undefined,
    `there is no ${suites?.join(" or ") ?? "retrieval or blast"} case here. ${remedy}`,
  );
}

/** The schema takes `null` for an absent value, and knows a case of the other file. */
function schemaOf(file: CaseFile): Schema<Case> {
  const refuse = (message: string, ...path: string[]): ReturnType<Schema<Case>["safeParse"]> => ({
    success: false,
    error: { issues: [{ path, message }] },
  });
  const spellingsIn = (each: CaseFile): unknown[] =>
    kindsOf([each]).flatMap((name) => [...kindNamed(name).caseSchema.shape.kind.values]);
  const [own, others] = [spellingsIn(file), spellingsIn(file === "blast" ? "retrieval" : "blast")];
  return {
    safeParse(value) {
      if (typeof value !== "object" || value === null || Array.isArray(value))
        return refuse("a case is a JSON object.");
      const written = Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null));
      const kind = String(keyword(written.kind));
      if (others.includes(kind))
        return refuse(`a case of kind ${kind} belongs in the ${file === "blast" ? "--cases" : "--blast"} file.`);
      if (!own.includes(kind)) return refuse(`must be one of ${own.join(", ")}.`, "kind");
      return kindNamed(kindOf({ kind })).caseSchema.safeParse({ ...written, kind });
    },
  };
}
