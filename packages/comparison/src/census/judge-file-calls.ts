import type { RanCall } from "@plumbline/cases";
import { append } from "@plumbline/safe-files";
import type { Declared, Use } from "@plumbline/truth-readers";
import { callersIn, type TruePair, targetsOf } from "./callers.js";
import { blame, type Context, excuse, familyKey, whyMissing } from "./causes.js";
import type { ToolEdge } from "./graph.js";
import { type FileSource, fileEnd, type JudgedEdge, judged, RIGHT, unjudged } from "./judged-edge.js";
import { bodyOf, compiledVersionOf, overloadAt, pairsMeant } from "./meant.js";
import { isType, type PlacedNode, type Places, traitsAt } from "./places.js";
import { type RanPair, RanPairs } from "./ran.js";

/** Judges the calls and constructions that leave one file. `source` is null when no compiler read it. */
export function judgeFileCalls(
  file: string,
  source: FileSource | null,
  edges: ToolEdge[],
  places: Places,
  ranCalls: readonly RanCall[],
): JudgedEdge[] {
  const top = fileEnd(file);
  const context: Context = {
    file,
    places,
    callers: callersIn(source?.uses ?? [], places),
    imported: importedIn(source?.uses ?? []),
    families: new Map(),
    claims: new Map(),
  };
  for (const [owner, { pairs }] of context.callers) {
    for (const pair of pairs.values()) context.families.set(familyKey(owner, pair.target), pair);
  }
  const ran = new RanPairs(ranCalls, context);
  const observed = ({ owner, target, line }: RanPair, verdict: "right" | "missing"): JudgedEdge => ({
    ...judged(isType(target) ? "constructions" : "calls", owner ?? top, target, { verdict, cause: null, site: line }),
    observed: true,
  });
  const found: JudgedEdge[] = [];
  // A guess comes last, so that it does not hide the same pair stored as a fact.
  for (const edge of edges.toSorted((a, b) => Number(a.synthesized) - Number(b.synthesized))) {
    const [from, node] = [places.nodes[edge.from], places.nodes[edge.to]];
    if (!from || !node) continue;
    const owner = bodyOf(overloadAt(places.callerAt(from), edge.site, context), context);
    const declared = node.declared && places.typeOrSelf(node.declared);
    const to = { ...node, declared, end: declared ?? node.end };
    const pairs = pairsMeant(from, compiledVersionOf(owner, source, context), declared?.id ?? -1, context);
    // A guess at a true pair earns nothing, and the pair is reported as missing.
    for (const [caller, pair] of edge.synthesized ? [] : pairs) {
      pair.found = true;
      found.push(judged(kindOf(pair), caller ?? top, pair.target, { ...RIGHT, site: pair.use.line }));
    }
    if (pairs.length > 0) continue;
    const seen = declared && !edge.synthesized ? ran.meant(owner, declared) : undefined;
    if (seen?.sure) {
      seen.found = true;
      found.push(observed(seen, "right"));
      continue;
    }
    const doubt = joinsPrototype(from, node) ? "own_prototype" : from.astray ? "unplaced" : null;
    const cause = !source ? "no_compiler" : edge.synthesized ? "synthesized" : doubt;
    if (cause !== null) {
      found.push(judged(claimedKind(edge, to), owner ?? top, to.end, { ...unjudged(cause), site: edge.site }));
      continue;
    }
    const claims = context.claims.get(owner) ?? new Map<string, PlacedNode[]>();
    context.claims.set(owner, claims);
    append(claims, to.end.name, to);
    const finding =
      excuse(owner, node, context) ?? (seen ? unjudged("function_value") : blame(owner, to.end, edge.site, context));
    found.push(judged(claimedKind(edge, to), owner ?? top, to.end, { site: edge.site, ...finding }));
  }
  for (const [owner, { pairs }] of context.callers) {
    for (const pair of new Set(pairs.values())) {
      if (pair.found) continue;
      const finding = { verdict: "missing", site: pair.use.line, ...whyMissing(owner, pair, context) } as const;
      found.push(judged(kindOf(pair), owner ?? top, pair.target, finding));
    }
  }
  return [...found, ...ran.all.filter((pair) => pair.sure && !pair.found).map((pair) => observed(pair, "missing"))];
}

/** The link between a function and its prototype, in either direction. */
function joinsPrototype(from: PlacedNode, to: PlacedNode): boolean {
  const bodies = [from, to].filter(({ declared }) => declared?.origin === "reader");
  return from.end.name === to.end.name && from !== to && bodies.length === 1 && traitsAt(from.end.file).prototypes;
}

function importedIn(uses: readonly Use[]): Set<Declared> {
  return new Set(uses.filter(({ role }) => role === "import").flatMap(targetsOf));
}

function kindOf({ use, target }: TruePair): JudgedEdge["kind"] {
  if (target.kind === "macro") return "macros";
  return use.role === "new" || isType(target) ? "constructions" : "calls";
}

function claimedKind({ kind }: ToolEdge, { declared }: PlacedNode): JudgedEdge["kind"] {
  if (declared?.kind === "macro") return "macros";
  const builds = kind === "instantiates" || (declared && (isType(declared) || declared.kind === "constructor"));
  return builds ? "constructions" : "calls";
}
