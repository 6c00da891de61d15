import { fileOfMember } from "@plumbline/results";
import type { Declared } from "@plumbline/truth-readers";
import { sorted } from "../../collections.js";
import { isCallable } from "../../repository/symbols.js";
import type { Stale, TruthContext } from "../../truth/context.js";
import { findSubject, type Subject } from "../../truth/subject.js";
import { callersByName } from "./by-name.js";
import type { FunctionCase, FunctionsTruth, Place, Upstream } from "./shapes.js";

const MAX_SITES = 50;
const MAX_EXCERPT = 200;

/** Who calls a symbol: by the compiler, or by name where none read its file. */
export function directCallers(context: TruthContext, subject: Subject): Upstream {
  const { relation, declarationsOf } = context.functions();
  if (context.references.resolverOf(subject[0].file) === undefined) return callersByName(context, subject);
  const callees = subject.flatMap(declarationsOf);
  return {
    sure: callees.flatMap(relation.sureCallers).map(({ caller, line }) => ({ ...caller, line })),
    unjudged: callees.flatMap((callee) => relation.unjudgedCallers(callee)).map(({ caller }) => caller),
  };
}

export function findCallers(context: TruthContext, asked: FunctionCase): FunctionsTruth | Stale {
  const subject = findFunction(context, asked);
  return "reason" in subject ? subject : asTruth(context, asked.target, subject, directCallers(context, subject));
}

export function findFunction(context: TruthContext, { target, file }: FunctionCase): Subject | Stale {
  const subject = findSubject(context, target, file);
  if ("reason" in subject) return subject;
  const [first, ...others] = subject.filter(isCallable);
  if (!first) return { reason: `${target} is a ${subject[0].kind}, and no function. Ask about it in an impact case.` };
  const isUnseen = context.basis === "compiler" && context.references.resolverOf(first.file) === undefined;
  return isUnseen ? context.unseen(target, first.language) : [first, ...others];
}

/** The sure places by the function that they count for, without the target, top-level code and generated code. */
export function expectedOf(context: TruthContext, subject: Subject, sure: Place[]): Map<string, Place> {
  const { memberOf, declarationsOf } = context.functions();
  const expected = new Map<string, Place>();
  for (const place of sure.toReversed())
    if (isInBody(place) && !context.repository.isGenerated(place.file)) expected.set(memberOf(place.declared), place);
  for (const declared of subject.flatMap(declarationsOf)) expected.delete(memberOf(declared));
  return expected;
}

/** A call in a decorator runs in the code around the function, though a tool may credit it to either. */
function isInBody(place: Place): place is Place & { declared: Declared } {
  return place.declared !== null && (place.declared.local || place.line >= place.declared.line);
}

export function asTruth(context: TruthContext, target: string, subject: Subject, upstream: Upstream): FunctionsTruth {
  const { references, users, repository } = context;
  const { memberOf, declarationsOf } = context.functions();
  const [symbol] = subject;
  const itself = sorted(subject.flatMap(declarationsOf).map(memberOf));
  const expected = expectedOf(context, subject, upstream.sure);
  const places = [...upstream.sure, ...upstream.unjudged];
  const members = sorted(places.flatMap(({ declared }) => (declared ? memberOf(declared) : [])));
  const naming = subject.map(users.sitesOf).flatMap(({ sure, possible }) => [...sure, ...possible()]);
  const listed = new Set([...itself, ...members].map(fileOfMember));
  const siteOf = ({ file, line }: Place): FunctionsTruth["sites"][string] => ({
    ...{ file, line },
    text: (repository.linesOf(file)[line - 1] ?? "").trim().slice(0, MAX_EXCERPT),
  });
  const functions = sorted(expected.keys());
  return {
    ...{ target, file: symbol.file, line: symbol.line, symbol_kind: symbol.kind, language: symbol.language },
    basis: references.resolverOf(symbol.file) === undefined ? "name" : "compiler",
    shared_name: users.isShared(symbol),
    itself,
    functions,
    unjudged_functions: members.filter((member) => !expected.has(member) && !itself.includes(member)),
    related_files: sorted([...places, ...naming].map(({ file }) => file)).filter((file) => !listed.has(file)),
    sites: Object.fromEntries(functions.slice(0, MAX_SITES).map((each) => [each, siteOf(expected.get(each) as Place)])),
  };
}
