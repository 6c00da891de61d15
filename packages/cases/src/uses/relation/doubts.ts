import { groupBy, memoize } from "@plumbline/safe-files";
import type { Declared } from "@plumbline/truth-readers";
import { closure } from "../../collections.js";
import { moduleOf } from "../references.js";
import { routesBehind } from "./holders.js";
import { type Caller, type CallFacts, isType, type Outline } from "./outline.js";
import type { Route, RouteKey, Routes } from "./route.js";

/**
 * Why a call that the compiler did not place may happen all the same. Each is a cause that `causeText` puts in words.
 *
 * - `implementation`: the caller calls a method that this one overrides, or is that method.
 * - `outer_caller`: the call is in a function nested in the caller.
 * - `unresolved`: the caller uses the name where the compiler could not place it, as in inactive code.
 * - `function_value`: the caller uses it as a value, or calls through a variable that may hold it.
 * - `implicit`: the language makes the call unwritten, as of a special method or a base's constructor, or a macro does.
 * - `no_compiler`: no compiler read the caller's file.
 */
export type Doubt = "implementation" | "outer_caller" | "unresolved" | "function_value" | "implicit" | "no_compiler";

export interface DoubtfulRoute {
  route: Route;
  doubt: Doubt;
  /** Those of the route's callers for whom it is known to lead elsewhere. */
  except?: Route | undefined;
  /** Nothing ties its callers to this callee: they call some value, or a member whose name is computed. */
  isBlind?: boolean | undefined;
}

export interface Doubts {
  /** The routes that may lead to a declaration, the most particular first. */
  routesTo(callee: Declared): Generator<DoubtfulRoute>;
  /** The same for a function that no reader lists, such as a lambda. */
  routesToUnlisted(file: string, name: string): Generator<DoubtfulRoute>;
  basesOf(member: Declared): Declared[];
  isUsedAsValue(declared: Declared): boolean;
}

export function findDoubts(facts: CallFacts, outline: Outline, routes: Routes): Doubts {
  const { declarations, overrides, libraryOverrides = [] } = facts;
  const overridden = groupBy(overrides, ([member]) => member);
  const libraryMethods = groupBy(libraryOverrides, ([member]) => member);
  const basesOf: Doubts["basesOf"] = (member) =>
    closure(member, ({ id }) => (overridden.get(id) ?? []).flatMap(([, base]) => declarations[base] ?? [])).slice(1);
  const isUsedAsValue: Doubts["isUsedAsValue"] = (declared) =>
    routes.decorated.has(declared) || [declared, ...basesOf(declared)].some(({ id }) => routes.get(`value ${id}`));
  const constructorsOf = (type: Declared): Declared[] =>
    outline.membersOf(type).filter(({ kind }) => kind === "constructor");
  const routeFrom = (callers: Declared[]): Route => ({
    callers: new Map(callers.map((each): [Caller, number] => [outline.callerAt(each.file, each), each.line])),
  });
  function* taken(doubt: Doubt, keys: RouteKey[], except?: Route): Generator<DoubtfulRoute> {
    for (const key of keys) {
      const route = routes.get(key);
      if (route) yield { route, doubt, except, isBlind: /^(open|computed) /.test(key) };
    }
  }

  const kinOf = memoize((type: Declared): Declared[] => [
    ...new Set([routes.bases, routes.heirs].flatMap((next) => closure(type, (each) => next.get(each) ?? []))),
  ]);

  /** Whether a variable may come to hold it, or an object or a class that runs it when called. */
  function mayBeHeld(callee: Declared, type: Declared | null, builds: boolean): boolean {
    const { family, callMethod, typesAreValues } = outline.traitsOf(callee.file);
    if (isUsedAsValue(callee) || routes.get(`unplaced ${family} ${callee.name}`)) return true;
    if (callee.kind === "method" && (callee.name === callMethod || outline.isStored(callee))) return true;
    const kin = type ? kinOf(type) : [];
    if (!builds) return kin.some((each) => routes.reflective.has(each));
    // A method can also come by its own class without naming it.
    const callsValue = (member: Declared): boolean =>
      routes.get(`open ${family}`)?.callers.has(outline.callerAt(member.file, member)) ?? false;
    return (
      typesAreValues && kin.some((each) => routes.get(`use ${each.id}`) || outline.membersOf(each).some(callsValue))
    );
  }

  function* throughBases(callee: Declared, family: string): Generator<DoubtfulRoute> {
    const bases = basesOf(callee);
    for (const { id } of bases)
      yield* taken("implementation", [`dispatch ${id}`, `variable ${id}`, `value ${id}`, `use ${id}`]);
    if (bases.length > 0)
      yield { route: routeFrom(bases.filter(({ kind }) => kind === "method")), doubt: "implementation" };
    for (const { id } of [callee, ...bases])
      for (const [, method] of libraryMethods.get(id) ?? []) yield* taken("implementation", [`method ${method}`]);
    const type = callee.kind === "method" ? outline.typeOf(callee) : null;
    if (type && routes.libraryHeirs.has(type)) yield* taken("implementation", [`library ${family} ${callee.name}`]);
    if (callee.kind === "method" || outline.isStored(callee))
      yield* taken("implementation", [`fitting ${family} ${callee.name}`]);
    // An object that a function makes can be spread or assigned over any other, as options and test doubles are.
    const isLoose = outline.isStored(callee) && (callee.local || callee.container === null);
    if (isLoose) yield* taken("implementation", [`placed ${family} ${callee.name}`]);
  }

  /** A type is built along with its heirs: by their constructors, or where they have none by whoever builds them. */
  function* throughHeirs(type: Declared): Generator<DoubtfulRoute> {
    const inherits = (heir: Declared): boolean => heir === type || constructorsOf(heir).length === 0;
    for (const heir of closure(type, (each) => (inherits(each) ? (routes.heirs.get(each) ?? []) : []))) {
      if (heir !== type && inherits(heir)) yield* taken("implicit", [`call ${heir.id}`]);
      else if (heir !== type) yield { route: routeFrom(constructorsOf(heir)), doubt: "implicit" };
    }
  }

  /** Code can hold a value of a type if it uses the type, a member, or something that names the type. */
  function* throughValuesOf(type: Declared, written: Route | undefined): Generator<DoubtfulRoute> {
    for (const each of kinOf(type)) {
      const near = [...outline.membersOf(each), ...(routes.offeredBy.get(each) ?? [])];
      yield { route: routeFrom(near.filter(({ kind }) => kind !== "field")), doubt: "implicit", except: written };
      for (const { id } of [each, ...near]) yield* taken("implicit", [`call ${id}`, `use ${id}`], written);
    }
  }

  function* direct(callee: Declared): Generator<DoubtfulRoute> {
    const { id, file, kind } = callee;
    const { family, implicitThis, specialMethods } = outline.traitsOf(file);
    const type = isType(callee) ? callee : outline.typeOf(callee);
    const builds = type !== null && (type === callee || kind === "constructor");
    yield* throughBases(callee, family);
    yield* taken("implicit", [`above ${id}`]);
    for (const { name, kind, local } of builds ? new Set([type, callee]) : [callee]) {
      const isMember = kind === "method" || kind === "field";
      if (isMember || !local || outline.isStored(callee)) yield* taken("unresolved", [`member ${family} ${name}`]);
      if (!isMember || implicitThis) yield* taken("unresolved", [`bare ${family} ${name}`]);
      if (!isMember && !local) yield* taken("unresolved", [`module ${family} ${moduleOf(file)}`]);
    }
    yield* taken("function_value", [`value ${id}`, `variable ${id}`, `use ${builds ? type.id : id}`]);
    if (kind === "method" || outline.isStored(callee) || !callee.local)
      yield* taken("function_value", [`computed ${family}`]);
    if (mayBeHeld(callee, type, builds)) yield* taken("function_value", [`open ${family}`]);
    if (builds) {
      // Where the compiler names a constructor, no other runs. Where it names only the type, any may.
      yield* taken("implicit", [`built ${type.id}`]);
      yield* throughHeirs(type);
    } else if (type && specialMethods?.test(callee.name)) {
      yield* throughValuesOf(type, routes.get(`named ${family} ${callee.name}`));
    }
  }

  /** A macro's code runs where it is used, a lambda where its variable is called, and a field's first value in a constructor. */
  function* throughHolder(holder: Declared): Generator<DoubtfulRoute> {
    const { id, name, kind, file } = holder;
    yield* taken("function_value", [`variable ${id}`]);
    if (kind === "macro") {
      yield* taken("implicit", [`call ${id}`, `value ${id}`, `bare ${outline.traitsOf(file).family} ${name}`]);
    }
    const type = kind === "field" ? outline.typeOf(holder) : null;
    if (type) yield { route: routeFrom(constructorsOf(type)), doubt: "implicit" };
  }

  const behind = routesBehind(throughHolder);
  function* routesTo(callee: Declared): Generator<DoubtfulRoute> {
    const [placed, found] = [routes.get(`call ${callee.id}`), [...direct(callee)]];
    yield* found;
    if (placed) yield* behind(placed);
    for (const { route, except } of found) if (!except) yield* behind(route);
    yield* taken("no_compiler", [`unread ${outline.traitsOf(callee.file).family}`]);
  }

  function* routesToUnlisted(file: string, name: string): Generator<DoubtfulRoute> {
    const { family } = outline.traitsOf(file);
    yield* taken("unresolved", [`member ${family} ${name}`, `bare ${family} ${name}`]);
    yield* taken("function_value", [`open ${family}`]);
  }

  return { routesTo, routesToUnlisted, basesOf, isUsedAsValue };
}
