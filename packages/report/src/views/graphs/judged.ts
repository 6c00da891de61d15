import { causeText, counted, type JudgedChange, type JudgedChanges, type JudgedDiff } from "@plumbline/results";
import type { Block } from "../../document.js";
import { commandLine } from "../sampling/command-line.js";

const TITLES: Record<JudgedChange["change"], [truth: string, verb: string]> = {
  true_lost: ["true", "lost"],
  false_added: ["false", "added"],
  true_gained: ["true", "gained"],
  false_removed: ["false", "removed"],
  unjudged: ["changed", "unjudged"],
};
const TARGETS_NAMED = 3;
const VERBS: Record<string, string> = { constructions: "constructs", macros: "expands", inheritance: "inherits from" };

/** A titled list of things to be shown as code. `total` is larger than the list when that was cut short. */
export interface Listing {
  title: string;
  entries: string[];
  total: number;
  /** It counts against the change. */
  loss: boolean;
  /** What many of the entries have in common. */
  pattern?: string | undefined;
}

interface ListingOptions {
  /** Ends each title. */
  where?: string;
  /** With this, a false edge has the command that cuts it down to a bug report. */
  shrink?: { repo: string; tool: string } | undefined;
  /** The unjudged edges keep the candidate from passing. */
  unjudgedCounts?: boolean;
}

/** The judged edges by kind of change, and then the guesses. */
export function judgedListings(judged: JudgedDiff, options: ListingOptions = {}): Listing[] {
  const { where = "", shrink, unjudgedCounts = false } = options;
  const listings = (changes: JudgedChanges, [one, many]: [string, string]): Listing[] =>
    (Object.keys(TITLES) as JudgedChange["change"][])
      .filter((change) => changes[change] > 0)
      .map((change) => {
        const [[truth, verb], isStated] = [TITLES[change], changes === judged];
        const edges = changes.edges.filter((edge) => edge.change === change);
        return {
          title: `${counted(changes[change], `${truth} ${one}`, `${truth} ${many}`)} ${verb}${where}`,
          entries: edges.map((edge) => describeEdge(edge, isStated && change === "false_added" ? shrink : undefined)),
          total: changes[change],
          loss:
            change === "unjudged" ? unjudgedCounts : change === "false_added" || (isStated && change === "true_lost"),
          pattern: edges.length === changes[change] && change !== "unjudged" ? commonestTargets(edges) : undefined,
        };
      });
  return [
    ...listings(judged, ["edge", "edges"]),
    ...(judged.guesses ? listings(judged.guesses, ["guess", "guesses"]) : []),
  ];
}

/** Many changed edges often have one cause, which shows in where they lead. */
function commonestTargets(edges: JudgedChange[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { to } of edges) counts.set(calleeOf(to), (counts.get(calleeOf(to)) ?? 0) + 1);
  const commonest = [...counts].filter(([, times]) => times > TARGETS_NAMED).sort(([, a], [, b]) => b - a);
  const named = commonest.slice(0, TARGETS_NAMED).map(([callee, times]) => `${times} lead to ${callee}`);
  return named.length > 0 ? `Of these, ${new Intl.ListFormat("en-GB").format(named)}.` : undefined;
}

export function listingBlocks(listing: Listing, limit?: number): Block[] {
  return [
    { type: "heading", text: listing.title },
    { type: "paragraph", text: listing.pattern ?? "" },
    { type: "code", text: listingText(listing, limit) },
  ];
}

export function listingText({ entries, total }: Listing, limit: number = total): string {
  const shown = entries.slice(0, limit);
  return [...shown, ...(total > shown.length ? [`and ${counted(total - shown.length, "more", "more")}`] : [])].join(
    "\n",
  );
}

/** `- a.rs:60 stripped_path calls path (a.rs:42)`, and under it the line of the call. */
function describeEdge(
  { side, kind, from, to, cause, site, source }: JudgedChange,
  shrink?: ListingOptions["shrink"],
): string {
  const caller = `${placeOf({ ...from, line: site ?? from.line })}${from.line === null ? "" : ` ${from.qualified_name ?? from.name}`}`;
  const edge = `${side === "left" ? "-" : "+"} ${caller} ${VERBS[kind] ?? kind} ${calleeOf(to)}${cause === null ? "" : `: ${causeText(cause)}`}`;
  const flags = shrink && {
    repo: shrink.repo,
    tool: shrink.tool,
    from: placeOf(from),
    to: placeOf(to),
    "out-dir": "../fault",
  };
  const words = Object.entries(flags ?? {}).flatMap(([flag, value]) => [`--${flag}`, value]);
  const command = flags && `$ ${commandLine(["three-graphs", "shrink", ...words])}`;
  return [edge.replace(/\s+/g, " "), source, command].filter(Boolean).join("\n      ");
}

function calleeOf(to: JudgedChange["to"]): string {
  return to.line === null ? to.file : `${to.qualified_name ?? to.name} (${placeOf(to)})`;
}

function placeOf({ file, line }: JudgedChange["to"]): string {
  return line === null ? file : `${file}:${line}`;
}
