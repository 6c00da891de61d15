import { append, groupBy, memoize } from "@plumbline/safe-files";
import { COMPUTED, type Declared, type FileUses, type Use, usesIn } from "@plumbline/truth-readers";
import { moduleOf } from "../references.js";
import { findIndirection } from "./indirection.js";
import { type CallFacts, isType, isValue, type Outline } from "./outline.js";
import type { Route, RouteKey, Routes } from "./route.js";

/** These bases bring no methods to override. */
const EMPTY_BASES = new Set(["ABC", "Generic", "Protocol", "object"]);

/** Reads every use once. */
export function findRoutes(facts: CallFacts, outline: Outline): Routes {
  const all = new Map<RouteKey, Route>();
  const routes: Routes = {
    ...{ get: (key) => all.get(key), bases: new Map(), heirs: new Map() },
    ...{ libraryHeirs: new Set(), offeredBy: new Map(), decorated: new Set(), reflective: new Set() },
  };
  const take = (key: RouteKey, { file, within, line }: Pick<Use, "file" | "within" | "line">): void => {
    const route: Route = all.get(key) ?? { callers: new Map() };
    all.set(key, route);
    const caller = outline.callerAt(file, within);
    if (!route.callers.has(caller)) route.callers.set(caller, line);
    if (within && (within.kind === "macro" || isValue(within)))
      route.holders = (route.holders ?? new Set()).add(within);
  };
  const keysOf = routeKeys(facts, outline);
  const namesLibraryMethods = new Set(facts.files.flatMap((file) => (file.dispatches?.length ? file.resolver : [])));
  const indirection = findIndirection(facts, outline, routes);
  for (const entry of facts.files) {
    const keysFor = keysOf(entry);
    for (const use of usesIn(facts, entry)) {
      if (use.role === "import" || use.form === "prototype") continue;
      for (const key of indirection.note(use)) take(key, use);
      if (use.role !== "extends" && use.role !== "implements") for (const key of keysFor(use)) take(key, use);
      // A tool may credit a decorator to the function below it, or to the code around that.
      const decorated = indirection.decoratedBy(use);
      if (decorated && use.to.in === "repository") {
        const within = use.within === decorated ? outline.parentOf(decorated) : decorated;
        for (const { id } of use.to.targets) take(`above ${id}`, { ...use, within });
      }
      noteTypes(use, routes, namesLibraryMethods.has(entry.resolver));
    }
  }
  for (const [from, into] of indirection.joins()) {
    for (const [{ file, declared }, line] of all.get(from)?.callers ?? []) take(into, { file, within: declared, line });
  }
  const read = new Set(facts.files.map(({ file }) => file));
  for (const within of facts.declarations.filter(({ file }) => !read.has(file))) {
    const { file, line } = within;
    for (const at of [
      { within, line },
      { within: null, line: 1 },
    ])
      take(`unread ${outline.traitsOf(file).family}`, { file, ...at });
  }
  for (const heir of routes.libraryHeirs)
    for (const next of routes.heirs.get(heir) ?? []) routes.libraryHeirs.add(next);
  return routes;
}

function noteTypes({ role, name, within, to }: Use, routes: Routes, namesLibraryMethods: boolean): void {
  if (!within) return;
  const targets = to.in === "repository" ? to.targets : [];
  if (role !== "extends" && role !== "implements") {
    for (const type of targets.filter(isType)) append(routes.offeredBy, type, within);
    return;
  }
  if (to.in !== "repository" && !EMPTY_BASES.has(name) && !namesLibraryMethods) routes.libraryHeirs.add(within);
  for (const base of targets) {
    append(routes.bases, within, base);
    append(routes.heirs, base, within);
  }
}

/** The routes that each use of a file takes. */
function routeKeys(facts: CallFacts, outline: Outline): (entry: FileUses) => (use: Use) => Iterable<RouteKey> {
  const fields = new Set(facts.declarations.flatMap((each) => (isValue(each) ? each.name : [])));
  const hasOneMethod = memoize(
    (type: Declared | null) =>
      type?.kind === "interface" && outline.membersOf(type).filter(({ kind }) => kind === "method").length === 1,
  );
  return ({ file, imports, dispatches = [] }) => {
    const {
      family,
      callbackMethods,
      functionalInterfaces,
      specialMethods,
      structural,
      storedMethods,
      builtInCalls,
      typesAreValues,
    } = outline.traitsOf(file);
    const lost = new Set(imports.flatMap(({ specifier, to }) => (to === "unknown" ? moduleOf(specifier) : [])));
    const methodsOn = groupBy(dispatches, ([line]) => line);
    const open = `open ${family}` as const;
    return function* ({ name, line, role, form, member, exact, inferred, to }): Generator<RouteKey> {
      const isCall = role === "call" || role === "new";
      if (isCall && specialMethods?.test(name)) yield `named ${family} ${name}`;
      if (isCall && form === "variable") yield open;
      if (name === COMPUTED && member) yield `computed ${family}`;
      if (inferred) yield `member ${family} ${name}`;
      if (to.in === "unknown") {
        // A bare call of a parameter or a local variable is not a use of whatever else has its name.
        if (form === "variable" && !member) return;
        yield `${member ? "member" : "bare"} ${family} ${name}`;
        if (!isCall) yield `unplaced ${family} ${name}`;
        if (isCall && member && fields.has(name)) yield open;
        // An import that did not resolve may have given any function of its module another name.
        if (!member) for (const module of lost) yield `module ${family} ${module}`;
      } else if (to.in === "library" && isCall) {
        const methods = (methodsOn.get(line) ?? []).flatMap(([, method]) => (method.includes(name) ? method : []));
        if (!exact) for (const method of methods) yield `method ${method}`;
        if (!member) for (const method of builtInCalls.get(name) ?? []) yield `fitting ${family} ${method}`;
        if (member && !exact) yield `library ${family} ${name}`;
        if ([name, ...methods].some((method) => callbackMethods?.test(method))) yield open;
      } else if (to.in === "repository") {
        if (storedMethods && isCall && member && !exact) yield `placed ${family} ${name}`;
        for (const target of to.targets) {
          const { id } = target;
          if (!isCall || form === "conversion") yield isType(target) || isValue(target) ? `use ${id}` : `value ${id}`;
          else if (form === "variable" || isValue(target)) {
            yield `variable ${id}`;
            // Any object with a method of that name fits a type that has such a property.
            if (member && structural === true) yield `member ${family} ${name}`;
          } else {
            yield `call ${id}`;
            // A property that one function assigns to, another may assign to as well.
            if (target.local && target.kind === "function" && outline.isStored(target)) yield open;
            // A variable that is declared to hold one class may hold any of its heirs.
            if (typesAreValues && isType(target) && name !== target.name && name !== "super") yield open;
            if (isType(target) && !to.targets.some(({ kind }) => kind === "constructor")) yield `built ${id}`;
            if (target.kind !== "method" || exact) continue;
            yield `dispatch ${id}`;
            if (functionalInterfaces && hasOneMethod(outline.typeOf(target))) yield open;
          }
        }
      }
    };
  };
}
