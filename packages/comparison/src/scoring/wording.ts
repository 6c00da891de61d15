import type { Caveat } from "@plumbline/results";
import type { LeftOut } from "@plumbline/tool-adapters";

/** A tool's own words, cut to fit into a sentence. */
export function quoted(message: string | null | undefined): string {
  const line = message?.trim().replace(/\s+/g, " ") ?? "";
  return line === "" ? "" : ` ("${line.length > 240 ? `${line.slice(0, 240)}…` : line}")`;
}

export function commonestFirst(counts: ReadonlyMap<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort(([one, a], [other, b]) => b - a || (one < other ? -1 : 1)));
}

export function leftOutCaveats(tools: readonly LeftOut[]): Caveat[] {
  return tools.map(({ spec, reason }) => ({ code: "left_out", message: `${spec} was left out: ${reason}` }));
}
