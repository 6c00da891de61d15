import { type ComparedTool, type ComparisonResult, toolLabel } from "@plumbline/results";
import { EXPLORER_ID } from "../../document.js";

export const SAYS_NOTHING = "says nothing depends on it";

export interface ShownTool extends ComparedTool {
  spec: string;
  label: string;
}

export function labelledTools(tools: ComparisonResult["tools"]): ShownTool[] {
  return Object.entries(tools).map(([spec, tool]) => ({ ...tool, spec, label: toolLabel(spec, tool.verified) }));
}

/** The pick, then the others as they were named. */
export function shownTools({ tools, recommendation }: ComparisonResult): ShownTool[] {
  const isPick = ({ spec }: ShownTool): number => Number(spec === recommendation?.pick);
  return labelledTools(tools).sort((a, b) => isPick(b) - isPick(a));
}

/** The id of the block that holds a job's figures. */
export function suiteId(job: string): string {
  return `figures-${job}`;
}

/** A link to those of a tool's cases that the filters leave. A result without cases has only its job's figures. */
export function casesLink(
  { label, rows }: ShownTool,
  filters: Record<string, string>,
): { link?: string; view?: Record<string, string> } {
  if (rows.length > 0) return { link: EXPLORER_ID, view: { ...filters, tool: label } };
  return filters.job === undefined ? {} : { link: suiteId(filters.job) };
}

/** The id of the block that holds one tool's edges of one cause. */
export function faultsId(spec: string, kind: string, verdict: string, cause: string): string {
  return `${verdict}-${kind}-${cause}-${spec}`;
}

/** Marks a score that the tool's own display cut short, or the label that stands beside it. */
export function cutLabel(text: string, cutShort: boolean | undefined): string {
  return cutShort ? `${text} (cut short)` : text;
}
