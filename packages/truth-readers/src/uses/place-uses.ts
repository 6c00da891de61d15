import { append } from "@plumbline/safe-files";
import { type DeclarationKind, type FileFacts, TYPE_KINDS } from "../facts.js";
import type { DeclarationTable } from "./declarations.js";
import type { FoundUse, ResolvedFile } from "./resolver.js";
import type { Declared, Use } from "./use-list.js";

const TYPES: ReadonlySet<DeclarationKind> = new Set([...TYPE_KINDS, "type"]);
const VALUES: ReadonlySet<DeclarationKind> = new Set(["variable", "constant", "field"]);

export const isCall = ({ role }: Pick<Use, "role">): boolean => role === "call" || role === "new";

/** Ties what a resolver found in a file to the declarations, by the same rules in every language. */
export function placeUses(resolved: ResolvedFile, facts: FileFacts, table: DeclarationTable): Use[] {
  const afterSuper = superCalls(facts);
  return [...resolved.uses, ...overlooked(resolved, facts)]
    .sort((a, b) => a.line - b.line || (a.column ?? 0) - (b.column ?? 0))
    .flatMap((found) => place(resolved.file, afterSuper(found) ? { ...found, exact: true } : found, table) ?? []);
}

/** Whether a use is one that the reader saw after `super`. Without columns, its whole line must agree. */
function superCalls({ calls, columns }: FileFacts): (found: FoundUse) => boolean {
  const lines = new Set(calls.flatMap(({ receiver, line }) => (receiver === "super" ? line : [])));
  const written = new Map<string, { isSuper: boolean; at: number | undefined }[]>();
  for (const [index, { callee, receiver, line }] of calls.entries()) {
    if (lines.has(line))
      append(written, `${line} ${callee}`, { isSuper: receiver === "super", at: columns?.calls[index] });
  }
  return ({ name, line, column }) => {
    const here = (lines.has(line) ? written.get(`${line} ${name}`) : undefined)?.filter(
      ({ at }) => at === undefined || column === undefined || (at >= column && at < column + name.length),
    );
    return here !== undefined && here.length > 0 && here.every(({ isSuper }) => isSuper);
  };
}

function place(file: string, found: FoundUse, table: DeclarationTable): Use | undefined {
  const { name, line, column, member = false, chained = false, exact = false, inferred = false } = found;
  let { role, form = "direct" } = found;
  let to: Use["to"];
  if (typeof found.to === "string") {
    if (role === "reference" && (found.to === "library" || !table.names.has(name))) return undefined;
    to = { in: found.to };
  } else {
    const targets = withTypes(
      found.to.flatMap((target) => table.at(target) ?? []),
      table,
    );
    const [main] = targets;
    if (!main && !isCall(found)) return undefined;
    to = main ? { in: "repository", targets } : { in: "unknown" };
    if (role === "call" && form === "direct") {
      if (!main || targets.every(({ kind }) => VALUES.has(kind))) form = "variable";
      else if (targets.every(({ kind }) => TYPES.has(kind) || kind === "constructor")) role = "new";
    }
  }
  let within = table.around(file, line, column);
  // A decorator stands above its function's name, and is called by the code around that function.
  if (within && line < within.line && isCall(found)) {
    const outer = table.all[within.parent ?? -1];
    within = outer && outer.kind !== "module" ? outer : null;
  }
  return { file, line, name, role, within, to, member, chained, exact, inferred, form };
}

/** A use of a constructor is a use of its type. */
function withTypes(targets: Declared[], table: DeclarationTable): Declared[] {
  const [main] = targets;
  const type = main?.kind === "constructor" ? table.all[main.parent ?? -1] : undefined;
  return [...new Set(type && TYPES.has(type.kind) ? [type, ...targets] : targets)];
}

/** What the reader saw and the compiler did not: it stays on the list as unknown, so that it is never taken for absent. */
function overlooked({ uses, inactive = [] }: ResolvedFile, facts: FileFacts): FoundUse[] {
  const seen = new Set(uses.map(({ line, name }) => `${line} ${name}`));
  const missed: FoundUse[] = [];
  for (const [index, { callee: name, line, receiver }] of facts.calls.entries()) {
    if (seen.has(`${line} ${name}`)) continue;
    const column = facts.columns?.calls[index];
    missed.push({ name, line, column, role: "call", to: "unknown", member: receiver !== null });
  }
  if (inactive.length === 0) return missed;
  for (const { line, name } of [...missed, ...facts.declarations]) seen.add(`${line} ${name}`);
  for (const [index, name] of facts.names.entries()) {
    for (const line of facts.nameLines[index] ?? []) {
      const dark = inactive.some(([first, last]) => first <= line && line <= last);
      if (dark && !seen.has(`${line} ${name}`)) missed.push({ name, line, role: "reference", to: "unknown" });
    }
  }
  return missed;
}
