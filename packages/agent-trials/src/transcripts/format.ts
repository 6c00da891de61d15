import type { AgentActivity } from "@plumbline/results";
import { sum } from "@plumbline/stats";
import type { Counts, Tally } from "./tally.js";

export type Fields = Record<string, unknown>;

/** What a format knows beyond the calls, once its events have been read. */
export type Ending = Omit<AgentActivity, keyof Counts | "format" | "skipped_lines"> & { reply: string | null };

export interface FormatReader {
  read(event: Fields): void;
  finish(): Ending;
}

export interface Format {
  name: AgentActivity["format"];
  recognises(type: string): boolean;
  /** The session that an event opens or closes, to tell when two were joined into one file. */
  sessionOf(event: Fields): string | undefined;
  open(tally: Tally): FormatReader;
}

// Formats gain and lose fields with each release, so a field of the wrong shape reads as absent.

export function fields(value: unknown): Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

export function entries(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fields) : [];
}

export function text(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function amount(value: unknown): number | null {
  return typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : null;
}

/** Null if there is nothing to add or any part is unknown. */
export function total(parts: (number | null)[]): number | null {
  return parts.length > 0 && parts.every((part) => part !== null) ? sum(parts) : null;
}
