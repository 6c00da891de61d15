import type { Declared } from "@plumbline/truth-readers";
import { sorted } from "../../collections.js";
import { type CodeSymbol, isType, labelOf } from "../../repository/symbols.js";
import type { Certainty } from "../../truth/call-graph.js";
import { chainsBetween, reaches, type Successors } from "../../truth/chains.js";
import type { Stale, TruthContext } from "../../truth/context.js";
import { findSubject } from "../../truth/subject.js";
import type { TraceCase, TraceTruth } from "./shapes.js";

const UNSETTLED =
  "No chain of placed calls joins the two, but one may run through an override, a function handed on as a value, " +
  "or a call that could not be placed.";

/** The chain from one symbol to another, or that there is none. */
export function findChain(context: TruthContext, asked: TraceCase): TraceTruth | Stale {
  const from = findEnd(context, asked.from, asked.from_file);
  if ("reason" in from) return from;
  const to = findEnd(context, asked.to, asked.to_file);
  if ("reason" in to) return to;
  const level = isType(from) || isType(to) ? "class" : "method";
  const { references, users } = context;
  if (context.basis === "compiler" && references.resolverOf(from.file) === undefined) {
    return context.unseen(asked.from, from.language);
  }
  const next = (least: Certainty): Successors<CodeSymbol> => context.graph().successors(level, least, to);
  const sure = chainsBetween(from, to, next("sure"));
  // A guess may bear out a chain that the case's author saw.
  const settled = sure.length === 0 && asked.expect === "path" ? chainsBetween(from, to, next("guessed")) : sure;
  const [shortest] = settled;
  if (!shortest && mayBeJoined(context, from, to, next("possible"))) return { unjudged: true, reason: UNSETTLED };
  // A tool that follows an override or a callback to the same end is not wrong.
  const found = shortest ? [...settled, ...chainsBetween(from, to, next("possible"), shortest.length - 1)] : [];
  const named = found.map((hops) => hops.map(labelOf));
  const chains = [...new Map(named.map((names) => [names.join("\0"), names])).values()];
  const [chain = null, ...others] = chains;
  noteDoubts(context, asked, chains, sure.length === 0);
  return {
    from: asked.from,
    to: asked.to,
    from_file: from.file,
    to_file: to.file,
    level,
    language: from.language,
    resolver: references.resolverOf(from.file) ?? null,
    shared_name: users.isShared(from) || users.isShared(to),
    chain,
    other_chains: others,
    steps: stepsOf(context, found),
  };
}

/**
 * "No path" needs proof twice over. The steps between symbols know the types of fields, and files that no compiler
 * read. The call relation knows every call that is not written by name.
 */
export function mayBeJoined(
  context: TruthContext,
  from: CodeSymbol,
  to: CodeSymbol,
  possible: Successors<CodeSymbol>,
): boolean {
  if (context.references.resolverOf(from.file) === undefined) return reaches(from, to, possible);
  const { relation, declarationsOf } = context.functions();
  const functionsOf = (end: CodeSymbol): Declared[] => [end, ...context.graph().membersOf(end)].flatMap(declarationsOf);
  // The relation takes each route once, so it goes first. The other search lists every namesake of every step.
  return relation.mayReach(functionsOf(from), functionsOf(to)) || reaches(from, to, possible);
}

function stepsOf({ graph }: TruthContext, chains: CodeSymbol[][]): TraceTruth["steps"] {
  // Backwards, so that of two namesakes the one in the first chain is kept.
  const steps = [...new Set(chains.flatMap((chain) => chain.slice(1, -1)))].reverse();
  const membersOf = (step: CodeSymbol): string[] =>
    sorted(
      graph()
        .membersOf(step)
        .map(({ name }) => name),
    );
  return Object.fromEntries(steps.map((step) => [labelOf(step), { file: step.file, members: membersOf(step) }]));
}

function findEnd(context: TruthContext, spelling: string, file: string | undefined): CodeSymbol | Stale {
  const subject = findSubject(context, spelling, file);
  if ("reason" in subject) return subject;
  return subject.length === 1
    ? subject[0]
    : { reason: `${spelling} can mean ${subject.map(labelOf).join(" or ")}. Write one.` };
}

function noteDoubts({ caveats }: TruthContext, asked: TraceCase, chains: string[][], guessed: boolean): void {
  const note = (code: string, message: string): void => caveats.add({ code, message }, `${asked.from} to ${asked.to}`);
  const found = chains.length > 0;
  if (found && guessed) note("trace_by_name", "Chains that rest on a call matched by its name alone");
  const passes = (chain: string[], name: string): boolean =>
    chain.some((hop) => hop === name || hop.split(".").includes(name));
  const lostVia = found && !chains.some((chain) => (asked.via ?? []).every((name) => passes(chain, name)));
  if (lostVia || asked.expect === (found ? "none" : "path")) {
    note("trace_differs", "Traces that are scored by the source, which disagrees with their expect or via");
  }
}
