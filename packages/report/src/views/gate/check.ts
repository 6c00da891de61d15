import { type CheckResult, counted } from "@plumbline/results";
import { details, list, paragraph, table } from "../../blocks.js";
import type { Block, Cell, Extent, View } from "../../document.js";
import { environmentFacts } from "../../format.js";
import { faultsOf } from "../controls/faults.js";
import { edgeChangeFacts } from "../graphs/diff-blocks.js";
import { judgedListings, type Listing, listingBlocks } from "../graphs/judged.js";
import { edgeScores, type Score, scoreTable } from "../graphs/scores.js";
import { languageBlocks } from "../truth/languages.js";

const TONES = { pass: "good", fail: "bad", inconclusive: "unclear", unmeasured: "neutral" } as const;
const WORST_FIRST = ["fail", "unmeasured", "inconclusive", "pass"];
/** How much of each part the terminal shows. */
const ON_SCREEN = { scores: 16, checks: 6, listings: 3, entries: 3, lines: 8 };

type Check = CheckResult["checks"][number];

export function checkView(result: CheckResult, extent: Extent): View {
  const title = `Check of ${result.candidate.spec} against ${result.baseline.spec}`;
  return { title, blocks: extent === "screen" ? screenOf(result) : reportOf(result) };
}

function reportOf(result: CheckResult): Block[] {
  const { checks, graphs } = result;
  return [
    beforeAndAfter(result),
    checkTable(checks),
    ...graphs.flatMap((graph) =>
      edgeChangeFacts(graph).map(([, text]) => paragraph(`Edge rows on ${graph.corpus}: ${text}.`)),
    ),
    ...[...listingsOf(result), acceptListing(result), unusedListing(result)].flatMap((listing) =>
      listingBlocks(listing),
    ),
    ...graphs.flatMap(({ judged }) => languageBlocks(judged?.languages)),
    details("Environment", [environmentFacts(result.environment)]),
  ];
}

/** The scores, the checks that did not pass, the first losses, and what to do about them. */
function screenOf(result: CheckResult): Block[] {
  const { verdict, checks, settings, accept, graphs } = result;
  const open = worstFirst(checks.filter(({ outcome }) => outcome !== "pass"));
  const passed = settings.gates.flatMap((gate) => gateRow(checks, gate)).filter(({ outcome }) => outcome === "pass");
  const said = ({ name, outcome, because }: Check): string => `${name} (${outcome}). ${because}`;
  const more = open.length - ON_SCREEN.checks;
  const items = [
    ...open.slice(0, ON_SCREEN.checks).map(said),
    ...(more > 0 ? [`${counted(more, "more check does", "more checks do")} not pass.`] : []),
    ...passed.map(said),
  ];
  const losses = verdict === "pass" ? [] : listingsOf(result).filter(({ loss }) => loss);
  const toAccept: Block[] =
    accept.missing.length > ON_SCREEN.lines ? [paragraph(tooManyToShow(result))] : listingBlocks(acceptListing(result));
  return [
    beforeAndAfter(result, ON_SCREEN.scores),
    list(items),
    ...losses.slice(0, ON_SCREEN.listings).flatMap((listing) => listingBlocks(listing, ON_SCREEN.entries)),
    ...languageBlocks(graphs.length === 1 ? graphs[0]?.judged?.languages : []),
    ...toAccept,
    ...listingBlocks(unusedListing(result), ON_SCREEN.entries),
  ];
}

/** Precision and recall of the graphs, and then the scores of the answers. Past `limit`, those that moved least are cut. */
export function beforeAndAfter(result: CheckResult, limit: number = Infinity): Block {
  const scores = [
    ...result.graphs.flatMap(({ corpus, judged }) => edgeScores(judged, on(corpus, result))),
    ...result.answers.flatMap(({ corpus, delta }) =>
      delta.tools.flatMap(({ suites, precision = [] }) =>
        [
          ...precision.map((each) => ({ ...each, measure: each.measure.replaceAll("_", " ") })),
          ...suites.map((each) => ({ ...each, measure: `${each.suite} ${each.measure}` })),
        ].map((each): Score => ({ measure: each.measure + on(corpus, result), before: each.old, after: each.new })),
      ),
    ),
  ];
  const moved = ({ before, after }: Score): number => Math.abs((after.value ?? 0) - (before.value ?? 0));
  const kept = new Set(scores.toSorted((a, b) => moved(b) - moved(a)).slice(0, limit));
  return scoreTable(
    scores.filter((score) => kept.has(score)),
    ["Baseline", "Candidate"],
  );
}

/** A gate in one row: its worst check, or a count when several all pass. */
export function gateRow(all: Check[], gate: string): Check[] {
  const checks = worstFirst(all.filter((check) => check.gate === gate));
  const [worst] = checks;
  if (worst === undefined) return [];
  const alike = checks.filter(({ outcome }) => outcome === worst.outcome).length;
  const more = alike > 1 ? `${counted(alike, "check has", "checks have")} this outcome. The first: ` : "";
  const because = worst.outcome === "pass" && alike > 1 ? `All ${alike} checks pass.` : more + worst.because;
  return [{ ...worst, name: gate, because }];
}

function worstFirst(checks: Check[]): Check[] {
  return checks.toSorted((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome));
}

function on(corpus: string, { settings }: CheckResult): string {
  return settings.corpora.length > 1 ? ` on ${corpus}` : "";
}

export function checkTable(checks: Check[]): Block {
  const rows = checks.map(({ name, outcome, because }): Cell[] => [
    name,
    { text: outcome, tone: TONES[outcome] },
    because,
  ]);
  return table(["Check", "Outcome", "Why"], rows);
}

/** Everything that came or went, losses first. */
export function listingsOf(result: CheckResult): Listing[] {
  const { graphs, controls, answers, checks } = result;
  const unjudgedCounts = checks.some(({ gate, error }) => gate === "graph" && error);
  const fails = (corpus: string): boolean =>
    checks.some(
      ({ gate, name, outcome }) => gate === "answers" && outcome === "fail" && name.endsWith(` on ${corpus}`),
    );
  const controlListing = (kind: "broken" | "fixed"): Listing => {
    const entries = controls
      .filter(({ change }) => change === kind)
      .map(({ id, about, after }) =>
        [`${id}: ${about}`, ...(kind === "broken" ? faultsOf(after) : [])].join("\n      "),
      );
    return wholeListing(`${counted(entries.length, "control")} ${kind}`, entries, kind === "broken");
  };
  const moved = answers.map(({ corpus, delta }): Listing => {
    const entries = delta.tools.flatMap(({ suites }) =>
      suites.flatMap(({ suite, moved }) =>
        moved.map((each) => `${suite} ${each.question}: ${each.old} -> ${each.new}`),
      ),
    );
    return wholeListing(`${counted(entries.length, "answer")} changed${on(corpus, result)}`, entries, fails(corpus));
  });
  return [
    ...graphs.flatMap(({ corpus, judged, shrink }) =>
      judged ? judgedListings(judged, { where: on(corpus, result), shrink, unjudgedCounts }) : [],
    ),
    controlListing("broken"),
    controlListing("fixed"),
    ...moved,
  ]
    .filter(({ total }) => total > 0)
    .sort((a, b) => Number(b.loss) - Number(a.loss));
}

export function acceptListing({ accept: { missing } }: CheckResult): Listing {
  return wholeListing("To accept the losses, add these lines to the --accept file", missing);
}

/** What stands in for those lines where they do not fit. A part of them would accept nothing. */
export function tooManyToShow({ accept: { missing } }: CheckResult): string {
  return `To accept the losses, add ${counted(missing.length, "line")} to the --accept file. The report lists them, and --write-accept FILE adds them.`;
}

function unusedListing({ accept: { unused } }: CheckResult): Listing {
  return wholeListing("Accepted losses that did not occur", unused);
}

function wholeListing(title: string, entries: string[], loss: boolean = false): Listing {
  return { title, entries, total: entries.length, loss };
}
