import type { Declared } from "@plumbline/truth-readers";
import type { Caller } from "./outline.js";

/**
 * One way in which control can pass, such as "a call of the name `save` that was not placed". Callers are listed by
 * the routes that they take, and a function by the routes that lead to it, so the pairs are never written out.
 */
export interface Route {
  /** Each with the first line on which it takes the route. */
  callers: Map<Caller, number>;
  /** The macros, fields and variables whose own code takes the route, on behalf of whoever uses them. */
  holders?: Set<Declared>;
}

/**
 * A route's kind, and then a declaration's id, or a family and a name.
 *
 * - Of a declaration: a placed `call`; a `dispatch`, which an override may answer; a type `built` by no named
 *   constructor; a function taken as a `value`; any other `use`; one in a decorator `above` a function;
 *   a call of what a `variable` holds.
 * - Of a name: a `bare` or `member` use that was not placed, which is also `unplaced` if it is no call; one that may come
 *   from a `module` whose import was lost; a call of a `library`'s member; a call of a `fitting` member, which any
 *   type may have; any `placed` call of a member, where methods can be stored; a special method that is `named` in a call.
 * - An `open` call of any function value, a `computed` one of any member, code that is `unread`, and a call of a library's `method`.
 */
export type RouteKey =
  | `${"above" | "call" | "built" | "dispatch" | "use" | "value" | "variable"} ${number}`
  | `${"bare" | "member" | "module" | "library" | "fitting" | "placed" | "named" | "unplaced"} ${string} ${string}`
  | `${"open" | "computed" | "unread" | "method"} ${string}`;

export interface Routes {
  get(key: RouteKey): Route | undefined;
  /** The bases that a type names, and the types that name it as one. */
  bases: Map<Declared, Declared[]>;
  heirs: Map<Declared, Declared[]>;
  /** The types that inherit from a library's, however far up, where the compiler does not say which methods they override. */
  libraryHeirs: Set<Declared>;
  /** For a type, the declarations that name it: whoever uses one of them may hold a value of the type. */
  offeredBy: Map<Declared, Declared[]>;
  /** The functions that are handed to a decorator. */
  decorated: Set<Declared>;
  /** The types whose own code picks a member by a name that it works out. */
  reflective: Set<Declared>;
}
