import { existsSync } from "node:fs";
import { join } from "node:path";
import { diffGraphs, type Graph } from "@plumbline/canonical-graph";
import type { Corpus } from "@plumbline/corpus-registry";
import { counted, type JudgedChange } from "@plumbline/results";
import { languageOf } from "@plumbline/truth-readers";
import { abridged, isUnseen, type Judgement, judgeDiff } from "../judged/judge-diff.js";
import { placeNamer } from "../judged/names.js";
import { verdictSentence } from "../judged/result.js";
import { type Loss, lossLine } from "./accept.js";
import { type Arm, type Finding, lacking, type Trial, unjudged, unsupported } from "./finding.js";

const EDGES_KEPT_OF_EACH_CHANGE = 500;
const EDGE_LINE = /^(?:lost|false(?: guess)?|unjudged \w+) (.+?)(?::.*)? -> /;

/** Fails on a true edge that is lost and on a false edge or guess that is added, whatever else was gained. */
export async function graphGate(trial: Trial, corpus: Corpus, graphs: Record<Arm, Graph | null>): Promise<Finding[]> {
  const { options, tools, evidence, caveats } = trial;
  const { signal, onProgress } = options;
  const { baseline, candidate } = graphs;
  const name = `graph: ${corpus.name}`;
  const found = (outcome: Finding["outcome"], because: string): Finding => ({ gate: "graph", name, outcome, because });
  if (!baseline || !candidate) {
    return lacking("graph", name, { baseline: !!baseline, candidate: !!candidate }, "a graph that can be read");
  }
  const diff = await diffGraphs(baseline, candidate, { maxRows: 0, signal });
  const { left_rows, right_rows } = diff.surfaces.edges;
  if (left_rows + right_rows === 0)
    return [unsupported("graph", name, `Neither build finds an edge in ${corpus.name}.`)];
  if (right_rows === 0) return [found("fail", `The candidate finds no edge in ${corpus.name}.`)];
  const isSame = diff.groups.length === 0;
  const mustMatch = options.expectGraph === "same" && !(isSame && (options.allowSchemaChange || !diff.schema_changed));
  const unexpected = mustMatch
    ? [{ ...found("fail", "The graph was expected to stay the same."), name: `${name} unchanged` }]
    : [];
  // One file of known losses can serve several corpora, and an edge's line does not name its own.
  const covers = (line: string): boolean => {
    const file = EDGE_LINE.exec(line)?.[1];
    return file !== undefined && (options.dir !== undefined || existsSync(join(corpus.dir, file)));
  };
  if (isSame) {
    evidence.graphs.push({ corpus: corpus.name, judged: null });
    return [{ ...found("pass", "The graphs have the same rows."), covers }, ...unexpected];
  }
  const judgement = await judgeDiff(baseline, candidate, { repo: corpus.dir, signal, onProgress });
  const { judged } = judgement;
  caveats.push(...judgement.caveats);
  evidence.graphs.push({
    corpus: corpus.name,
    edge_changes: diff.edge_changes,
    // The list is sorted by change, so this keeps the first of each kind.
    judged: abridged(judged, (all) =>
      all.filter(({ change }, at) => all[at - EDGES_KEPT_OF_EACH_CHANGE]?.change !== change),
    ),
    shrink: { repo: options.dir ?? corpus.dir, tool: tools.candidate.spec },
  });
  const lossOf = edgeLosses(judgement);
  const linesFor = (word: string, edges: JudgedChange[], change: JudgedChange["change"]): Loss[] =>
    edges.filter((edge) => edge.change === change).map((edge) => lossOf(word, edge));
  const losses = [
    ...linesFor("lost", judged.edges, "true_lost"),
    ...linesFor("false", judged.edges, "false_added"),
    ...linesFor("false guess", judged.guesses?.edges ?? [], "false_added"),
  ];
  const doubts = doubtsAbout(name, judgement, lossOf);
  const isAllDoubt = judged.verdict === "same" && doubts.length > 0;
  const ofJudged = isAllDoubt
    ? []
    : [{ ...found(losses.length > 0 ? "fail" : "pass", verdictSentence(judged)), losses }];
  // While a compiler is missing, a line for its language matches nothing, though its loss may have occurred.
  const lacksCompiler = doubts.some((doubt) => doubt.error && !doubt.losses);
  return [...ofJudged, ...doubts, ...unexpected].map((finding) => (lacksCompiler ? finding : { ...finding, covers }));
}

/** The checks on the changes that are neither a gain nor a loss. No gain elsewhere makes up for them. */
function doubtsAbout(name: string, { judged, uses, references }: Judgement, lossOf: EdgeLoss): Finding[] {
  const changes = [...judged.edges, ...(judged.guesses?.edges ?? [])].filter(({ change }) => change === "unjudged");
  const unseen = new Set(changes.filter(isUnseen));
  const debatable = changes.length - unseen.size;
  const findings: Finding[] = [];
  for (const { language, fallback } of uses.languages) {
    if (!fallback || (fallback.install === null && !fallback.transient)) continue;
    const own = [...unseen].filter(({ cause, from }) => cause === "no_compiler" && languageOf(from.file) === language);
    for (const edge of own) unseen.delete(edge);
    const remedy = fallback.install === null ? "" : ` To install it: ${fallback.install}`;
    const because = `No compiler ran for ${language}, in which ${counted(own.length, "edge")} changed. ${fallback.reason}${remedy}`;
    if (own.length > 0) findings.push(unjudged("graph", `${name}, ${language}`, because));
  }
  if (unseen.size > 0) {
    const because = `The compiler cannot tell true from false for ${counted(unseen.size, "changed edge")}. They come first among the unjudged edges. Accept those that are no loss.`;
    const losses = [...unseen].map((edge) => lossOf(edge.side === "left" ? "unjudged lost" : "unjudged added", edge));
    findings.push({ ...unjudged("graph", `${name}, unseen edges`, because), losses });
  }
  const open = [
    debatable > 0 &&
      `${counted(debatable, "changed edge is", "changed edges are")} neither true nor false, such as a call through a function value.`,
    references.left !== references.right &&
      `The references, which are not judged, went from ${references.left} to ${references.right}.`,
  ].filter(Boolean);
  if (open.length > 0)
    findings.push({
      gate: "graph",
      name: `${name}, debatable edges`,
      outcome: "inconclusive",
      because: open.join(" "),
    });
  return findings;
}

type EdgeLoss = (word: string, edge: JudgedChange) => Loss;

/** An edge is named without its lines, so that the entry outlives an edit above it. */
function edgeLosses({ uses }: Judgement): EdgeLoss {
  const nameOf = placeNamer(uses.declarations);
  const spell = (place: JudgedChange["from"]): { full: string; short: string } => {
    if (place.line === null) return { full: place.file, short: place.file };
    const { qualified, overload, isShared } = nameOf(place);
    const full = `${place.file}:${qualified}${overload === null ? "" : `#${overload}`}`;
    return { full, short: isShared ? full : `${place.file}:${place.name}` };
  };
  return (word, edge) => {
    const [from, to] = [spell(edge.from), spell(edge.to)];
    return { line: lossLine(word, from.full, "->", to.full), short: lossLine(word, from.short, "->", to.short) };
  };
}
