import { extensionOf } from "@plumbline/safe-files";
import type { Reader } from "../facts.js";
import { LANGUAGES, type Language } from "../languages/table.js";
import { DEFAULT_TRAITS, type Traits } from "../languages/traits.js";

export interface ReaderOptions {
  /** Readers from outside. They take their extensions over from built-in ones; among them, the last wins. */
  readers?: readonly Reader[] | undefined;
}

/** The name of the reader for this path, or null if none reads it. */
export function languageOf(path: string, { readers }: ReaderOptions = {}): string | null {
  return readerFor(path, readers)?.name ?? null;
}

/** The built-in languages. */
export function listLanguages(): { name: string; extensions: string[] }[] {
  return LANGUAGES.map(({ name, extensions }) => ({ name, extensions: [...extensions] }));
}

const TRAITS = new Map(LANGUAGES.map(({ name, traits }) => [name, { family: name, ...DEFAULT_TRAITS, ...traits }]));

/** What a language declares of itself. One from outside has the defaults, and is a family of its own. */
export function traitsOf(language: string | null): Traits {
  return TRAITS.get(language ?? "") ?? { family: language ?? "", ...DEFAULT_TRAITS };
}

export function readerFor(path: string, readers: readonly Reader[] = []): Reader | Language | undefined {
  const extension = extensionOf(path);
  const reads = ({ extensions }: Reader | Language): boolean =>
    extensions.some((own) => own.toLowerCase() === extension);
  return readers.findLast(reads) ?? LANGUAGES.find(reads);
}

export function isBuiltIn(reader: Reader | Language): reader is Language {
  return (LANGUAGES as readonly object[]).includes(reader);
}
