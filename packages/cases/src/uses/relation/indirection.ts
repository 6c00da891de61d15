import { CALLABLE_KINDS, COMPUTED, type Declared, type Use } from "@plumbline/truth-readers";
import { type CallFacts, isType, type Outline } from "./outline.js";
import type { RouteKey, Routes } from "./route.js";

/** Finds the calls that may run something other than what they name. That is known only once every use has been read. */
export interface Indirection {
  /** The function that a use stands above, as part of a decorator. */
  decoratedBy(use: Use): Declared | undefined;
  /** Gives the routes that the use takes besides its own. */
  note(use: Use): RouteKey[];
  /** Whoever takes the first route also takes the second. */
  joins(): Generator<[from: RouteKey, into: RouteKey]>;
}

export function findIndirection({ declarations }: CallFacts, outline: Outline, routes: Routes): Indirection {
  const familyOf = (file: string): string => outline.traitsOf(file).family;
  const below = new Map<string, Declared>();
  for (const each of declarations) {
    if (!outline.traitsOf(each.file).decorators || !(CALLABLE_KINDS as readonly string[]).includes(each.kind)) continue;
    for (let line = each.startLine; line < each.line; line += 1) below.set(`${line} ${each.file}`, each);
  }
  /** Functions whose decorator may be the repository's, and so may put one of its functions in their place. */
  const replaced = new Set<Declared>();
  /** By family, the names of the members that hold a function. */
  const held = new Map<string, [family: string, name: string]>();
  const structural = new Set(
    declarations.filter(
      ({ file, kind }) => outline.traitsOf(file).structural === true && /^(?:interface|type)$/.test(kind),
    ),
  );
  const typeAround = (within: Declared | null): Declared | null =>
    within && (isType(within) ? within : (outline.typeOf(within) ?? typeAround(outline.parentOf(within))));
  const decoratedBy: Indirection["decoratedBy"] = ({ file, line }) =>
    below.size > 0 ? below.get(`${line} ${file}`) : undefined;
  return {
    decoratedBy,
    note(use): RouteKey[] {
      const { file, name, role, form, member, within, to } = use;
      const decorated = decoratedBy(use);
      if (decorated) routes.decorated.add(decorated);
      if (decorated && to.in !== "library") replaced.add(decorated);
      if (form === "variable" && member) held.set(`${familyOf(file)} ${name}`, [familyOf(file), name]);
      if (role === "extends" && within && name === outline.traitsOf(file).structural) structural.add(within);
      const picker = name === COMPUTED && member ? typeAround(within) : null;
      if (picker) routes.reflective.add(picker);
      // What a decorator's call returns is called in turn.
      return decorated && role !== "reference" && to.in !== "library" ? [`open ${familyOf(file)}`] : [];
    },
    *joins(): Generator<[RouteKey, RouteKey]> {
      for (const { id, file, name, kind } of replaced) {
        const family = familyOf(file);
        yield [`call ${id}`, `open ${family}`];
        yield [`${kind === "method" ? "member" : "bare"} ${family} ${name}`, `open ${family}`];
      }
      for (const [family, name] of held.values()) yield [`member ${family} ${name}`, `open ${family}`];
      for (const { id, file, name, kind } of [...structural].flatMap(outline.membersOf)) {
        yield [`${kind === "method" ? "dispatch" : "use"} ${id}`, `fitting ${familyOf(file)} ${name}`];
      }
    },
  };
}
