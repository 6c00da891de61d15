import {
  type ComparedTool,
  causeText,
  type Excerpts,
  type Fault,
  faultsOf,
  placeText,
  type Quoted,
} from "@plumbline/results";
import { details, paragraph } from "../../blocks.js";
import type { Block, Extent, Quote } from "../../document.js";
import { count } from "../../format.js";
import { shrinkCommand } from "../controls/shrink.js";
import { faultsId } from "./labels.js";

/** How many edges a report quotes in all. Past that, each cause of each tool gets an equal share. */
const LIMITS: Record<Extent, number> = { screen: 0, brief: 24, page: 2000, all: Infinity };

export interface FaultyTool {
  spec: string;
  label: string;
  faults?: ComparedTool["faults"];
}

export interface FaultSetting {
  excerpts: Excerpts | undefined;
  /** The repository as it was named, for the shrink command. */
  repo: string | null;
  extent: Extent;
}

/** Each tool's wrong and missing edges, folded by cause, each with the lines that prove it. */
export function faultBlocks(tools: FaultyTool[], { excerpts, repo, extent }: FaultSetting): Block[] {
  const groupsOf = ({ faults }: FaultyTool): NonNullable<FaultyTool["faults"]>["groups"] =>
    (faults?.groups ?? [])
      .toSorted((a, b) => Number(b.kind === "calls") - Number(a.kind === "calls") || b.total - a.total)
      .filter(({ kind }, rank) => extent !== "brief" || (kind === "calls" && rank < 4));
  const share = equalShare(
    tools.flatMap(groupsOf).map(({ edges }) => edges.length),
    LIMITS[extent],
  );
  return tools.map((tool): Block => {
    const { spec, label, faults } = tool;
    const groups = groupsOf(tool).map((group) => ({ ...group, edges: group.edges.slice(0, share) }));
    const quoted = faultsOf(faults && { ...faults, groups }, excerpts);
    const blocks = groups.map(({ kind, verdict, cause, total, edges }): Block => {
      const more = total > edges.length ? `${count(total - edges.length)} more are not shown.` : "";
      const evidence = quoted.splice(0, edges.length).map((fault) => evidenceOf(fault, spec, repo));
      const summary = `${count(total)} ${verdict} in ${kind}: ${causeText(cause)}`;
      return details(summary, [...evidence, paragraph(more)], faultsId(spec, kind, verdict, cause));
    });
    return details(`${label}: wrong and missing edges, with their source`, blocks);
  });
}

/** The most that each list may give, so that short lists are whole and all together stay within `limit`. */
export function equalShare(lengths: number[], limit: number): number {
  let left = limit;
  for (const [at, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - at));
    if (length > share) return Math.max(1, share);
    left -= length;
  }
  return Infinity;
}

function evidenceOf({ verdict, from, site, compiler, tool }: Fault, spec: string, repo: string | null): Block {
  const quote = (label: string, at: Quoted | null, otherwise: string): Quote =>
    at ? { label, place: placeText(at), text: at.text } : { label, place: otherwise };
  const known = compiler === "library" ? null : compiler;
  const target = verdict === "wrong" ? tool : known;
  return {
    type: "evidence",
    quotes: [
      quote(`In ${from.name}`, site, ""),
      quote("The compiler chose", known, compiler === "library" ? "a library" : "nothing"),
      quote("The tool chose", tool, "nothing"),
    ],
    command: target ? shrinkCommand(repo ?? ".", spec, from, target) : undefined,
  };
}
