import {
  causeText,
  changeCounts,
  counted,
  type JudgedChange,
  type JudgedChanges,
  type JudgedDiff,
  listed,
  placeText,
} from "@plumbline/results";
import { code, paragraph } from "../../blocks.js";
import type { Block } from "../../document.js";
import { section } from "../../tidy.js";
import { shrinkCommand } from "../controls/shrink.js";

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
  const listings = (changes: JudgedChanges, one: string, many: string): Listing[] =>
    changeCounts(changes, one, many).map(([change, title]) => {
      const isStated = changes === judged;
      const edges = changes.edges.filter((edge) => edge.change === change);
      return {
        title: title + where,
        entries: edges.map((edge) => describeEdge(edge, isStated && change === "false_added" ? shrink : undefined)),
        total: changes[change],
        loss: change === "unjudged" ? unjudgedCounts : change === "false_added" || (isStated && change === "true_lost"),
        pattern: edges.length === changes[change] && change !== "unjudged" ? commonestTargets(edges) : undefined,
      };
    });
  return [
    ...listings(judged, "edge", "edges"),
    ...(judged.guesses ? listings(judged.guesses, "guess", "guesses") : []),
  ];
}

/** Many changed edges often have one cause, which shows in where they lead. */
function commonestTargets(edges: JudgedChange[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { to } of edges) counts.set(calleeOf(to), (counts.get(calleeOf(to)) ?? 0) + 1);
  const commonest = [...counts].filter(([, times]) => times > TARGETS_NAMED).sort(([, a], [, b]) => b - a);
  const named = commonest.slice(0, TARGETS_NAMED).map(([callee, times]) => `${times} lead to ${callee}`);
  return named.length > 0 ? `Of these, ${listed(named)}.` : undefined;
}

export function listingBlocks(listing: Listing, limit?: number): Block[] {
  return section(listing.title, paragraph(listing.pattern ?? ""), code(listingText(listing, limit)));
}

export function listingText({ entries, total }: Listing, limit: number = total): string {
  const shown = entries.slice(0, limit);
  if (total > shown.length) shown.push(`and ${counted(total - shown.length, "more", "more")}`);
  return shown.join("\n");
}

/** `- a.rs:60 stripped_path calls path (a.rs:42)`, and under it the line of the call. */
function describeEdge(
  { side, kind, from, to, cause, site, source }: JudgedChange,
  shrink?: ListingOptions["shrink"],
): string {
  const caller = `${placeText({ ...from, line: site ?? from.line })}${from.line === null ? "" : ` ${from.qualified_name ?? from.name}`}`;
  const edge = `${side === "left" ? "-" : "+"} ${caller} ${VERBS[kind] ?? kind} ${calleeOf(to)}${cause === null ? "" : `: ${causeText(cause)}`}`;
  const command = shrink && `$ ${shrinkCommand(shrink.repo, shrink.tool, from, to)}`;
  return [edge.replace(/\s+/g, " "), source, command].filter(Boolean).join("\n      ");
}

function calleeOf(to: JudgedChange["to"]): string {
  return to.line === null ? to.file : `${to.qualified_name ?? to.name} (${placeText(to)})`;
}
