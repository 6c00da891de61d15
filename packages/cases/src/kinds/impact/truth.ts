import { extensionOf, groupBy } from "@plumbline/safe-files";
import { sorted } from "../../collections.js";
import type { Stale, TruthContext } from "../../truth/context.js";
import { certainDepths, reachedFiles } from "../../truth/dependents.js";
import { findSubject, type Subject } from "../../truth/subject.js";
import type { Site } from "../../uses/references.js";
import type { ImpactCase, ImpactTruth } from "./shapes.js";

const WIDE_FROM = 6;
const HUB_FROM = 20;
const MAX_EXCERPT = 200;
/** A hub's further dependents are listed without their lines. */
const MAX_EXCERPTS = 200;

export function tierOf(dependents: number): ImpactTruth["tier"] {
  return dependents >= HUB_FROM ? "hub" : dependents >= WIDE_FROM ? "wide" : "narrow";
}

/** Who breaks if this symbol changes. */
export function findDependents(context: TruthContext, asked: ImpactCase): ImpactTruth | Stale {
  const { code, repository, references, users, caveats } = context;
  const subject = findSubject(context, asked.target, asked.file);
  if ("reason" in subject) return subject;
  const [symbol] = subject;
  const resolver = references.resolverOf(symbol.file) ?? null;
  if (resolver === null && context.basis === "compiler") {
    return context.unseen(asked.target, symbol.language);
  }
  const counts = (file: string): boolean => file !== symbol.file && (asked.exts?.includes(extensionOf(file)) ?? true);
  const expected = (file: string): boolean => counts(file) && !(asked.skip_generated && repository.isGenerated(file));
  const naming = users.named(symbol, code.usesOf(symbol.name));
  const sure = resolver === null ? naming : subject.flatMap((each) => users.sitesOf(each).sure);
  const direct = groupBy(
    sure.filter(({ file }) => expected(file)),
    ({ file }) => file,
  );
  const files = sorted(direct.keys());
  const { near, far } = reachedFiles(context, subject);
  const isOther = (file: string): boolean => counts(file) && !direct.has(file);
  const deeper = [...certainDepths(context, subject)].filter(([file]) => expected(file) && !near.has(file));
  const tier = tierOf(files.length);
  if (asked.tier && asked.tier !== tier) {
    const message = "Cases that are scored in the tier of their count, not the one written";
    caveats.add({ code: "tier_differs", message }, `${asked.target} is ${tier}`);
  }
  noteDoubts(context, subject, asked.target, isOther);
  return {
    target: asked.target,
    file: symbol.file,
    line: symbol.line,
    symbol_kind: symbol.kind,
    language: symbol.language,
    exts: asked.exts ?? null,
    tier,
    basis: resolver === null ? "name" : "compiler",
    resolver,
    shared_name: users.isShared(symbol),
    files,
    name_files: sorted(naming.map(({ file }) => file)).filter(expected),
    related_files: sorted(near).filter(isOther),
    indirect_files: sorted(far).filter((file) => isOther(file) && !near.has(file)),
    ...(resolver !== null && { indirect_depths: Object.fromEntries(deeper.sort(([a], [b]) => (a < b ? -1 : 1))) }),
    prose_files: context.proseOf(symbol.name).filter(isOther),
    sites: Object.fromEntries(
      files.slice(0, MAX_EXCERPTS).map((file) => [file, excerptOf(context, file, direct.get(file))]),
    ),
  };
}

/** A use in a body says more than the import above it. */
function excerptOf({ repository }: TruthContext, file: string, sites: Site[] = []): { line: number; text: string } {
  const line = (sites.find(({ user, isCall }) => isCall || user) ?? sites[0])?.line ?? 1;
  return { line, text: (repository.linesOf(file)[line - 1] ?? "").trim().slice(0, MAX_EXCERPT) };
}

function noteDoubts(
  { references, users, languages, caveats }: TruthContext,
  subject: Subject,
  target: string,
  isOther: (file: string) => boolean,
): void {
  const [symbol] = subject;
  const note = (code: string, message: string): void => caveats.add({ code, message }, target);
  if (references.resolverOf(symbol.file) === undefined) {
    const ran = languages.some(({ language, resolver }) => language === symbol.language && resolver !== "names");
    if (ran) note("name_fallback", "Targets judged by name, since the compiler did not read their file");
    return;
  }
  if (users.isUnique(symbol) && users.unresolved(symbol).length > 0) {
    note("partly_by_name", "Targets with dependents found by name, in files that the compiler did not read");
  }
  if (
    subject.some((each) =>
      users
        .sitesOf(each)
        .possible()
        .some(({ file }) => isOther(file)),
    )
  ) {
    note(
      "unsure_references",
      "Targets with uses that the compiler is unsure of, which count neither for nor against a tool",
    );
  }
}
