import type { ComparisonRow, Excerpts } from "@plumbline/results";
import { type Use, type UseList, usesIn } from "@plumbline/truth-readers";

const MAX_USES = 4;

/** What the compiler finds on each line that a tool matched in error. */
export function readingsOf(list: UseList, rows: ComparisonRow[]): Excerpts {
  const wanted = new Map<string, Set<number>>();
  for (const { file, line } of rows.flatMap(({ sites = {} }) => Object.values(sites)))
    wanted.set(file, (wanted.get(file) ?? new Set<number>()).add(line));
  const readings = list.files.flatMap((entry) => {
    const lines = [...(wanted.get(entry.file) ?? [])];
    const uses = lines.length > 0 ? usesIn(list, entry) : [];
    const said = (line: number): string =>
      [...new Set(uses.filter((use) => use.line === line).map(describe))].slice(0, MAX_USES).join("; ") ||
      "no call, and no use of anything that the repository declares";
    return lines.length > 0 ? [[entry.file, Object.fromEntries(lines.map((line) => [line, said(line)]))]] : [];
  });
  return Object.fromEntries(readings);
}

function describe({ name, role, to }: Use): string {
  const action = { call: "a call of", new: "a construction of", import: "an import of" }[role as string] ?? "a use of";
  const [target] = to.in === "repository" ? to.targets : [];
  if (target)
    return `${action} ${target.container ? `${target.container}.` : ""}${target.name} (${target.file}:${target.line})`;
  return `${action} ${name}, ${to.in === "library" ? "from a library" : "which it cannot place"}`;
}
