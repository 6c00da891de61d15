import {
  CALL_FORMS,
  type Declared,
  type Destination,
  type FileUses,
  USE_ROLES,
  type Use,
  type UseList,
} from "./use-list.js";

const LIBRARY = -1;
const UNKNOWN = -2;
const MEMBER = 32;
const CHAINED = 64;
const EXACT = 128;
const INFERRED = 256;

/** The role is in the lowest three bits of the flags, and the form in the next two. */
type Row = [line: number, name: number, flags: number, within: number, ...to: number[]];

export function pack(uses: readonly Use[]): string {
  const names = new Map<string, number>();
  const rows = uses.map(({ line, name, role, form, member, chained, exact, inferred, within, to }): Row => {
    if (!names.has(name)) names.set(name, names.size);
    const marks = (member ? MEMBER : 0) | (chained ? CHAINED : 0) | (exact ? EXACT : 0) | (inferred ? INFERRED : 0);
    const flags = USE_ROLES.indexOf(role) | (CALL_FORMS.indexOf(form) << 3) | marks;
    const ids = to.in === "repository" ? to.targets.map(({ id }) => id) : [to.in === "library" ? LIBRARY : UNKNOWN];
    return [line, names.get(name) ?? 0, flags, within?.id ?? -1, ...ids];
  });
  return JSON.stringify([[...names.keys()], rows]);
}

/** The uses of one of `list.files`, in source order. Each call unpacks them afresh, so keep only what you need. */
export function usesIn({ declarations }: Pick<UseList, "declarations">, { file, packed }: FileUses): Use[] {
  const [names, rows]: [string[], Row[]] = JSON.parse(packed);
  return rows.map(([line, name, flags, within, ...ids]) => ({
    file,
    line,
    name: names[name] ?? "",
    role: USE_ROLES[flags & 7] ?? "reference",
    within: declarations[within] ?? null,
    to: destinationOf(ids, declarations),
    member: (flags & MEMBER) !== 0,
    chained: (flags & CHAINED) !== 0,
    exact: (flags & EXACT) !== 0,
    inferred: (flags & INFERRED) !== 0,
    form: CALL_FORMS[(flags >> 3) & 3] ?? "direct",
  }));
}

/** Every use, one file at a time. */
export function* allUses(list: UseList): Generator<Use> {
  for (const file of list.files) yield* usesIn(list, file);
}

function destinationOf(ids: number[], declarations: Declared[]): Destination {
  if (ids[0] === LIBRARY) return { in: "library" };
  if (ids[0] === UNKNOWN) return { in: "unknown" };
  return { in: "repository", targets: ids.flatMap((id) => declarations[id] ?? []) };
}
