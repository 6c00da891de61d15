import type { Caveat } from "@plumbline/results";
import { append } from "@plumbline/safe-files";

const SUBJECTS_NAMED = 5;

/** Collects caveats. Those with the same words become one, which counts and names what it is about. */
export interface Caveats {
  add(caveat: Caveat, subject?: string): void;
  list(): Caveat[];
}

export function collectCaveats(): Caveats {
  const codes = new Map<string, string>();
  const subjects = new Map<string, string[]>();
  return {
    add({ code, message }, subject): void {
      codes.set(message, code);
      if (subject !== undefined) append(subjects, message, subject);
    },
    list: () => [...codes].map(([message, code]) => ({ code, message: message + named(subjects.get(message)) })),
  };
}

function named(all: string[] | undefined): string {
  if (!all) return "";
  const subjects = [...new Set(all)];
  const more = subjects.length > SUBJECTS_NAMED ? `, and ${subjects.length - SUBJECTS_NAMED} more` : "";
  return ` (${subjects.length}): ${subjects.slice(0, SUBJECTS_NAMED).join(", ")}${more}.`;
}
