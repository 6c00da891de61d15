import { groupBy, memoize } from "@plumbline/safe-files";
import type { Use } from "@plumbline/truth-readers";
import type { Code } from "../repository/code.js";
import type { Repository } from "../repository/open.js";
import { type CodeSymbol, isCallable, isMember, isType } from "../repository/symbols.js";
import { callTargets } from "../uses/call-targets.js";
import { namesUsed } from "../uses/names-used.js";
import type { References } from "../uses/references.js";
import type { Successors } from "./chains.js";

/**
 * A `sure` step is a call that was placed. A `guessed` one is a call that only a unique name ties to its target, in a
 * file that no compiler read. A `possible` one is any other way in which control might pass: a call that could not be
 * placed, an override, or a function handed on as a value.
 */
export type Certainty = "sure" | "guessed" | "possible";

/** A list of overriders or of namesakes is long, and so is shared by all who step to it. */
interface Step {
  to: readonly CodeSymbol[];
  certainty: Certainty;
}

/** What each symbol calls and holds. Steps are found on demand, since a search sees little of a large repository. */
export interface CallGraph {
  /**
   * Where the steps that are at least so certain lead. At method level they are those of a symbol's own body, where
   * constructing a type is a call of its constructors. At class level they are also the types of a type's fields and the
   * steps from all its members, and a member stands for its type, unless it is `goal`.
   */
  successors(level: "class" | "method", least: Certainty, goal?: CodeSymbol): Successors<CodeSymbol>;
  membersOf(type: CodeSymbol): CodeSymbol[];
}

export function callGraph(repository: Repository, code: Code, references: References): CallGraph {
  const { facts, symbols } = code;
  const members = groupBy(symbols.all, symbols.ownerOf);
  const membersOf = (type: CodeSymbol): CodeSymbol[] => members.get(type) ?? [];
  const constructing = (to: CodeSymbol): CodeSymbol[] => {
    const constructors = isType(to) ? membersOf(to).filter(({ kind }) => kind === "constructor") : [];
    return constructors.length > 0 ? constructors : [to];
  };
  const byName = stepsByName(repository, code, constructing);
  const targetsOf = ({ to }: Use): CodeSymbol[] =>
    to.in === "repository"
      ? to.targets.flatMap((target) => (target.local ? [] : (references.symbolOf(target) ?? [])))
      : [];

  function stepsOf(from: CodeSymbol, use: Use): Step[] {
    const isCall = use.role === "call" || use.role === "new";
    if (use.to.in === "unknown") {
      // What a parameter holds was named by whoever handed it on, and that is a possible step of its own.
      return use.form === "variable" && !use.member ? [] : [byName.bearers(use.name, from)];
    }
    const isSure = isCall && use.form === "direct";
    const targets = isSure ? targetsOf(use).flatMap(constructing) : targetsOf(use);
    return [
      { to: targets, certainty: isSure ? "sure" : "possible" },
      ...targets.map((target) => possibly(references.overridersOf(target))),
    ];
  }

  /** The types that the source gives to a type's fields. */
  function heldBy(owner: CodeSymbol): Step[] {
    const fields = (facts.get(owner.file)?.injectedFields ?? []).filter((field) => field.owner === owner.name);
    const uses = [owner, ...membersOf(owner)].flatMap(references.usesWithin);
    const held = uses.filter(({ name }) => fields.some(({ type }) => type === name));
    return [{ to: held.flatMap(targetsOf).filter(isType), certainty: "sure" }];
  }

  const isResolved = ({ file }: CodeSymbol): boolean => references.resolverOf(file) !== undefined;
  const callsOf = (symbol: CodeSymbol): Step[] =>
    isResolved(symbol) ? references.usesWithin(symbol).flatMap((use) => stepsOf(symbol, use)) : byName.callsOf(symbol);
  const usesOf = (symbol: CodeSymbol): Step[] => [
    ...(isResolved(symbol) ? heldBy : byName.heldBy)(symbol),
    ...[symbol, ...membersOf(symbol)].flatMap(callsOf),
  ];
  const walk: CallGraph["successors"] = (level, least, goal) =>
    memoize((node: CodeSymbol) => {
      const steps = (level === "class" ? usesOf : callsOf)(node).filter((step) => isAtLeast(step, least));
      const reached = new Set<CodeSymbol>();
      for (const list of new Set(steps.map(({ to }) => to)))
        for (const to of list) reached.add(level === "class" && to !== goal ? (symbols.ownerOf(to) ?? to) : to);
      reached.delete(node);
      return [...reached];
    });
  const sharedWalk = memoize((level: "class" | "method") => memoize((least: Certainty) => walk(level, least)));
  const successors: CallGraph["successors"] = (level, least, goal) =>
    level === "class" && goal && symbols.ownerOf(goal) ? walk(level, least, goal) : sharedWalk(level)(least);
  return { successors, membersOf };
}

interface StepsByName {
  callsOf(symbol: CodeSymbol): Step[];
  heldBy(owner: CodeSymbol): Step[];
  /** A possible step to everything of that name that `from`'s language can refer to. */
  bearers(name: string, from: CodeSymbol): Step;
}

/** The last resolver. Every name in a body may lead to all that bears it, so it denies a path only when none can. */
function stepsByName(repository: Repository, code: Code, constructing: (to: CodeSymbol) => CodeSymbol[]): StepsByName {
  const { targetOf, heldBy } = callTargets(code);
  const namesOf = namesUsed(repository, code);
  const callsByCaller = memoize((file: string) =>
    groupBy(code.facts.get(file)?.calls ?? [], ({ callerContainer, caller }) => `${callerContainer}\0${caller}`),
  );
  const bearersByFamily = memoize((name: string) => {
    // A field or a constructor is only reached through its type, which is named somewhere on the way.
    const named = code.symbols
      .named(name)
      .filter((symbol) => symbol.kind !== "module" && (isCallable(symbol) || !isMember(symbol)));
    const reached = named
      .filter(({ kind }) => kind !== "constructor")
      .flatMap((symbol) => [symbol, ...constructing(symbol)]);
    return groupBy(reached, ({ family }) => family);
  });
  const bearers: StepsByName["bearers"] = (name, { family }) => possibly(bearersByFamily(name).get(family) ?? []);
  return {
    bearers,
    heldBy: (owner) => heldBy(owner).map(({ to, sure }) => ({ to: [to], certainty: sure ? "sure" : "possible" })),
    callsOf(symbol): Step[] {
      const calls = callsByCaller(symbol.file).get(`${symbol.container}\0${symbol.name}`) ?? [];
      const placed = calls.flatMap((call) => targetOf(symbol, call) ?? []);
      // Its own name is in every symbol, and only leads to its namesakes if it is called.
      const names = [...namesOf(symbol)].filter(
        (name) => name !== symbol.name || calls.some(({ callee }) => callee === name),
      );
      return [
        ...placed.map(({ to, sure }): Step => ({ to: constructing(to), certainty: sure ? "sure" : "guessed" })),
        ...names.map((name) => bearers(name, symbol)),
      ];
    },
  };
}

const RANKS: Certainty[] = ["sure", "guessed", "possible"];

const isAtLeast = ({ certainty }: Step, least: Certainty): boolean => RANKS.indexOf(certainty) <= RANKS.indexOf(least);

const possibly = (to: readonly CodeSymbol[]): Step => ({ to, certainty: "possible" });
